import { sum } from '#core/base/collections';
import { formatCount, percentOf } from '#core/format/units';
import type { Session } from '#core/model';
import { workloadType } from '#core/workloads/registry';
import { missedDaysOf, type Days, type Tally } from './days';
import type { History, Named } from './history';

export interface Line extends Tally {
  group: Named;
  /** Set where the line is one workload. */
  workload?: History;
  workloads: number;
  other: number;
  /** These are undefined where the console has the history of none of its workloads. */
  missedDays?: number;
  inARow?: number;
  longest?: number;
  workloadsMissing?: number;
}

const GROUPINGS = {
  workload: (history) => history,
  sla: ({ sla }) => sla ?? { name: 'No SLA' },
  cluster: ({ cluster }) => cluster ?? { name: 'No cluster' },
  type: ({ objectType: id }) => ({ id, name: workloadType.describe(id ?? 'unknown').label }),
  account: () => ({ name: 'All workloads' }),
} satisfies Record<string, (history: History) => Named>;

export function successOf({ succeeded, failed }: Tally) {
  return percentOf(sum(succeeded), sum(succeeded) + sum(failed));
}

export const dailySuccessOf = ({ succeeded, failed }: Tally) =>
  succeeded.map((good, day) => percentOf(good, good + (failed[day] ?? 0)) ?? null);

const added = (a: number[], b: number[]) => a.map((count, day) => count + (b[day] ?? 0));

/** Worst first. */
export function linesOf(
  { notify }: Session,
  histories: History[],
  by: keyof typeof GROUPINGS,
  days: Days,
  recordedFrom: number,
) {
  const lines = new Map<unknown, Line>();
  let unrecorded = 0;
  let unscheduled = 0;
  for (const history of histories) {
    const { succeeded, failed, other, lastDay = -1, isProtected } = history;
    const hasJobs = sum(succeeded) + sum(failed) + other > 0;
    if (!hasJobs && !isProtected) continue;
    const group: Named = GROUPINGS[by](history);
    const workload = by === 'workload' ? history : undefined;
    const key = workload ?? group.id ?? group.name;
    const known = lines.get(key);
    const line = known ?? { group, workload, workloads: 0, other: 0, succeeded, failed };
    if (known) [line.succeeded, line.failed] = [added(line.succeeded, succeeded), added(line.failed, failed)];
    lines.set(key, line);
    line.workloads++;
    line.other += other;
    if (isProtected && !history.everyDays) unscheduled++;
    // A snapshot with no job behind it shows that the record of jobs leaves this workload out.
    if (!hasJobs && lastDay >= 0 && (lastDay < days.count || recordedFrom === days.count)) {
      unrecorded++;
      continue;
    }
    const { missed, inARow, longest } = missedDaysOf(history, history, days.whole, recordedFrom);
    line.missedDays = (line.missedDays ?? 0) + missed.length;
    line.inARow = Math.max(line.inARow ?? 0, inARow);
    line.longest = Math.max(line.longest ?? 0, longest);
    line.workloadsMissing = (line.workloadsMissing ?? 0) + Number(inARow > 0);
  }

  const warn = (message: string) => notify({ level: 'warning', message });
  if (recordedFrom === days.count) warn('The console has no backup jobs on record for this range.');
  else if (recordedFrom > 0)
    warn(`The console has no backup jobs on record before ${days.dateOf(recordedFrom)}.`);
  if (unrecorded > 0)
    warn(
      `Workloads with snapshots but no jobs on record, whose missed days are unknown: ${formatCount(unrecorded)}.`,
    );
  if (unscheduled > 0)
    warn(
      `Workloads whose SLA gives no frequency, so that only a failure starts a run of missed days: ${formatCount(unscheduled)}.`,
    );
  return [...lines.values()].sort(
    (a, b) => (b.inARow ?? 0) - (a.inARow ?? 0) || (successOf(a) ?? 100) - (successOf(b) ?? 100),
  );
}
