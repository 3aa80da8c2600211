import type { RequestStatus } from '#core/engine/jobs/request-status';
import type { Change, ChangeSpec, Outcome } from '#core/model/action';
import type { Session } from '#core/console/session';
import type { WorkloadType } from './workload-type';

type Maybe<T> = T | null | undefined;

type Reference = Maybe<{ id?: Maybe<string>; name?: Maybe<string> }>;

/** A live mount, as its type reports it. */
export interface MountReport {
  id: Maybe<string>;
  name: Maybe<string>;
  /** The workload whose snapshot is mounted. */
  source: Reference;
  cluster: Reference;
  host: Reference;
  /** A key of `mountState` where one fits, or else the console's own word. */
  status: Maybe<string>;
  mountedAt: Maybe<string>;
  /** The time of the data that was mounted. */
  recoveryPointAt: Maybe<string>;
  /** Its disks are attached to a VM that is not the mount's own, so it has no power to switch. */
  isDisksOnly?: boolean | null;
  /** Why this one cannot be migrated, though its type can. */
  migrationRefusal?: string;
}

export interface LiveMount extends MountReport {
  type: WorkloadType;
  methods: LiveMounts;
  ageSeconds: number | undefined;
}

export interface MountOrder {
  session: Session;
  mount: LiveMount & { id: string };
  /** What to tell the user of this change. */
  changeSpec: Omit<ChangeSpec<unknown>, 'outcome'>;
  /** The `outcome` that turns a cluster's reply into a job handle. */
  follow(): Promise<(reply: RequestStatus) => Outcome>;
}

export interface LiveMounts {
  list(session: Session): Promise<MountReport[]>;
  /** `force` is only ever true where `canForce` is. */
  unmount(order: MountOrder, force: boolean): Promise<Change>;
  canForce?: boolean;
  power?(order: MountOrder, on: boolean): Change;
  /** `datastore` is as the user typed it. */
  migrate?(order: MountOrder, datastore: string | undefined): Promise<Change>;
}
