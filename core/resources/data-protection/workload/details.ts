import type { Session } from '#core/model';
import { cdpWorkloads, workloadDetails } from '#core/workloads/queries';
import { orWithoutHierarchy, workloadById, type Workload } from '#core/workloads/workload';

/** A workload with the whole of its protection card. */
export async function getWorkload(session: Session, id: string): Promise<Workload | undefined> {
  const workload = await workloadById(session, id);
  if (!workload?.live.id) return workload;
  const details = await orWithoutHierarchy(session, session.api.send(workloadDetails, { fid: id }));
  const isContinuous =
    details?.effectiveSlaDomain?.objectSpecificConfigs?.vmwareVmConfig?.logRetentionSeconds;
  const cdp = isContinuous ? await orWithoutHierarchy(session, session.api.all(cdpWorkloads, {})) : [];
  return {
    ...workload,
    details: { ...details, cdpStatus: cdp?.find((vm) => vm.vmId === id)?.cdpLocalStatus },
  };
}
