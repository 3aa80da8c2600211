import { DAY, HOUR, MINUTE } from '#core/base/clock';
import { stableUuid, type Random } from '../base/random';
import { defineState } from '../base/state';
import { byName, clusterNamed, slaNamed } from './find';
import { kindOf } from './kinds';
import type { Workload, World } from '../base/model';
import { millisecondsOf } from './periods';

export const GIB = 2 ** 30;
export const NO_SLA = 'UNPROTECTED';
export const DO_NOT_PROTECT = 'DO_NOT_PROTECT';

export interface WorkloadSpec extends Partial<Omit<Workload, 'cluster' | 'history' | 'index'>> {
  name: string;
  objectType: string;
  /** A name. The default is london-01, or none for a cloud or SaaS type. */
  cluster?: string;
  /** A name, `NO_SLA` or `DO_NOT_PROTECT`. */
  sla?: string;
  history?: Partial<Workload['history']>;
}

/** Workloads in the order they were added, which is how a snapshot's id names its own. */
export const workloadsByIndex = defineState('workload order', (): Workload[] => []);

const seedRandom = defineState('workloads', (_, random) => random);

/** A healthy workload with a history, unless `spec` says otherwise. A mutation passes `id` and a `random` of its own. */
export function addWorkload(world: World, spec: WorkloadSpec, random: Random = seedRandom(world)): Workload {
  const { name, objectType, missedSnapshots = 0 } = spec;
  const kind = kindOf(spec);
  const cluster = kind.isNative ? undefined : clusterNamed(world, spec.cluster ?? 'london-01');
  const slaName = spec.sla ?? (kind.isNative ? 'Cloud-Daily' : 'Silver');
  const sla = slaName === NO_SLA || slaName === DO_NOT_PROTECT ? undefined : slaNamed(world, slaName);
  const interval = millisecondsOf(sla?.baseFrequency) ?? DAY;
  const age =
    missedSnapshots * interval + random.int(20, (Math.min(interval, 20 * HOUR) - HOUR) / MINUTE) * MINUTE;
  const order = workloadsByIndex(world);
  const workload: Workload = {
    id: spec.id ?? stableUuid('workload', objectType, cluster?.name ?? '', name),
    index: order.length,
    name,
    objectType,
    cluster,
    location: spec.location ?? kind.location,
    slaId: spec.slaId ?? sla?.id ?? slaName,
    slaAssignment: spec.slaAssignment ?? (slaName === NO_SLA ? 'Unassigned' : 'Direct'),
    isRelic: spec.isRelic ?? false,
    primaryId: spec.primaryId,
    isPaused: spec.isPaused ?? false,
    missedSnapshots,
    sensitivity: spec.sensitivity ?? 'UNKNOWN',
    logicalBytes: spec.logicalBytes ?? random.int(8, 900) * GIB,
    isAlwaysMounted: spec.isAlwaysMounted,
    backupFault: spec.backupFault,
    backupRefusal: spec.backupRefusal,
    history: {
      count: sla ? random.int(22, 30) : 0,
      newestAt: world.anchor - age,
      interval,
      sla,
      ...spec.history,
    },
    snapshots: spec.snapshots,
  };
  order.push(workload);
  world.workloads.set(workload.id, workload);
  return workload;
}

/** The first of that name, which is the primary. */
export const workloadNamed = (world: World, name: string) => byName(world.workloads, name);

export const isLive = (workload: Workload) => !workload.isRelic && !workload.primaryId;

export const protectionOf = ({ slaId }: Workload) =>
  slaId === NO_SLA ? 'NoSla' : slaId === DO_NOT_PROTECT ? 'DoNotProtect' : 'Protected';

export function complianceOf(workload: Workload) {
  if (!isLive(workload)) return 'NOT_APPLICABLE';
  if (protectionOf(workload) !== 'Protected') return 'UNPROTECTED';
  return workload.missedSnapshots > 0 ? 'OUT_OF_COMPLIANCE' : 'IN_COMPLIANCE';
}

/** The id that its cluster knows it by, which is not the fid. */
export const cdmIdOf = (workload: Workload) => stableUuid('cdm', workload.id);

/** SQL Server keeps snapshots under the database's `dagId`: its own id with the first eight digits reversed. */
export const flipDagId = (id: string) => [...id.slice(0, 8)].reverse().join('') + id.slice(8);

export const snapshotOwnerIdOf = ({ id, objectType }: Workload) =>
  objectType === 'Mssql' ? flipDagId(id) : id;
