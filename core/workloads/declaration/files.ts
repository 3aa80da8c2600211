import type { RequestStatus } from '#core/engine/jobs/request-status';
import type { Change, ChangeSpec } from '#core/model/action';
import type { Session } from '#core/console/session';
import type { Workload } from './workload';

export interface Archive {
  id: string;
  name: string;
}

interface Copy {
  isSnapshotPresent?: boolean | null;
  locationId?: string | null;
  name?: string | null;
}

/** Where a snapshot is kept. */
export interface SnapshotCopies {
  clusterRetention?: { localInfo?: Copy | null; archivalInfos?: Copy[] | null } | null;
}

export interface FileOrder {
  session: Session;
  workload: Workload;
  snapshotId: string;
  /** An archive that holds the snapshot, whether or not the cluster does too. */
  archiveId?: string;
  /** As the console spells them. */
  paths: string[];
  /** Set where the snapshot is left only there. */
  archive?: Archive;
  changeSpec: ChangeSpec<RequestStatus>;
}

export interface FileRestoreOrder extends FileOrder {
  /** The folder to restore into. Without it, files go back where they were. */
  folder?: string;
  /** Another host or share to restore to. */
  host?: { id: string; name: string };
  guest?: { username: string; password: string; domainName?: string };
  useAgent?: boolean;
}

/** How a type on a cluster gets single files back. */
export interface FileRecovery {
  restore?(order: FileRestoreOrder): Change | Promise<Change>;
  download?(order: FileOrder): Change;
  /** Its restore can go to any `host` among its type's destinations. */
  restoresElsewhere?: boolean;
  /** Its restore can sign in to the guest, or go through the agent. */
  signsInToGuest?: boolean;
}
