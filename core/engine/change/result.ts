import { groupBy } from '#core/base/collections';
import { defineEnum, type KeyOf } from '#core/enums/enum';
import { asRsctlError, type ErrorKind, type RsctlError } from '#core/base/errors';
import type { DataRecord } from '#core/base/json';
import type { Outcome } from '#core/model/action';
import { defineFields, recordOf } from '#core/model/field';

export const resultStatus = defineEnum('result', {
  planned: 'muted',
  unchanged: 'muted',
  done: 'success',
  started: 'progress',
  succeeded: 'success',
  pending: 'warning',
  partial: 'warning',
  unknown: 'warning',
  skipped: 'muted',
  canceled: 'critical',
  failed: 'critical',
});

export type ResultStatus = KeyOf<typeof resultStatus>;

/** How far a flow has come. The result that holds this is that of the stage it stands at. */
export interface FlowProgress {
  stage: number;
  isLast: boolean;
  carry: DataRecord;
  /** The summaries of the stages that are done. */
  done: string[];
  /** That stage has not been sent, whatever the status says of the whole. */
  isUnsent?: boolean;
  /** Why the flow has failed, where only what closes it is left. */
  failure?: string;
}

/** Where in a runbook. */
export interface Section {
  stage: string;
  step: string;
}

/** How an action went for one target. `error` is set unless it went as asked. */
export interface Result extends Omit<Outcome, 'pending'> {
  target: { id: string | null; name: string };
  status: ResultStatus;
  error?: RsctlError;
  /** The console's answer, kept only beside `afterJob`, so that a resume can work that out again. */
  reply?: unknown;
  progress?: FlowProgress;
  section?: Section;
  /** When its request left, by the console's clock. */
  sentAt?: number;
  /** When its job ended, by the same. */
  endedAt?: number;
  stepNumber?: number;
}

export const RESULT_FIELDS = defineFields<Result>({
  id: (result) => result.target.id,
  name: (result) => result.target.name,
  status: { kind: 'enum', of: resultStatus, value: (result) => result.status },
  job: { kind: 'id', value: (result) => result.job },
  message: (result) => result.message,
  traceId: (result) => result.error?.traceId,
});

export const resultRecord = (result: Result): DataRecord => ({
  ...recordOf(RESULT_FIELDS, result),
  ...result.section,
  ...result.data,
});

const STATUS_OF_KIND: Partial<Record<ErrorKind, ResultStatus>> = {
  pending: 'pending',
  partial: 'partial',
  'outcome-unknown': 'unknown',
};

export function failedWith(result: Pick<Result, 'target' | 'job'>, thrown: unknown): Result {
  const error = asRsctlError(thrown);
  return { ...result, status: STATUS_OF_KIND[error.kind] ?? 'failed', message: error.message, error };
}

/** It was sent or may have been, and has not been seen to end. */
export const isOpen = ({ status }: { status: string }) => ['started', 'pending', 'unknown'].includes(status);

/** It ended, and not as asked. */
export const hasFailed = ({ status }: { status: string }) =>
  ['failed', 'canceled', 'partial'].includes(status);

export const wentThrough = ({ status }: { status: string }) =>
  ['done', 'succeeded', 'unchanged'].includes(status);

/** Its job may still be running. */
export const isUnsettled = ({ job, status }: Result) =>
  job !== undefined && (status === 'pending' || status === 'unknown');

/** Such as `38 succeeded, 2 failed`. */
export const tallyOf = (results: readonly Result[]) =>
  [...groupBy(results, ({ status }) => status)]
    .map(([status, some]) => `${some.length} ${status}`)
    .join(', ');

/** How several results went as a whole. Undefined where all went as asked. */
export function overallFailure(results: readonly Result[]): ErrorKind | undefined {
  const kinds = results.flatMap((result) => result.error?.kind ?? []);
  const [first] = kinds;
  if (!first) return undefined;
  if (kinds.includes('interrupted')) return 'interrupted';
  if (kinds.every((kind) => kind === 'pending')) return 'pending';
  if (kinds.length < results.length || kinds.includes('pending') || kinds.includes('partial'))
    return 'partial';
  if (kinds.every((kind) => kind === first) && first !== 'failed') return first;
  return results.some(({ status }) => status === 'unknown') ? 'outcome-unknown' : 'failed';
}
