import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { RsctlError, type ErrorKind } from '#core/base/errors';
import { parseJson, stringifyJson, type DataRecord } from '#core/base/json';
import type { FileFormat } from '#core/base/state/format';
import { DamagedFileError, parseStored } from '#core/base/state/store';
import type { Session } from '#core/console/session';
import type { AppliedChange, Change } from '#core/model/action';
import { originSchema } from '../../read/sheets/earlier';
import { RISKS } from '../plan';
import { hasFailed, resultStatus, type Result, type ResultStatus } from '../result';

const maybeText = z.optional(z.string());

const storedResult = z.object({
  status: z.custom<ResultStatus>((status) => resultStatus.keys.some((key) => key === status)),
  message: maybeText,
  job: maybeText,
  data: z.optional(z.custom<DataRecord>()),
  kind: z.optional(z.custom<ErrorKind>()),
  traceId: maybeText,
  /** Kept only where work follows the job, which is declared by what the reply means. */
  reply: z.optional(z.unknown()),
  progress: z.optional(
    z.object({
      stage: z.number(),
      isLast: z.boolean(),
      carry: z.custom<DataRecord>(),
      done: z.array(z.string()),
      isUnsent: z.optional(z.boolean()),
      failure: maybeText,
    }),
  ),
});

const header = z.object({
  /** The console, and the organization within it. */
  account: z.string(),
  profile: maybeText,
  command: z.string(),
  title: maybeText,
  /** What a runbook needs to go on. */
  detail: z.optional(z.unknown()),
  plannedAt: z.number(),
  cwd: z.string(),
  risk: z.enum(RISKS),
  pace: z.object({
    batch: z.optional(z.number()),
    concurrency: z.optional(z.number()),
    stopOnFailure: z.optional(z.boolean()),
  }),
  steps: z.array(
    z.object({
      target: z.object({ id: z.nullable(z.string()), name: z.string() }),
      summary: maybeText,
      origin: z.optional(originSchema),
      /** The fingerprint of its request. */
      request: maybeText,
      /** Where it was known before the run began. */
      result: z.optional(storedResult),
    }),
  ),
});

const entry = z.union([
  z.object({ step: z.number(), sentAt: z.number() }),
  z.object({ step: z.number(), result: storedResult }),
  z.object({ resumedAt: z.number() }),
  z.object({ endedAt: z.number() }),
]);

/** A run's file is its header on the first line, then an entry on each line, only ever appended. */
export const JOURNAL_FORMAT: FileFormat = { version: 1, schema: header };

export type Header = z.infer<typeof header>;
export type Entry = z.infer<typeof entry>;
export type StoredResult = z.infer<typeof storedResult>;

export type RecordedStep = Omit<Header['steps'][number], 'result'> & { sentAt?: number; result: Result };

export interface RecordedRun extends Omit<Header, 'steps'> {
  id: string;
  steps: RecordedStep[];
  hasGaps: boolean;
  /** Undefined while it runs, and where it was killed. */
  endedAt?: number;
}

export const accountOf = ({ label, origin, signIn }: Session) =>
  (label ?? origin) + (signIn.org ? ` (organization ${signIn.org.id})` : '');

/** Tells whether a request that is planned again is the first run's, without keeping what it says. */
export function fingerprintOf({ secrets }: Session, change: Change | AppliedChange): string {
  const request = 'operation' in change ? [change.operation.root, change.variables] : change.summary;
  return createHash('sha256')
    .update(stringifyJson(secrets.mask(request)))
    .digest('hex')
    .slice(0, 20);
}

export const storedResultOf = ({
  status,
  message,
  job,
  data,
  error,
  reply,
  progress,
}: Result): StoredResult => ({
  status,
  message,
  job,
  data,
  kind: error?.kind,
  traceId: error?.traceId,
  reply,
  progress,
});

function resultOf(target: Result['target'], { kind, traceId, ...stored }: StoredResult): Result {
  return {
    ...stored,
    target,
    ...(kind && { error: new RsctlError(kind, stored.message ?? '', { traceId }) }),
  };
}

const NOT_SENT: StoredResult = { status: 'skipped', kind: 'partial', message: 'Not sent.' };
const UNANSWERED: StoredResult = {
  status: 'unknown',
  kind: 'outcome-unknown',
  message: 'It may have been sent, and no answer is on record.',
};

/** A flow keeps what it has made so far. */
const unanswered = ({ progress, data }: StoredResult = NOT_SENT): StoredResult =>
  progress ? { ...UNANSWERED, data, progress: { ...progress, isUnsent: false } } : UNANSWERED;

/** A write that was cut off leaves a torn line, which is the last until a resume goes on after it. */
function entriesOf(path: string, lines: string[]): Entry[] {
  const entries = lines.map((line) => entry.safeParse(parseJson(line)).data);
  const damaged = entries.findIndex((one, at) => {
    const next = entries[at + 1];
    return !one && next && !('resumedAt' in next);
  });
  if (damaged >= 0) throw new DamagedFileError(path, 'a line of it is damaged', 'It was left as it is.');
  return entries.filter((one) => one !== undefined);
}

/** `hasGaps` says that the run went on after its file could no longer be written. */
export function parseRun(id: string, path: string, text: string, hasGaps: boolean): RecordedRun {
  const [first = '', ...lines] = text.split('\n').filter(Boolean);
  const { steps: planned, ...rest } = parseStored<Header>(JOURNAL_FORMAT, path, first);
  const known = planned.map(({ result }): { sentAt?: number; result?: StoredResult } => ({ result }));
  let endedAt: number | undefined;
  for (const one of entriesOf(path, lines)) {
    if (!('step' in one)) endedAt = 'endedAt' in one ? one.endedAt : undefined;
    else if ('sentAt' in one)
      known[one.step] = { sentAt: one.sentAt, result: unanswered(known[one.step]?.result) };
    else known[one.step] = { ...known[one.step], result: one.result };
  }
  const steps = planned.map((step, at) => {
    const { sentAt, result = NOT_SENT } = known[at] ?? {};
    const isInDoubt = hasGaps && (result.progress || result.status === 'skipped' || hasFailed(result));
    return { ...step, sentAt, result: { ...resultOf(step.target, isInDoubt ? UNANSWERED : result), sentAt } };
  });
  return { ...rest, id, steps, endedAt, hasGaps };
}
