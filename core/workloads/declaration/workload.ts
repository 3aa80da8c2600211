import { bool, named, num, str, type Data } from '#core/console/api/shape';
import type { OwnValues } from './fields';

/** A row of the reporting copy, which covers every type but is only as fresh as `pullTime`. */
export const reported = {
  fid: str,
  name: str,
  objectType: str,
  objectState: str,
  location: str,
  cluster: named,
  slaDomain: named,
  protectionStatus: str,
  complianceStatus: str,
  protectedOn: str,
  lastSnapshot: str,
  totalSnapshots: num,
  missedSnapshots: num,
  latestArchivalSnapshot: str,
  latestReplicationSnapshot: str,
  replicaSnapshots: num,
  awaitingFirstFull: bool,
  archivalComplianceStatus: str,
  archivalSnapshotLag: num,
  replicationComplianceStatus: str,
  replicationSnapshotLag: num,
  logicalBytes: num,
  provisionedBytes: num,
  physicalBytes: num,
  archiveStorage: num,
  localStorage: num,
  dataReduction: num,
  pullTime: str,
};

/** What the hierarchy, which is always current, adds to a row. */
export const live = {
  ...named,
  objectType: str,
  slaAssignment: str,
  effectiveSlaDomain: named,
  securityMetadata: { sensitivityStatus: str },
  objectPauseStatus: { isEffectivelyPaused: bool },
  '... on CdmHierarchyObject': { cluster: named, isReplica: bool },
  '... on CdmHierarchySnappableNew': { newestSnapshot: { date: str } },
  '... on KosmosSnappableHierarchyObjectType': { newestSnapshot: { date: str } },
  '... on PolarisHierarchySnappable': { newestSnapshot: { date: str } },
};

/** The rest of the protection card. */
export const details = {
  effectiveSlaSourceObject: { name: str, objectType: str },
  '... on CdmHierarchyObject': { pendingSla: named, replicatedObjectCount: num },
};

export type Reported = Data<typeof reported>;
export type Live = Data<typeof live>;
export type Details = Data<typeof details>;

export interface Reference {
  id?: string | null;
  name?: string | null;
}

/** One protectable object. Where the hierarchy and the reporting copy disagree, the hierarchy is right. */
export interface Workload {
  /** The fid, which every other call takes. Empty for the rare reported row that has none. */
  id: string;
  name: string;
  objectType: string | undefined;
  cluster: Reference | undefined;
  /** Undefined where it has no SLA, or is set to do-not-protect. */
  sla: Reference | undefined;
  state: 'active' | 'relic' | 'replica' | 'archived';
  reported: Reported;
  live: Live;
  details?: Details & OwnValues;
  /** Set where a list has judged it by its SLA, and could. */
  lateBySeconds?: number;
}

/** The console puts these words where an SLA's id would be. The zero UUID is not among them: it is a real SLA. */
const NO_SLA = ['UNPROTECTED', 'DO_NOT_PROTECT', 'INHERIT'];

export const realSla = (sla: Workload['sla'] | null) =>
  sla?.id && !NO_SLA.includes(sla.id) ? sla : undefined;

export function toWorkload(reported: Reported, live: Live = {}): Workload {
  const sla = live.effectiveSlaDomain ?? reported.slaDomain;
  const state = reported.objectState;
  return {
    id: reported.fid ?? live.id ?? '',
    name: live.name ?? reported.name ?? '',
    objectType: reported.objectType ?? live.objectType ?? undefined,
    cluster: live.cluster ?? reported.cluster ?? undefined,
    sla: realSla(sla),
    state: live.isReplica
      ? 'replica'
      : state === 'RELIC'
        ? 'relic'
        : state === 'ARCHIVED'
          ? 'archived'
          : 'active',
    reported,
    live,
  };
}
