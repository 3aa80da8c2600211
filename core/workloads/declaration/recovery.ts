import type { Change, ChangeSpec } from '#core/model/action';
import type { Session } from '#core/console/session';
import type { SelectedSnapshot } from '../snapshots/select';
import type { Workload } from '../workload';
import type { WorkloadType } from './workload-type';
import type { LiveMounts } from './live-mount';

export type RecoveryVerb = 'restore' | 'export' | 'mount';

export type DestinationKind = 'host' | 'datastore' | 'instance';

/** A place that a workload can be recovered to. */
export interface Destination {
  id: string;
  name: string;
  /** What tells it from another of its name, such as its vCenter or host. */
  location?: string | null;
  status?: string | null;
  freeBytes?: number | null;
}

/** What the user asked for. Destinations are still as they were typed. */
export interface RecoveryInputs extends Partial<Record<DestinationKind, string>> {
  snapshot?: string;
  at?: number;
  allowQuarantined?: boolean;
  name?: string;
  path?: string;
  powerOn?: boolean;
  network?: boolean;
  input?: string;
}

/** The inputs that only some types use. */
export type RecoveryOption = DestinationKind | 'name' | 'path' | 'powerOn' | 'network';

export interface RecoveryOrder {
  session: Session;
  workload: Workload;
  type: WorkloadType;
  inputs: RecoveryInputs;
  /** What `--input` held. It is merged into the request afterwards. */
  options: Record<string, unknown>;
  /** What to tell the user of this change. Add facts of your own. */
  told: Pick<ChangeSpec<unknown>, 'summary'>;
  /** The snapshot that `--snapshot` or `--at` names, checked for quarantine. It becomes the "Recovery point" fact. */
  snapshot(): Promise<SelectedSnapshot>;
  /** The destination of that kind that the user named, if any. It becomes a fact. */
  destination(kind: DestinationKind): Promise<Destination | undefined>;
  /** The same, but where none was named it fails and lists the choices. */
  requireDestination(kind: DestinationKind): Promise<Destination>;
}

/** One way to recover one type. */
export interface RecoveryMethod {
  /** Any other option is refused. */
  takes: readonly RecoveryOption[];
  /** Where in the variables `--input` is merged. Defaults to `input.config`. */
  optionsAt?: string;
  /** Dotted paths below that which `--input` may not change: the target, the recovery point and what flags set. */
  reserved: readonly string[];
  plan(order: RecoveryOrder): Promise<Change>;
}

export interface DestinationQuery {
  session: Session;
  workload: Workload;
  /** The chosen host, for what depends on it. */
  host?: Destination;
}

export type DestinationLists = Partial<
  Record<DestinationKind, (query: DestinationQuery) => Promise<Destination[]>>
>;

/** How one type is recovered. */
export interface Recovery extends Partial<Record<RecoveryVerb, RecoveryMethod>> {
  /** Only those that the workload's own cluster can reach. */
  destinations?: DestinationLists;
  liveMounts?: LiveMounts;
}

/** What a workload type says of its recovery. The rest is loaded on demand, to keep lists quick to start. */
export interface RecoverySupport {
  /** A type that has `mount` also has `liveMounts`. */
  verbs: readonly RecoveryVerb[];
  load(): Promise<Recovery>;
}
