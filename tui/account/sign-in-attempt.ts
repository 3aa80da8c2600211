import { loginBanner } from '#core/accounts/login-page';
import { prove, saveProfile } from '#core/accounts/profiles';
import { consoleOrigin } from '#core/console/auth/sources';
import { asRsctlError, interrupted, isKind, type RsctlError } from '#core/base/errors';
import type { Host } from '#core/base/host';
import type { App } from '#tui/app/app';
import { Observable } from '#tui/kit/observable';
import type { Accounts } from '#tui/app/accounts';
import { visiting } from './browser-way';
import { ADDRESS, type Dialogue, type Question, type Way } from './ways';

interface State {
  answers: readonly string[];
  /** Undefined while there is nothing to type. */
  asking?: Question & { submit(text: string): void };
  instructions?: string[];
  banner?: string;
  error?: RsctlError;
}

/** One way of signing in, from its first question to the saved profile. A refusal asks the last question again. */
export class SignInAttempt implements Dialogue {
  readonly state = new Observable<State>({ answers: [] });
  readonly host: Host;
  private readonly stopping = new AbortController();

  constructor(
    readonly app: App,
    private readonly accounts: Accounts,
    readonly way: Way,
  ) {
    const { host, signal } = app.session;
    this.host = { ...host, signal: AbortSignal.any([signal, this.stopping.signal]) };
    this.proceed([]);
  }

  readonly stop = (): void => this.stopping.abort();

  tell(instructions: string[]): void {
    this.update({ instructions });
  }

  ask<T>(question: Question, accept: (text: string) => T | Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.host.signal.addEventListener('abort', () => reject(interrupted()));
      const take = async (text: string) => {
        try {
          resolve(await accept(text));
          this.update({ asking: undefined, error: undefined });
        } catch (error) {
          if (isKind(error, 'usage')) this.update({ error });
          else reject(asRsctlError(error));
        }
      };
      this.update({ asking: { ...question, submit: (text) => void take(text) } });
    });
  }

  private update(changes: Partial<State>): void {
    this.state.set({ ...this.state.get(), ...changes });
  }

  private proceed(answers: readonly string[], error?: RsctlError): void {
    const question = this.way.questions[answers.length];
    const submit = (text: string) => {
      try {
        if (question === ADDRESS) void this.readBanner(consoleOrigin(text));
        this.proceed([...answers, text]);
      } catch (thrown) {
        this.update({ error: asRsctlError(thrown) });
      }
    };
    this.update({ answers, error, instructions: undefined, asking: question && { ...question, submit } });
    if (question) return;
    this.finish(answers).catch((thrown: unknown) => this.proceed(answers.slice(0, -1), asRsctlError(thrown)));
  }

  /** A console that cannot be reached says so at the sign-in itself. */
  private async readBanner(origin: string): Promise<string | undefined> {
    const banner = await visiting(this.host, origin, this.accounts.options, loginBanner).catch(
      () => undefined,
    );
    this.update({ banner });
    return banner;
  }

  private async finish(answers: readonly string[]): Promise<void> {
    const { host, accounts, way } = this;
    const { grant, method } = await way.gather(answers, this);
    this.update({ asking: undefined, instructions: undefined });
    const banner = way.questions.includes(ADDRESS) ? undefined : await this.readBanner(grant.origin);
    const proven = await prove(host, grant, this.app.session.display.t(way.label), accounts.options);
    if (host.signal.aborted) return;
    const { name } = await saveProfile(host, proven, { method });
    await accounts.signedIn(name, ({ say, session: { display } }) => {
      const saved = display.t('Signed in. Saved as profile {name}, now the current one.', { name });
      say(banner ? `${banner}  ${saved}` : saved, 'success');
    });
  }
}
