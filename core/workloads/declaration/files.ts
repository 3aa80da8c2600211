import type { RequestStatus } from '#core/engine/jobs/request-status';
import type { Change, ChangeSpec } from '#core/model/action';
import type { Session } from '#core/console/session';
import type { Workload } from './workload';

interface FileOrder {
  session: Session;
  workload: Workload;
  snapshotId: string;
  /** As the console spells them. */
  paths: string[];
  changeSpec: ChangeSpec<RequestStatus>;
}

export interface FileRestoreOrder extends FileOrder {
  /** The folder to restore into. Without it, files go back where they were. */
  folder?: string;
  guest?: { username: string; password: string; domainName?: string };
  useAgent?: boolean;
}

/** How a type on a cluster gets single files back. */
export interface FileRecovery {
  restore(order: FileRestoreOrder): Change | Promise<Change>;
  download(order: FileOrder): Change;
  /** Its restore can sign in to the guest, or go through the agent. */
  signsInToGuest?: boolean;
}
