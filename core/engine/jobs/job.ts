import { defineEnum, type KeyOf } from '#core/enums/enum';
import { RsctlError } from '#core/base/errors';
import { LOOK_FIRST } from '#core/console/api/retry';
import type { Tone } from '#core/format/lines';
import type { Session } from '#core/console/session';

export const jobState = defineEnum('job state', {
  queued: 'progress',
  running: 'progress',
  succeeded: 'success',
  partial: { label: 'Partial success', tone: 'warning' },
  failed: 'critical',
  canceled: 'warning',
  /** The console said something that we do not know. It is never taken for an end. */
  unknown: 'muted',
});

export type JobState = KeyOf<typeof jobState>;

export interface JobStatus {
  state: JobState;
  /** The console's own word for the state. */
  reported?: string | null;
  /** From 0 to 100. */
  progress?: number | null;
  startedAt?: string | null;
  endedAt?: string | null;
  error?: string | null;
  /** Set where the console's "success" is an alert, or comes with a warning. */
  alert?: { label: string; tone?: Tone; message: string };
  /** Set where the job cannot be told from others, as `error` explains. Once they have all ended, it never will be. */
  doubt?: 'open' | 'final';
}

export interface Job extends JobStatus {
  handle: string;
}

/** One of the API's ways to follow a job. The name of its `<name>.tracker.ts` is the first part of its handles. */
export interface Tracker<Part extends string = string> {
  /** What a handle holds after the tracker's name. */
  parts: readonly Part[];
  /** How long the console may deny or not know a new job, where that is more than a moment. */
  settlesWithin?: number;
  poll(session: Session, parts: Record<Part, string>): Promise<JobStatus>;
}

export const defineTracker = <const Part extends string>(tracker: Tracker<Part>): Tracker => tracker;

export const hasEnded = ({ state }: JobStatus) =>
  ['succeeded', 'partial', 'failed', 'canceled'].includes(state);

export const endedBadly = (status: JobStatus) => hasEnded(status) && status.state !== 'succeeded';

/** For a reply that neither refuses a change nor names what it made. */
export const unnamedResult = (what: string) =>
  new RsctlError('outcome-unknown', `The outcome is unknown: the console's reply names no ${what}.`, {
    hint: LOOK_FIRST,
  });

/** Why an ended job does not count as done. */
export function jobError({ state, reported, error }: Job): RsctlError | undefined {
  if (state === 'succeeded') return undefined;
  const reason = error ? `: ${error}` : '. The console gave no reason.';
  const hint = error ? undefined : 'Its event may say more. Find it with: rsctl event list';
  if (state === 'partial') {
    const how = /warning/i.test(reported ?? '') ? 'ended with warnings' : 'only partly succeeded';
    return new RsctlError('partial', `The job ${how}${reason}`, { hint });
  }
  const how = state === 'canceled' ? 'was canceled' : 'failed';
  return new RsctlError('failed', `The job ${how}${reason}`, { hint });
}
