import type { InputOf } from '#core/console/api/operation';
import type { RequestStatus } from '#core/engine/jobs/request-status';
import type { Change, ChangeSpec } from '#core/model/action';
import type { RecoverySupport } from './recovery';
import type { Session } from '#core/console/session';
import type { DatabaseSupport } from './database';
import type { OwnFields } from './fields';
import type { FileRecovery } from './files';
import type { SnapshotDownloads } from './snapshot-download';
import type { Reference, Workload } from './workload';

export type Category = 'data_center' | 'cloud' | 'saas' | 'identity';

export interface BackupOrder {
  session: Session;
  workload: Workload;
  type: WorkloadType;
  slaId: string;
  /** What to tell the user of this change. */
  changeSpec: Omit<ChangeSpec<unknown>, 'outcome'>;
}

export interface OwnSnapshot {
  id: string;
  date: string;
  expirationDate?: string | null;
  slaDomain?: Reference | null;
}

/** All that differs by workload type. */
export interface WorkloadType {
  /** The inventory's spelling, which records carry. */
  objectType: string;
  /** How flags and job handles spell it. */
  word: string;
  label: string;
  category: Category;
  /** Its spellings elsewhere in the API, where they differ by more than case and underscores. */
  also?: string[];
  /** Other inventory types that a filter for this one includes. */
  includes?: string[];
  /** What an SLA must list in `objectTypes` to protect it. */
  slaType?: string;
  /** It has no hierarchy type, so `hierarchyObjects` may fail on it. */
  outsideHierarchy?: boolean;
  /** The console's inventory page that lists it. Types that share a page give it the same title. */
  area?: readonly [path: string, title: string];
  /** What precedes the id in a workload's address: below the inventory, or from the top after a slash. Only if seen. */
  segment?: string;
  /** How an anomaly's address spells it, where that is not `objectType`. */
  anomalySegment?: string;
  /** Its `snappable_type` on the page of live mounts. */
  mountsTab?: string;
  fields?: OwnFields;
  /** The GraphQL types that hold it, by the connection that lists their children. No interface has children. */
  containers?: Partial<Record<'logical' | 'physical' | 'tag', string>>;
  backup?(order: BackupOrder): Change | Promise<Change>;
  /** Its backup call has no place for an SLA, so the snapshot is kept by the workload's own. */
  backupTakesNoSla?: boolean;
  /** Backs up a database's logs, which its log settings keep and no SLA. */
  logBackup?(order: Omit<BackupOrder, 'slaId'>): Promise<Change>;
  recovery?: RecoverySupport;
  /** Where it has no recovery of its own: how its data comes back through another object. */
  recoveredThrough?: string;
  database?(): Promise<DatabaseSupport>;
  /** Several are recovered together only where all have one location, as in the console. */
  recoversFromOneLocation?: true;
  /** Its snapshots hold objects, which `file keys` finds. */
  hasObjectKeys?: true;
  /** How single files come back. A cloud workload's are only copied to cloud storage. */
  files?: (() => Promise<FileRecovery>) | 'to-cloud-storage';
  snapshotDownloads?(): Promise<SnapshotDownloads>;
  /** Its query for a request on a cluster. */
  poll?(session: Session, clusterUuid: string, id: string): Promise<RequestStatus | null>;
  /** What `jobInfo` needs, where it has no query of its own. */
  jobInfo?(objectId: string): Pick<InputOf<'JobInfoRequest'>, 'type' | 'additionalInfo'>;
  /** `jobInfo` reports on its recoveries too, not only on its backups. */
  jobInfoCoversRecovery?: true;
  /** All its snapshots, where they are of a type that the common queries do not know. They carry no marks of an attack. */
  ownSnapshots?(session: Session, id: string): Promise<OwnSnapshot[]>;
  /** The id that its snapshots are listed under, where that is not its own. */
  snapshotOwner?(session: Session, id: string): Promise<string>;
}
