import { present } from '#core/base/collections';
import type { Session } from '#core/console/session';
import type { BaseSnapshot, RecoveryPoint } from '../declaration/recovery';
import { told } from '../kit/database-copies';
import { findSnapshot } from '../snapshots/select';
import type { Workload } from '../workload';

export async function baseSnapshotOf(
  session: Session,
  workload: Workload,
  { snapshotId, time }: RecoveryPoint,
): Promise<BaseSnapshot> {
  const selector = snapshotId ? { snapshot: snapshotId } : { at: time };
  const { id, clusterRetention: kept } = await findSnapshot(session, workload, selector);
  const copies = present([
    kept?.localInfo,
    ...(kept?.archivalInfos ?? []),
    ...(kept?.replicationInfos ?? []),
  ]);
  const copy = copies.find(({ isSnapshotPresent }) => isSnapshotPresent);
  const locationId = told(copy?.locationId, `where snapshot ${id} is kept`);
  const remoteId = copy === kept?.localInfo ? undefined : locationId;
  return { id, locationId, remoteId, facts: { 'Read from': remoteId && (copy?.name ?? remoteId) } };
}
