import type { RequestStatus } from '#core/engine/jobs/request-status';
import type { Change, ChangeSpec, PlannedChange } from '#core/model/action';
import type { Input, Values } from '#core/model/input';
import type { Session } from '#core/console/session';
import type { SnapshotCopies } from './files';
import type { RecoveryVerb } from './kinds';
import type { LiveMounts } from './live-mount';
import type { Workload } from './workload';
import type { WorkloadType } from './workload-type';

/** A flag of a recovery. Other types' recoveries have it too, so needs and defaults belong in the plan. */
export type RecoveryOption = Input & {
  required?: never;
  default?: never;
  positional?: never;
  /** It says where the copy goes, and is on that page of the wizard. */
  isPlace?: boolean;
  /** Its value fits one copy only, so a file of several targets is refused with it. */
  isUnique?: boolean;
  /** Shown in the wizard once it is given. */
  warning?: string;
};

export type RecoveryOptions = Readonly<Record<string, RecoveryOption>>;

/** The kinds of recovery that a type has, each with its options. Any other option is refused. */
export type OptionsByVerb = Partial<Record<RecoveryVerb, RecoveryOptions>>;

/** The keys of the options that name a destination. */
type DestinationKey<O> = string extends keyof O
  ? string
  : { [K in keyof O & string]: O[K] extends { perTarget: object } ? K : never }[keyof O & string];

/** A place that a workload can be recovered to. */
export interface Destination {
  id: string;
  name: string;
  /** What tells it from another of its name, such as its vCenter or host. */
  location?: string | null;
  status?: string | null;
  freeBytes?: number | null;
}

export interface ChosenSnapshot extends SnapshotCopies {
  isIndexed?: boolean | null;
  id: string;
  date: string;
}

/** The spans of time that a database's log backups cover. */
export interface LogRanges {
  data?:
    | {
        beginTime?: string | null;
        endTime?: string | null;
        status?: string | null;
        isMountAllowed?: boolean | null;
      }[]
    | null;
  hasMore?: boolean | null;
  /** Its SLA keeps no logs, so it is right that there are none. */
  isOff?: true;
}

export interface RecoveryPoint {
  time: number;
  /** Set where the point is a snapshot itself, with no logs to replay. */
  snapshotId?: string;
  isMountAllowed?: boolean | null;
}

export interface BaseSnapshot {
  id: string;
  locationId: string;
  /** The same, where that is not the workload's own cluster. */
  remoteId: string | undefined;
  facts: Record<string, string | undefined>;
}

/** What a type's plan is given. All that it asks for here is checked, and shown in the review. */
export interface RecoveryOrder<O extends RecoveryOptions = Record<never, never>> {
  session: Session;
  workload: Workload;
  type: WorkloadType;
  /** Its own options. Destinations are still as they were typed. */
  inputs: Values<O>;
  /** What `--input` held. It is merged into the request afterwards. */
  options: Record<string, unknown>;
  /** Merges `--input` into the one stage of a flow that it is meant for. Any other change gets it by itself. */
  withInput(change: Change): Change;
  /** What to tell the user of this change. Add facts of your own. */
  changeSpec: Pick<ChangeSpec<unknown>, 'summary'>;
  /** The snapshot that `--snapshot` or `--at` names, checked for quarantine. */
  snapshot(): Promise<ChosenSnapshot>;
  /** The one that `--snapshot` names, unchecked: for a type whose snapshots carry no marks of an attack. */
  unmarkedSnapshot(): Promise<ChosenSnapshot>;
  /** The newest snapshot up to that time of a workload that is recovered along with this one, checked likewise. */
  snapshotAlong(other: Workload, time: number): Promise<ChosenSnapshot & { description: string }>;
  /** The workloads that an id or a name may mean. */
  findWorkloads(text: string): Promise<Workload[]>;
  /** For a type with `logRanges`: a snapshot, or with `--at` that very moment. */
  pointInTime(): Promise<RecoveryPoint>;
  /** The snapshot that a point rests on, and where it is read from: the cluster, or else an archive or a replica. */
  baseOf(point: RecoveryPoint): Promise<BaseSnapshot>;
  /** The destination that the user named with that option, if any. */
  destination(key: DestinationKey<O>): Promise<Destination | undefined>;
  /** The same, but where none was named it fails and lists the choices. */
  requireDestination(key: DestinationKey<O>): Promise<Destination>;
}

/** One way to recover one type. */
export interface RecoveryMethod<O extends RecoveryOptions = RecoveryOptions> {
  /** Where in the variables `--input` is merged. Defaults to `input.config`. */
  optionsAt?: string;
  /** Dotted paths below that which `--input` may not change: the target, the recovery point and what flags set. */
  reserved: readonly string[];
  /** No guide or SDK of the vendor shows this call. Where it overwrites, the review says so. */
  hasOnlySchema?: true;
  plan: (order: RecoveryOrder<O>) => Promise<PlannedChange>;
}

export interface DestinationQuery {
  session: Session;
  workload: Workload;
  /** The chosen host, for what depends on it. */
  host?: Destination;
  /** The kind of recovery and its point in time, as far as they are known. */
  verb?: RecoveryVerb;
  time?: number;
}

/** How one type is recovered: a method for each kind that it declares. */
export type Recovery<V extends OptionsByVerb = OptionsByVerb> = {
  [Verb in keyof V]: RecoveryMethod<Extract<V[Verb], RecoveryOptions>>;
} & {
  /** By the key of the option. Only those that the workload's own cluster can reach. */
  destinations?: Partial<Record<string, (query: DestinationQuery) => Promise<Destination[]>>>;
  logRanges?(session: Session, workload: Workload): Promise<LogRanges | null>;
  liveMounts?: LiveMounts;
  /** In place of `liveMounts`, where the API has no list of them. */
  unmountUnlisted?(id: string, force: boolean, changeSpec: ChangeSpec<RequestStatus>): Change;
};

export interface RecoverySupport {
  options: OptionsByVerb;
  /** Command lines, without `rsctl`, for the help of the verb that each ends with. The sweeps run them. */
  examples: readonly string[];
  load(): Promise<Recovery>;
}

/** The options are needed for help and forms. The rest is loaded on demand, to keep lists quick to start. */
export const recoveredBy = <V extends OptionsByVerb>(
  options: V,
  load: () => Promise<NoInfer<Recovery<V>>>,
  examples: readonly string[] = [],
) => ({ options, load, examples }) as RecoverySupport;
