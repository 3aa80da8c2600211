import { DAY } from '#core/base/clock';
import { present } from '#core/base/collections';
import { hex8, stableUuid } from '../base/random';
import type { Sla, Snapshot, SnapshotCopy, Workload, World } from '../base/model';
import { millisecondsOf, retentionOf } from './periods';
import { NO_SLA, workloadsByIndex } from './workloads';

/** The newest few follow the SLA's base frequency. Before them, one a day is left. */
const RECENT = 6;

export function seededSnapshotTime({ history: { newestAt, interval } }: Workload, age: number): number {
  return newestAt - Math.min(age, RECENT) * interval - Math.max(0, age - RECENT) * Math.max(DAY, interval);
}

/** An id's end is its start masked with the workload's index, so a lookup need not make every snapshot first. */
const maskOf = (id: string) => parseInt(id.slice(0, 8), 16);
const idFor = (workload: Workload, uuid: string) => uuid.slice(0, -8) + hex8(maskOf(uuid) ^ workload.index);

function localCopy({ cluster, location }: Workload, expiresAt: number | null): SnapshotCopy {
  return {
    kind: 'local',
    id: cluster?.id ?? stableUuid(location),
    name: cluster?.name ?? location,
    expiresAt,
  };
}

/** The copies that an SLA has made of a snapshot by `now`, less those that have expired. */
function copiesUnder(sla: Sla | undefined, workload: Workload, takenAt: number, now: number): SnapshotCopy[] {
  if (!sla) return [localCopy(workload, null)];
  const expiresAt = takenAt + retentionOf(sla);
  if (!workload.cluster || workload.primaryId) return [localCopy(workload, expiresAt)];
  const after = (period: number | undefined) => (period ? takenAt + period : expiresAt);
  const archives = present(sla.archivalSpecs.map((spec) => now - takenAt > DAY && spec.storageSetting));
  const replicas = sla.replicationSpecsV2.flatMap(({ cluster, retentionDuration }): SnapshotCopy[] =>
    cluster && cluster.id !== workload.cluster?.id && now > takenAt
      ? [
          {
            kind: 'replica',
            id: cluster.id,
            name: cluster.name,
            expiresAt: after(millisecondsOf(retentionDuration)),
          },
        ]
      : [],
  );
  return [
    localCopy(workload, after(millisecondsOf(sla.localRetentionLimit))),
    ...replicas,
    ...archives.map(({ id, name }): SnapshotCopy => ({ kind: 'archive', id, name, expiresAt })),
  ].filter((copy) => (copy.expiresAt ?? Infinity) > now);
}

/** A workload's snapshots, newest first. Change the list in place. */
export function snapshotsOf(world: World, workload: Workload): Snapshot[] {
  const { count, sla } = workload.history;
  return (workload.snapshots ??= Array.from({ length: count }, (_, age) => {
    const takenAt = seededSnapshotTime(workload, age);
    return {
      id: idFor(workload, stableUuid('snapshot', workload.id, age)),
      workload,
      takenAt,
      slaId: sla?.id ?? NO_SLA,
      copies: copiesUnder(sla, workload, takenAt, world.anchor),
      isOnDemand: age % 11 === 9,
      isIndexed: true,
    };
  }));
}

export const snapshotCountOf = ({ snapshots, history }: Workload) => snapshots?.length ?? history.count;

export const lastSnapshotTimeOf = ({ snapshots, history }: Workload) =>
  snapshots ? snapshots[0]?.takenAt : history.count > 0 ? history.newestAt : undefined;

export function snapshotById(world: World, id: string): Snapshot | undefined {
  const workload = workloadsByIndex(world)[maskOf(id) ^ parseInt(id.slice(-8), 16)];
  if (!workload || !world.workloads.has(workload.id)) return undefined;
  return snapshotsOf(world, workload).find((snapshot) => snapshot.id === id);
}

/** Adds an on-demand snapshot, whose id is made from `uuid`. With no SLA, it is kept forever. */
export function addSnapshot(
  world: World,
  workload: Workload,
  { uuid, takenAt, sla }: { uuid: string; takenAt: number; sla?: Sla },
): Snapshot {
  const snapshot = {
    id: idFor(workload, uuid),
    workload,
    takenAt,
    slaId: sla?.id ?? NO_SLA,
    copies: copiesUnder(sla, workload, takenAt, takenAt),
    isOnDemand: true,
    isIndexed: true,
  };
  const snapshots = snapshotsOf(world, workload);
  snapshots.push(snapshot);
  snapshots.sort((a, b) => b.takenAt - a.takenAt);
  return snapshot;
}
