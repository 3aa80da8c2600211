import { pinClock } from '#core/base/clock';
import { parseDuration, parseTime } from '#core/base/dates/parse';
import { usageError } from '#core/base/errors';
import { isSwitchedOn, type Host } from '#core/base/host';
import type { Session } from '#core/console/session';
import type { SessionOptions } from '#core/accounts/open-session';
import { FORMATS, parseFormat, type Format, type GlobalOptions } from './global-options';
import { Messages } from './streams/messages';
import { Writer } from './streams/writer';
import type { Runtime } from './runtime';
import { parsed } from './values';

const LONGEST_TIMER = 2 ** 31 - 1;

/** Getters are copied as getters, so that standard input is still not opened until it is used. */
const hostWith = (host: Host, changes: Partial<Host>): Host =>
  Object.assign(Object.defineProperties({}, Object.getOwnPropertyDescriptors(host)) as Host, changes);

/** What a command works with. The session, and the demo behind it, start only when asked for. */
export class Context {
  readonly out: Writer;
  readonly messages: Messages;
  /** For the few commands whose exit code is a result, not an error. */
  exitCode = 0;
  /** What `--output` takes. A command with formats of its own adds them, and asks `options` for them. */
  formats: readonly string[] = FORMATS;
  /** Set where the output has no end, so that its JSON has to be a record a line. */
  isEndless = false;
  private opened?: Promise<Session>;
  private readonly cleanUps: (() => Promise<void>)[] = [];

  constructor(
    readonly runtime: Runtime,
    private readonly readOptions: () => GlobalOptions,
  ) {
    const mayColor = () => this.options.color;
    this.out = new Writer(runtime.stdout, runtime.env, mayColor, runtime.signal);
    const isMachineRead = () => /^(nd)?json$/i.test(this.options.output ?? '');
    this.messages = new Messages(
      new Writer(runtime.stderr, runtime.env, mayColor, runtime.signal),
      isMachineRead,
    );
  }

  get options(): GlobalOptions {
    return this.readOptions();
  }

  get format(): Format {
    const { output, jq } = this.options;
    if (this.isEndless && /^(json)?$/i.test(output ?? '')) return 'ndjson';
    if (output === undefined) return jq !== undefined ? 'json' : this.out.isTerminal ? 'table' : 'tsv';
    const chosen = parseFormat(output, this.formats);
    if (jq !== undefined && !chosen.endsWith('json'))
      throw usageError(`--jq works on JSON, not on -o ${chosen}.`);
    return FORMATS.find((format) => format === chosen) ?? 'table';
  }

  /** False where no flag asks for a record, so that a command may print just its one value. */
  get wantsRecord(): boolean {
    const { output, fields, jq } = this.options;
    return [output, fields, jq].some((flag) => flag !== undefined);
  }

  get hasManyProfiles(): boolean {
    return this.options.allProfiles === true || this.options.profile?.includes(',') === true;
  }

  /** Lets a pager show what follows. Only for output that comes at once, so never for a wait or a prompt. */
  async page(): Promise<void> {
    const { RSCTL_PAGER, PAGER } = this.runtime.env;
    const command = (RSCTL_PAGER ?? PAGER)?.trim();
    if (!command || !this.out.canRedraw || !this.options.pager || this.options.jq !== undefined) return;
    (await import('./streams/pager')).pageOutput(this, command);
  }

  get isDemo(): boolean {
    return this.options.demo === true || isSwitchedOn(this.runtime.env.RSCTL_DEMO);
  }

  get canPrompt(): boolean {
    return this.options.input && this.runtime.stdin.isTTY === true && this.runtime.stderr.isTTY === true;
  }

  /** The runtime, with its clock pinned where RSCTL_NOW asks for that on the demo. */
  get host(): Host {
    const { runtime } = this;
    const pinned = runtime.env.RSCTL_NOW;
    // A program's output must not get into a record that was asked for.
    const showOutput: Host['showOutput'] = (chunk, stream) =>
      runtime[this.wantsRecord ? 'stderr' : stream].write(chunk);
    return hostWith(pinned && this.isDemo ? this.hostPinnedAt(pinned) : runtime, { showOutput });
  }

  hostPinnedAt(time: string): Host {
    const { clock } = this.runtime;
    const now = parsed('RSCTL_NOW', () => parseTime(time, clock.now()));
    return hostWith(this.runtime, { clock: pinClock(clock, now) });
  }

  session(): Promise<Session> {
    return (this.opened ??= this.openSession());
  }

  /** Runs at the end, whether or not the command failed, latest first. */
  defer(cleanUp: () => Promise<void>): void {
    this.cleanUps.unshift(cleanUp);
  }

  async close(): Promise<void> {
    for (let cleanUp; (cleanUp = this.cleanUps.shift());) await cleanUp();
  }

  /** What the global flags ask of any session. */
  get sessionOptions(): SessionOptions {
    const { options, messages, runtime } = this;
    const { timeout: limit, profile } = options;
    const timeout = limit === undefined ? undefined : parsed('--timeout', () => parseDuration(limit));
    if (timeout === 0) throw usageError('--timeout must be more than zero.');
    return {
      profile,
      readOnly: options.readOnly || isSwitchedOn(runtime.env.RSCTL_READ_ONLY),
      timeout: timeout && Math.min(timeout, LONGEST_TIMER),
      notify: (notice) => messages.notify(notice),
      debug: options.debug ? (text) => messages.debug(text) : undefined,
    };
  }

  /** A session for the calls that need no sign-in. Its token is empty. */
  async visit(origin: string): Promise<Session> {
    const { openSession } = await import('#core/accounts/open-session');
    const session = await openSession(this.host, {
      ...this.sessionOptions,
      credentials: { origin, token: '' },
    });
    this.defer(() => session.close());
    return session;
  }

  /** `signal` ends all of its work, the sign-in included. */
  async openSession(overrides: SessionOptions = {}, signal?: AbortSignal): Promise<Session> {
    const { sessionOptions, messages, host } = this;
    const [{ openSession }, demo] = await Promise.all([
      import('#core/accounts/open-session'),
      this.isDemo && this.startDemo(),
    ]);
    const session = await openSession(signal ? hostWith(host, { signal }) : host, {
      ...(demo && { credentials: demo.credentials, label: 'DEMO' }),
      ...sessionOptions,
      ...overrides,
    });
    this.defer(() => session.close());
    if (demo && !overrides.notify)
      messages.notify({ level: 'info', message: 'DEMO console: sample data, no real account.' });
    return session;
  }

  private async startDemo() {
    const demo = await (await this.runtime.loadDemo()).start(this.host);
    this.defer(() => demo.close());
    return demo;
  }
}
