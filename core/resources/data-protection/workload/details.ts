import type { Session } from '#core/model';
import { workloadDetails } from '#core/workloads/queries';
import {
  orWithoutHierarchy,
  ownFieldsOf,
  ownValuesOf,
  workloadById,
  type Workload,
} from '#core/workloads/workload';

/** A workload with the whole of its protection card. */
export async function getWorkload(session: Session, id: string): Promise<Workload | undefined> {
  const workload = await workloadById(session, id);
  if (!workload?.live.id) return workload;
  const details = await orWithoutHierarchy(session, session.api.send(workloadDetails, { fid: id }));
  const own = ownValuesOf({ ...workload, details: details ?? undefined });
  const lookUp = ownFieldsOf(workload)?.lookUp?.(session, id, own);
  const more = lookUp && (await orWithoutHierarchy(session, lookUp));
  return { ...workload, details: { ...details, ...own, ...more } };
}
