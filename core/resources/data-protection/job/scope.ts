import { sameName } from '#core/base/choose';
import { RsctlError } from '#core/base/errors';
import type { Item } from '#core/model/input';
import type { JobRow } from './monitor';

interface Scope {
  cluster?: Item[];
  sla?: Item[];
  since: number;
  until?: number;
}

const isAmong = (items: Item[] | undefined, name: string | null | undefined) =>
  !items?.length || items.some((item) => sameName(item.name, name ?? ''));

function startOf({ startedAt, object }: JobRow): number {
  const time = new Date(startedAt ?? NaN).getTime();
  if (!Number.isNaN(time)) return time;
  throw new RsctlError('failed', `The console gave no start time for the job of ${object ?? 'an object'}.`, {
    hint: 'List the jobs without a time range, or use: rsctl event list',
  });
}

/** The console publishes no filters for these views, so the rows are narrowed here, by the names that they hold. */
export const isInScope =
  ({ cluster, sla, since, until = Infinity }: Scope) =>
  (job: JobRow) =>
    isAmong(cluster, job.cluster) &&
    isAmong(sla, job.sla) &&
    ((since <= 0 && until === Infinity) || (startOf(job) >= since && startOf(job) <= until));
