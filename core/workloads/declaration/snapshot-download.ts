import type { RequestStatus } from '#core/engine/jobs/request-status';
import type { Change, ChangeSpec } from '#core/model/action';

export interface DownloadOrder {
  snapshotId: string;
  date: string;
  workloadId: string;
  locationId: string;
  slaId: string | undefined;
  changeSpec: ChangeSpec<RequestStatus>;
}

export interface SnapshotDownload {
  plan(order: DownloadOrder): Change;
  /** It takes the snapshot alone: the cluster picks the archive and the retention. */
  isBare?: boolean;
}

/** How a snapshot comes back to its cluster, by kind of copy. Few `FromLocation` calls are documented to take an archive. */
export interface SnapshotDownloads {
  archived?: SnapshotDownload;
  replica?: SnapshotDownload;
}
