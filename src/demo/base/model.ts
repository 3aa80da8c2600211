import type { Part } from './part';
import type { OptionalRoom } from './licenses';

/** All times here are epoch milliseconds. The views in `../views` turn these records into the API's objects. */
export interface World {
  seed: number;
  /** The start of the hour in which the demo started. All seeded times lie before it. */
  anchor: number;
  clusters: Map<string, Cluster>;
  slas: Map<string, Sla>;
  workloads: Map<string, Workload>;
  events: Map<string, EventSeries>;
  parts: readonly Part[];
  unlicensed?: readonly OptionalRoom[];
  /** See `remembered`. */
  cache: Map<string, unknown>;
}

export interface DemoOrg {
  id: string;
  name: string;
  isGlobal: boolean;
}

export interface DemoUser {
  id: string;
  email: string;
  /** An owner may do everything, whatever `operations` holds. */
  isOwner: boolean;
  operations: string[];
  clientId: string;
  clientSecret: string;
  password?: string;
  hasMfa?: boolean;
  org?: DemoOrg;
  /** The organization that the token in use was switched to. */
  switchedOrgId?: string;
}

export interface Reference {
  id: string;
  name: string;
}

export interface Cluster extends Reference {
  status: 'Connected' | 'Disconnected' | 'Initializing';
  systemStatus: 'OK' | 'WARNING' | 'FATAL' | null;
  systemStatusMessage?: string;
  type: string;
  version: string;
  location: string;
  timezone: string;
  address: string;
  registeredAt: number;
  lastConnectedAt: number;
  /** It stays in the world, for the records that name it. */
  isRemoved?: boolean;
  /** In bytes. A disconnected cluster reports none. */
  capacity?: { total: number; used: number; dailyGrowth: number };
  nodes: { id: string; brikId: string; status: string; ipAddress: string }[];
}

export interface Duration {
  duration: number;
  unit: string;
}

export interface Tier {
  basicSchedule: { frequency: number; retention: number; retentionUnit: string };
  [field: string]: unknown;
}

/** Shaped like the schema's `GlobalSlaReply`, so that an update can replace it whole. */
export interface Sla extends Reference {
  __typename: 'GlobalSlaReply' | 'ClusterSlaDomain';
  description: string;
  objectTypes: string[];
  stateVersion: number;
  retentionLockMode: string;
  baseFrequency: Duration | null;
  localRetentionLimit: Duration | null;
  snapshotSchedule: Record<string, Tier | null> | null;
  archivalSpecs: { storageSetting: (Reference & Record<string, unknown>) | null; [field: string]: unknown }[];
  replicationSpecsV2: {
    cluster: Reference | null;
    retentionDuration: Duration | null;
    [field: string]: unknown;
  }[];
  objectSpecificConfigs: Record<string, unknown> | null;
  /** Not in the schema: the view turns these two into `pausedClustersInfo` and `cluster`. */
  pausedClusterIds: string[];
  localClusterId?: string;
  [field: string]: unknown;
}

/** Why a job failed. */
export interface Fault {
  code: string;
  message: string;
  reason: string;
  remedy: string;
}

export interface Workload extends Reference {
  /** Its place in the estate. */
  index: number;
  /** The inventory's spelling. */
  objectType: string;
  /** Cloud and SaaS workloads have none. */
  cluster?: Cluster;
  location: string;
  /** An SLA's id, `UNPROTECTED` or `DO_NOT_PROTECT`. */
  slaId: string;
  slaAssignment: 'Direct' | 'Derived' | 'Unassigned';
  isRelic: boolean;
  /** Set on a replica. */
  primaryId?: string;
  isPaused: boolean;
  /** Since its last snapshot. Any at all put it out of compliance. */
  missedSnapshots: number;
  sensitivity: string;
  logicalBytes: number;
  /** A managed volume of the kind whose snapshots are begun and ended by what writes to it. */
  isAlwaysMounted?: boolean;
  /** Every backup of it fails part-way with this. */
  backupFault?: Fault;
  /** The console refuses to start a backup of it, in these words. */
  backupRefusal?: string;
  /** What its seeded snapshots are made from, when `snapshotsOf` is first asked. */
  history: { count: number; newestAt: number; interval: number; sla?: Sla };
  snapshots?: Snapshot[];
}

export interface SnapshotCopy extends Reference {
  kind: 'local' | 'replica' | 'archive';
  /** Null is forever. */
  expiresAt: number | null;
}

export interface Snapshot {
  id: string;
  workload: Workload;
  takenAt: number;
  slaId: string;
  copies: SnapshotCopy[];
  isOnDemand: boolean;
  isIndexed: boolean;
  isDownloaded?: boolean;
  isAnomaly?: boolean;
  isQuarantined?: boolean;
  isCorrupted?: boolean;
  hasCustomRetention?: boolean;
  legalHold?: { placedAt: number; note: string };
}

export type EventStatus =
  | 'Queued'
  | 'Running'
  | 'TaskSuccess'
  | 'TaskFailure'
  | 'Canceling'
  | 'Canceled'
  | 'Success'
  | 'PARTIAL_SUCCESS'
  | 'Failure'
  | 'Warning'
  | 'Info';

export interface EventStep {
  time: number;
  status: EventStatus;
  message: string;
}

/** Types and statuses are spelled as rows spell them (`Backup`), not as filters do (`BACKUP`). */
export interface EventSeries {
  id: string;
  type: string;
  severity: 'Info' | 'Warning' | 'Critical';
  object: Reference & { type: string; location: string };
  cluster?: Cluster;
  /** Oldest first. The last gives the series its status and message. */
  steps: [EventStep, ...EventStep[]];
  progress?: number;
  fault?: Fault;
  /** Who asked for it. A scheduled job has nobody. */
  username?: string;
  slaName?: string;
  logicalBytes?: number;
  transferredBytes?: number;
}
