import { iso, SECOND } from '#core/base/clock';
import { query } from '#core/console/api/operation';
import { bool, num, str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import type { Recovery, RecoveryOrder } from '../../declaration/recovery';

const retention = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  { effectiveSlaDomain: { objectSpecificConfigs: { vmwareVmConfig: { logRetentionSeconds: num } } } },
);
const ranges = query(
  'vsphereVMRecoverableRange',
  { snappableFid: 'UUID!' },
  { data: [{ beginTime: str, endTime: str }], hasMore: bool },
);

async function continuousSecondsOf({ api }: Session, fid: string) {
  const sla = (await api.send(retention, { fid }))?.effectiveSlaDomain;
  return sla?.objectSpecificConfigs?.vmwareVmConfig?.logRetentionSeconds;
}

export const logRanges: NonNullable<Recovery['logRanges']> = async (session, { id }) => {
  if (!(await continuousSecondsOf(session, id))) return { data: [], isOff: true };
  const reply = await session.api.send(ranges, { snappableFid: id });
  // These have no status: a range that is listed can be recovered.
  return reply && { ...reply, data: reply.data?.map((range) => ({ ...range, status: 'OK' })) };
};

/** Whether `--at` lies in the time for which the VM's SLA keeps every write. */
async function isContinuous({ session, workload, inputs }: RecoveryOrder): Promise<boolean> {
  const { at } = inputs as { at?: number };
  if (at === undefined) return false;
  const seconds = await continuousSecondsOf(session, workload.id);
  return seconds ? at >= session.clock.now() - seconds * SECOND : false;
}

/** A snapshot, or under continuous protection that very moment. */
export async function pointOf(order: RecoveryOrder) {
  if (!(await isContinuous(order))) {
    const { id, date } = await order.snapshot();
    return { date, parameters: { snapshotId: id } };
  }
  const { time, snapshotId } = await order.pointInTime();
  return { date: iso(time), parameters: snapshotId ? { snapshotId } : { recoveryPoint: iso(time) } };
}

export type Point = Awaited<ReturnType<typeof pointOf>>;
