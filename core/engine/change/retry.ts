import { RsctlError, usageError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import type { TargetRow } from '../read/sheets/targets';
import type { Origin } from './origin';
import { carriedOver, type Plan, type Step } from './plan';
import { failedWith, hasFailed, isOpen, wentThrough, type Result, type ResultStatus } from './result';

/** Whether a row is to be sent. One of an earlier run's results is not, where it went through or may have. */
export const isDue = ({ earlier, problem }: TargetRow) =>
  !earlier || problem !== undefined || !(wentThrough(earlier) || isOpen(earlier));

export function assertKnownStatus({ earlier }: TargetRow): void {
  if (earlier && earlier.status !== 'skipped' && !hasFailed(earlier) && !isOpen(earlier))
    throw usageError(`its status is "${earlier.status}", which does not say whether it went through.`);
}

/** What went through for one command has not for another. Only a row that did not go through names its command. */
export function assertOwnResults({ notify }: Session, rows: readonly TargetRow[], command: string): void {
  const other = rows.map(({ earlier }) => earlier?.retry?.command).find((one) => one && one !== command);
  const through = rows.filter(({ earlier }) => earlier && wentThrough(earlier)).length;
  if (other && through > 0) throw usageError(`These are the results of ${other}, not of ${command}.`);
  if (through === 0 || through < rows.length) return;
  const message = `Nothing is sent: by the file, every row went through. It does not say that they were results of ${command}.`;
  notify({ level: 'warning', message });
}

/** Accounts for a row that is not sent again. */
export function carriedStep(row: TargetRow, origin?: Origin): Step {
  const { id = null, name = id ?? row.place, earlier } = row;
  const result: Result = {
    target: { id, name },
    status: earlier?.status as ResultStatus,
    job: earlier?.job,
    message: earlier?.message,
  };
  if (!isOpen(result)) return carriedOver(result);
  if (result.job) return carriedOver({ ...result, status: 'started', message: undefined }, origin);
  const kind = result.status === 'pending' ? 'pending' : 'outcome-unknown';
  const hint = 'Look for it on the console with: rsctl journal resume <id>';
  const error = new RsctlError(kind, 'Not sent again: the first run may have made the change.', { hint });
  return carriedOver(failedWith(result, error), origin);
}

/** What a row of results needs to be tried again with the same inputs. Undefined where it needs nothing. */
export function retryOf({ command, steps }: Plan, result: Result, index: number): string | undefined {
  const { typed = {}, settled = {}, own } = steps[index]?.origin ?? {};
  if (wentThrough(result) || Object.keys({ ...typed, ...settled }).length === 0) return undefined;
  return JSON.stringify({ command, typed, settled, own });
}
