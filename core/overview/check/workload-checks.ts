import type { InputOf } from '#core/console/api/operation';
import { SECOND } from '#core/base/clock';
import { uniqueBy } from '#core/base/collections';
import { formatSeconds } from '#core/format/units';
import { scopeFilter, STATE_FILTERS } from '#core/workloads/filters';
import { reportedWorkloads, type Reported } from '#core/workloads/queries';
import { unknownBecause, type CheckState, type Finding, type Verdict } from './checks';
import { countedVerdict } from './counted';
import { MOST_FINDINGS, verdictOn, type Probe } from './probe';

export const inScope = ({ scope }: Probe) => ({ ...STATE_FILTERS.active, ...scopeFilter(scope) });

const about = ({ fid, name }: Reported) => ({ id: fid ?? null, name: name ?? '' });

const onCluster = ({ cluster }: Reported) => (cluster?.name ? ` (${cluster.name})` : '');

export async function checkCompliance(probe: Probe): Promise<Verdict> {
  const filter = { ...inScope(probe), complianceStatus: ['OUT_OF_COMPLIANCE'] } as const;
  const order = { sortBy: 'Name', sortOrder: 'ASC' } as const;
  const page = await probe.session.api.first(reportedWorkloads, { filter, ...order }, MOST_FINDINGS);
  return countedVerdict(probe, 'compliance', page, {
    noun: 'workload',
    trouble: 'out of compliance',
    metric: 'workloads_out_of_compliance',
    describe: (row) => ({
      ...about(row),
      message: `misses SLA ${row.slaDomain?.name ?? '?'}${onCluster(row)}`,
    }),
  });
}

/** Reads in one order for as long as the rows are of interest. */
async function readWhile(
  probe: Probe,
  sortBy: InputOf<'SnappableSortByEnum'>,
  matters: (row: Reported) => boolean,
) {
  const filter = { ...inScope(probe), protectionStatus: ['Protected'] } as const;
  const { api } = probe.session;
  const found: Reported[] = [];
  for await (const { rows } of api.pages(reportedWorkloads, { filter, sortBy, sortOrder: 'ASC' })) {
    found.push(...rows);
    if (!rows.every(matters)) break;
  }
  return found;
}

function ageOf(probe: Probe, row: Reported): Finding {
  const finding = (status: CheckState, text: string) => ({
    status,
    ...about(row),
    message: text + onCluster(row),
  });
  const isFirstAwaited = !row.lastSnapshot && row.totalSnapshots === 0;
  const age =
    probe.session.clock.now() - Date.parse((isFirstAwaited ? row.protectedOn : row.lastSnapshot) ?? '');
  if (Number.isNaN(age))
    return isFirstAwaited
      ? finding('warning', 'never backed up')
      : finding('unknown', 'reports no last backup');
  const span = formatSeconds(age / SECOND);
  const message = isFirstAwaited ? `never backed up in ${span} of protection` : `last backed up ${span} ago`;
  return finding(probe.judge('backup-age', age), message);
}

export async function checkBackupAge(probe: Probe): Promise<Verdict> {
  // The API does not say where it sorts a workload with no backup, so those are found by their count.
  const found = await Promise.all([
    readWhile(probe, 'LastSnapshot', (row) => !row.lastSnapshot || ageOf(probe, row).status !== 'ok'),
    readWhile(probe, 'TotalSnapshots', (row) => !row.totalSnapshots),
  ]);
  const judged = uniqueBy(found.flat(), (row) => row.fid ?? row).map((row) => ageOf(probe, row));
  // A role that may see nothing gets empty lists, not a refusal.
  if (judged.length === 0) return unknownBecause('No protected workload can be seen.');
  const { count, verdict } = verdictOn(judged, 'workload', {
    trouble: 'without a recent backup',
    allWell: 'Every protected workload has a recent backup',
  });
  return { ...verdict, metrics: [{ name: 'workloads_without_recent_backup', value: count }] };
}
