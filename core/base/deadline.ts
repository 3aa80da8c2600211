import { isKind, RsctlError } from './errors';

/** A limit for a whole piece of work, retries included. It runs on the real clock, as a request's timeout does. */
export class Deadline {
  /** For the work to run under. It ends at the limit, or with the caller's own. */
  readonly signal: AbortSignal;

  constructor(
    private readonly outer: AbortSignal,
    private readonly milliseconds?: number,
  ) {
    const limit = new AbortController();
    if (milliseconds !== undefined)
      setTimeout(() => limit.abort(), Math.min(milliseconds, 2 ** 31 - 1)).unref();
    this.signal = AbortSignal.any([outer, limit.signal]);
  }

  /** The same error, unless it only says that the limit ended the work. */
  explain(error: unknown): unknown {
    if (!isKind(error, 'interrupted') || this.outer.aborted || !this.signal.aborted) return error;
    const seconds = (this.milliseconds ?? 0) / 1000;
    return new RsctlError('unreachable', `The console had not answered by the deadline of ${seconds}s.`);
  }
}
