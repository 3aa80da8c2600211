import { logOut } from '#core/accounts/logout';
import { profileStore } from '#core/console/auth/profile-store';
import { SignedOutError } from '#core/console/auth/sign-in';
import { isSignedOut, signedOutSession } from '#core/accounts/signed-out';
import { usageError } from '#core/base/errors';
import type { Host } from '#core/base/host';
import type { Session } from '#core/console/session';
import { openSession, type SessionOptions } from '#core/accounts/open-session';
import { isUnderWay } from './tray';
import { partingWords } from './tray-lines';
import type { App } from './app';
import { Observable } from '#tui/kit/observable';
import type { Key } from '#tui/kit/terminal/decoder';

export const accountName = ({ signIn, origin }: Session) => signIn.profile ?? new URL(origin).host;

export const readProfiles = async ({ host }: Session) =>
  Object.entries((await profileStore.read(host)).profiles);

export const jobsUnderWay = ({ tray }: App) => tray.entries.get().filter(isUnderWay).length;

interface Setup {
  host: Host;
  /** What the global flags ask of any session, such as read-only. */
  options: SessionOptions;
  createApp(session: Session, accounts: Accounts): Promise<App>;
}

/**
 * The accounts used in one run. Each has an app of its own, so that no row, name or job of one shows under another.
 * One that is not showing goes on following its jobs.
 */
export class Accounts {
  readonly current = new Observable<App | undefined>(undefined);
  private readonly all: App[] = [];
  private readonly opened: Session[] = [];
  private changing = Promise.resolve();
  private keys = Promise.resolve();
  private failures = 0;

  constructor(private readonly setup: Setup) {}

  get options(): SessionOptions {
    return this.setup.options;
  }

  /** Those that can be returned to. */
  get live(): App[] {
    return this.all.filter(({ session }) => !session.signal.aborted && !isSignedOut(session));
  }

  async adopt(session: Session): Promise<App> {
    const app = await this.setup.createApp(session, this);
    this.all.push(app);
    return app;
  }

  /** Keys typed after a switch wait for the new account. If the switch fails, the old one must not get them. */
  readonly press = (key: Key): void => {
    const { failures } = this;
    this.keys = this.keys.then(async () => {
      await this.changing;
      const app = this.current.get();
      if (failures !== this.failures) return;
      app?.keys.press(key);
      await app?.keys.idle();
    });
  };

  /** `arrive` runs once the account is showing. */
  switchTo(target: string | App, arrive?: (app: App) => void): Promise<void> {
    return this.change(async () => {
      if (typeof target !== 'string') return target;
      const known = this.live.find(({ session }) => session.signIn.profile === target);
      return known ?? this.open(target);
    }, arrive);
  }

  /** With the credentials that were just saved, in place of any that the profile had. */
  async signedIn(profile: string, arrive: (app: App) => void): Promise<void> {
    const stale = this.live.filter(({ session }) => session.signIn.profile === profile);
    await this.change(() => this.open(profile), arrive);
    for (const app of stale) if (app !== this.current.get()) app.quit();
  }

  async logOut(app: App): Promise<void> {
    const { session } = app;
    const { t } = session.display;
    if (app.tray.entries.get().some(({ result }) => !result)) {
      throw usageError(t('A change is still being sent.'), t('Sign out once the console has answered.'));
    }
    const { failure } = await logOut(session);
    const { profile, source } = session.signIn;
    const said = [
      failure
        ? t('Signed out on this machine, but the token was not revoked. {reason}', { reason: failure })
        : t('Signed out of {name}.', { name: accountName(session) }),
      ...(profile ? [] : [t('{source} is still there, and the next run will use it.', { source })]),
    ];
    const next = async () => {
      const nobody = await signedOutSession(this.setup.host, this.options);
      this.opened.push(nobody);
      await nobody.display.apply(session.display.settings);
      return this.adopt(nobody);
    };
    await this.change(next, ({ say }) => say(said.join(' '), failure ? 'warning' : 'success'));
    app.quit();
  }

  /** Where there was more than one account, each line says whose job it is. */
  partingWords(): string[] {
    const apps = this.all.filter(({ session }) => !isSignedOut(session));
    return apps.flatMap(({ session, tray }) => {
      const lines = partingWords(tray.entries.get(), session.display);
      const { profile } = session.signIn;
      if (apps.length === 1 && this.opened.length === 0) return lines;
      const flag = profile ? ` --profile ${profile}` : '';
      return lines.map((line) => `[${accountName(session)}] ${line}${flag}`);
    });
  }

  async close(): Promise<void> {
    await this.changing;
    for (const app of this.all) app.quit();
    await Promise.all(this.opened.splice(0).map((session) => session.close()));
  }

  private async open(profile: string): Promise<App> {
    const session = await openSession(this.setup.host, {
      ...this.options,
      profile,
      notify: ({ level, message }) => {
        const app = this.current.get();
        const isShowing = app?.session.signIn.profile === profile;
        app?.say(isShowing || !message ? message : `[${profile}] ${message}`, level);
      },
    });
    this.opened.push(session);
    return this.adopt(session);
  }

  private change(find: () => Promise<App>, arrive?: (app: App) => void): Promise<void> {
    const work = async () => {
      const before = this.current.get();
      try {
        const next = await find();
        await before?.keys.idle();
        // Its forms and menus must not be waiting when the user comes back.
        if (next !== before) before?.navigator.closeOverlays();
        this.current.set(next);
        next.say(next.session.display.t('Now on {name}.', { name: accountName(next.session) }), 'info');
        arrive?.(next);
      } catch (error) {
        this.failures++;
        const app = this.current.get();
        const hint = app?.session.display.t('Sign in again with :login');
        app?.complain(error instanceof SignedOutError ? error.reword(error.message, { hint }) : error);
      }
    };
    return (this.changing = this.changing.then(work));
  }
}
