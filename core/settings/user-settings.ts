import { SECOND } from '#core/base/clock';
import { messageOf } from '#core/base/errors';
import { perSession, type Session } from '#core/console/session';
import { isImpersonating, readConsoleSettings, writeConsoleSetting } from './console';
import {
  resolveSetting,
  resolveSettings,
  SETTING_NAMES,
  SETTINGS,
  type Layers,
  type SettingName,
} from './settings';
import type { Settings } from '#core/base/display';
import { readLayers, updateLayers } from './stored';

const DEBOUNCE = SECOND / 2;
const LONGEST_WRITE = 10 * SECOND;

const without = (layer: Layers['local'], names: string[]) =>
  Object.fromEntries(Object.entries(layer ?? {}).filter(([name]) => !names.includes(name)));

/** A value kept here gives way only to one that has changed on the console since. */
function withConsole({ console: before, local }: Layers, now: Record<string, unknown>): Layers {
  const changed = SETTING_NAMES.filter(
    (name) => before && name in now && JSON.stringify(before[name]) !== JSON.stringify(now[name]),
  );
  return { console: now, local: without(local, changed) };
}

/** Reads and changes settings. To only read them, or to follow them, `session.display` is enough. */
export class UserSettings {
  private layers?: Layers;
  private readonly unsaved = new Map<SettingName, { value: unknown }>();
  private queue: Promise<unknown> = Promise.resolve();
  private waiting?: AbortController;

  constructor(private readonly session: Session) {
    session.onClose(() => this.flushQuietly());
  }

  /** Each setting's value, and where it came from. */
  async list() {
    const layers = await this.current();
    return SETTING_NAMES.map((name) => resolveSetting(name, layers, this.session.host.env));
  }

  /** False where the console could not be read, which leaves this machine's copy in force. */
  refresh(): Promise<boolean> {
    return this.inTurn(async () => {
      await this.current();
      const values = await readConsoleSettings(this.session.api).catch(() => undefined);
      if (!values) return false;
      const change = (layers: Layers) => withConsole(layers, values);
      // Someone else's settings must not outlast the session.
      if (await isImpersonating(this.session)) this.layers = change(this.layers ?? {});
      else await this.keep(change);
      await this.show();
      return true;
    });
  }

  /** Takes effect at once and is saved shortly after. Null unsets. False where the change was skipped. */
  async set<Name extends SettingName>(name: Name, value: Settings[Name] | null): Promise<boolean> {
    await this.current();
    if (await isImpersonating(this.session)) {
      this.warn(`${name} was not changed, since you are impersonating another user.`);
      return false;
    }
    this.unsaved.set(name, { value });
    await this.show();
    this.waiting?.abort();
    this.waiting = new AbortController();
    this.session.clock.sleep(DEBOUNCE, this.waiting.signal).then(
      () => this.flushQuietly(),
      () => {},
    );
    return true;
  }

  /** Saves now. Fails only where a change could be kept neither on the console nor here. */
  flush(): Promise<void> {
    this.waiting?.abort();
    return this.inTurn(async () => {
      // Not the session's signal: quitting must not lose the last change.
      const signal = AbortSignal.timeout(LONGEST_WRITE);
      const failures: unknown[] = [];
      for (const [name, change] of [...this.unsaved]) {
        await this.save(name, change.value, signal).catch((error: unknown) => failures.push(error));
        if (this.unsaved.get(name) === change) this.unsaved.delete(name);
        await this.show();
      }
      if (failures.length > 0) throw failures[0];
    });
  }

  private async save(name: SettingName, value: unknown, signal: AbortSignal): Promise<void> {
    const before = this.layers;
    const unkept = await this.keep(({ console: known, local }) => ({
      local:
        value === null && known?.[name] === undefined ? without(local, [name]) : { ...local, [name]: value },
    }));
    const isOwn = SETTINGS[name].isOwn ?? SETTINGS[name].ownValues?.includes(value);
    const refusal = isOwn ? 'The console has no such choice.' : await this.send(name, value, signal);
    if (refusal === undefined) {
      const failure = await this.keep(({ console: known, local }) => ({
        console: value === null ? without(known, [name]) : { ...known, [name]: value },
        local: without(local, [name]),
      }));
      if (failure)
        this.warn(`${name} is saved on the console, but other commands will not see it. ${failure.message}`);
    } else if (unkept) {
      this.layers = before;
      throw unkept;
    } else {
      const message = `The change to ${name} is kept on this machine only. ${refusal}`;
      this.session.notify({ level: isOwn ? 'info' : 'warning', message });
    }
  }

  /** Why the console does not have the value, if it does not. */
  private async send(name: SettingName, value: unknown, signal: AbortSignal): Promise<string | undefined> {
    if (this.session.readOnly) return 'Read-only mode sends nothing to the console.';
    return writeConsoleSetting(this.session.api.with({ signal }), name, value).then(
      () => undefined,
      (error: unknown) => (signal.aborted ? 'The console did not answer in time.' : messageOf(error)),
    );
  }

  /** Where the file cannot be written, the change holds for this session and the error is returned. */
  private async keep(change: (layers: Layers) => Layers): Promise<Error | undefined> {
    try {
      this.layers = await updateLayers(this.session.host, this.session.stateKey, change);
      return undefined;
    } catch (error) {
      this.layers = { ...this.layers, ...change(this.layers ?? {}) };
      return error instanceof Error ? error : new Error(String(error));
    }
  }

  private async current(): Promise<Layers> {
    this.layers ??= await readLayers(this.session.host, this.session.stateKey);
    const local = { ...this.layers.local };
    for (const [name, { value }] of this.unsaved) local[name] = value;
    return { ...this.layers, local };
  }

  private async show(): Promise<void> {
    await this.session.display.apply(resolveSettings(await this.current(), this.session.host.env));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  private flushQuietly(): Promise<void> {
    return this.flush().catch((error: unknown) => this.warn(`A setting was not saved. ${messageOf(error)}`));
  }

  private warn(message: string): void {
    this.session.notify({ level: 'warning', message });
  }
}

export const userSettings = perSession((session) => new UserSettings(session));
