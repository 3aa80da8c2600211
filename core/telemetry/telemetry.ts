import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { resolve } from 'node:path';
import type { GraphqlRequest } from '#core/console/api/transport';
import { readIdentity, type Identity } from '#core/accounts/identity';
import { SECOND } from '#core/base/clock';
import { codeOf, isKind } from '#core/base/errors';
import type { Host } from '#core/base/host';
import { INVALID_TIME } from '#core/base/dates/format';
import { perSession, withSignal, type Session } from '#core/console/session';
import { VERSION } from '#core/base/version';
import type { Report } from './reports';
import {
  accountOf,
  categoryOf,
  hash,
  isValidKey,
  mayBeFedramp,
  skipsAnalytics,
  traceRateOf,
  truncated,
} from './rules';

const IDENTITY_TIMEOUT = 2 * SECOND;
const LONGEST_SPAN = 30 * SECOND;
const LONGEST_TRACE = 360 * SECOND;
const MOST_SPANS = 1000;

export interface Page {
  /** A command or a screen, in our own words. */
  name: string;
  /** The console's route for it. */
  path?: string;
  room?: string;
  ids?: string[];
}

const watchers = perSession((): { telemetry?: Telemetry } => ({}));

export const telemetryOf = (session: Session) => watchers(session).telemetry;

/** The analytics and error reports of one run. Nothing here throws: what goes wrong ends up in `problems`. */
export class Telemetry {
  readonly problems = new Set<string>();
  private readonly startedAt: number;
  private readonly spans: { operation: string; durationSeconds: number }[] = [];
  private readonly reported = new Set<string>();
  private session?: Session;
  private hasAnswered = false;
  private identity?: Promise<Identity | undefined>;
  private queue = Promise.resolve();

  constructor(private readonly host: Host) {
    this.startedAt = host.clock.now();
    if (!host.env.RSCTL_FEDRAMP)
      this.problems.add(
        'Nothing is recorded, as the console may be a FedRAMP one. If it is not, set RSCTL_FEDRAMP=0.',
      );
  }

  /** Follows the session's requests from here on. */
  watch(session: Session): void {
    this.session = session;
    watchers(session).telemetry = this;
    const { transport } = session.api;
    const send = transport.send.bind(transport);
    transport.send = (request, signal) => this.observe(request, () => send(request, signal));
    subscribe(INVALID_TIME, this.onInvalidTime);
    session.onClose(async () => {
      unsubscribe(INVALID_TIME, this.onInvalidTime);
      await this.identify();
    });
  }

  page({ name, path = name.replace(/ .*/, ''), room, ids = [] }: Page): void {
    const origin = this.analyticsOrigin();
    if (!origin) return;
    const { RSCTL_ANALYTICS_FILE: file, RSCTL_ANALYTICS_KEY: key } = this.host.env;
    this.record(file, 'page', async () => {
      const who = await this.identify();
      const userId = who?.userId ? hash(who.userId) : null;
      const account = hash(accountOf(origin));
      return {
        key: key || null,
        properties: {
          userId,
          account,
          category: categoryOf(path),
          name,
          room: room ?? null,
          guids: ids.map(hash),
        },
        user: who
          ? { id: userId, email: who.user && hash(who.user.toLowerCase()), isAccountOwner: who.isOwner }
          : null,
        org: who ? { orgId: who.orgId, orgName: who.org } : null,
      };
    });
  }

  /** The same report is written once, as a screen meets the same value each time that it is drawn. */
  report(report: Report & { command?: string }): void {
    const key = JSON.stringify(report);
    if (this.reported.has(key)) return;
    this.reported.add(key);
    this.recordForErrors('error', report);
  }

  async finish(command: string, exitCode: number): Promise<void> {
    if (Math.random() < traceRateOf(this.host.env)) {
      const durationSeconds = this.secondsSince(this.startedAt, LONGEST_TRACE);
      this.recordForErrors('trace', { command, exitCode, durationSeconds, spans: this.spans });
    }
    await this.queue;
  }

  private readonly onInvalidTime = (field: unknown) =>
    this.report({ severity: 'major', message: 'Invalid timestamp', field: String(field) });

  private async observe<Reply>(request: GraphqlRequest, send: () => Promise<Reply>): Promise<Reply> {
    // Only a declared operation has a root. Any other's name was typed by the user.
    const operation = 'root' in request ? String(request.root) : request.kind;
    if (request.name !== undefined && !/^[_A-Za-z]\w*$/.test(request.name))
      this.report({ severity: 'critical', message: 'Invalid operation name', operation });
    const sentAt = this.host.clock.now();
    try {
      const reply = await send();
      this.hasAnswered = true;
      return reply;
    } catch (error) {
      if (request.kind === 'mutation' && isKind(error, 'forbidden') && 'fault' in error)
        this.report({ severity: 'major', message: 'A change was denied', operation, traceId: error.traceId });
      throw error;
    } finally {
      if (this.spans.length < MOST_SPANS)
        this.spans.push({ operation, durationSeconds: this.secondsSince(sentAt, LONGEST_SPAN) });
    }
  }

  private secondsSince(time: number, longest: number): number {
    return Math.min(this.host.clock.now() - time, longest) / SECOND;
  }

  /** Undefined where analytics are off or skipped. */
  private analyticsOrigin(): string | undefined {
    const { env } = this.host;
    const origin = this.session?.origin;
    if (!origin || !env.RSCTL_ANALYTICS_FILE || skipsAnalytics(env, origin)) return undefined;
    if (!env.RSCTL_ANALYTICS_KEY || isValidKey(env.RSCTL_ANALYTICS_KEY)) return origin;
    this.problems.add(
      'No analytics are recorded: RSCTL_ANALYTICS_KEY must be 32 letters and digits, or a lower-case UUID.',
    );
    return undefined;
  }

  /** Asks only a console that has answered before, so that it never repeats a failed sign-in. */
  private async identify(): Promise<Identity | undefined> {
    if (!this.session || !this.hasAnswered || !this.analyticsOrigin()) return undefined;
    const brief = withSignal(this.session, AbortSignal.timeout(IDENTITY_TIMEOUT));
    const quiet = { ...brief, api: brief.api.with({ warn: () => {} }) };
    return (this.identity ??= readIdentity(quiet).catch(() => undefined));
  }

  private recordForErrors(type: string, facts: object): void {
    const { env } = this.host;
    if (mayBeFedramp(env)) return;
    const account = this.session ? hash(accountOf(this.session.origin)) : null;
    this.record(env.RSCTL_ERROR_FILE, type, () => ({ account, ...facts }));
  }

  private record(file: string | undefined, type: string, facts: () => object | Promise<object>): void {
    if (!file) return;
    const head = { type, recordedAt: new Date(this.host.clock.now()).toISOString(), version: VERSION };
    this.queue = this.queue.then(async () => {
      try {
        const { appendRecord } = await import('./file-provider');
        await appendRecord(resolve(this.host.cwd, file), truncated({ ...head, ...(await facts()) }));
      } catch (error) {
        this.problems.add(
          `Could not record to ${file} (${codeOf(error) ?? 'unknown cause'}). The command was not affected.`,
        );
      }
    });
  }
}
