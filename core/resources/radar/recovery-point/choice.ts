import { readingWhole } from '#core/console/session';
import { mapLimited, uniqueBy } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import type { Session } from '#core/model';
import type { Values } from '#core/model/input';
import { workloadArgument } from '#core/workloads/filters';
import { toWorkload, workloadById, type Workload } from '#core/workloads/workload';
import { openAnomalies } from '../anomaly/queries';

export const pointChoice = {
  ...workloadArgument,
  workload: { ...workloadArgument.workload, required: false, many: true, takesRows: true },
  anomalous: { type: 'boolean', help: 'Every workload with an open anomaly' },
  before: { type: 'time', isPast: true, help: 'Only snapshots taken before this time' },
} as const;

async function anomalousWorkloads(session: Session): Promise<Workload[]> {
  const strict = readingWhole(session);
  const anomalies = uniqueBy(await openAnomalies(strict), (row) => row.workloadFid);
  return mapLimited(anomalies, 4, async ({ workloadFid: fid, workloadName: name }) => {
    if (!fid) throw new RsctlError('failed', `The console sent the anomaly of ${name} without its workload.`);
    return (await workloadById(session, fid)) ?? toWorkload({ fid, name });
  });
}

/** The workloads named, and with `anomalous` or no names, those with an open anomaly. */
export async function chooseWorkloads(
  session: Session,
  { workload, anomalous, cluster, type }: Values<typeof pointChoice>,
): Promise<Workload[]> {
  // A file with no rows names no workload, which is not the same as leaving them out.
  const wantsAnomalous = anomalous || !workload;
  if (wantsAnomalous && (cluster ?? type))
    throw usageError('--cluster and --type only narrow the names of workloads.', 'Name each workload.');
  const found = wantsAnomalous ? await anomalousWorkloads(session) : [];
  return uniqueBy([...(workload ?? []).map(({ row }) => row), ...found], ({ id }) => id);
}
