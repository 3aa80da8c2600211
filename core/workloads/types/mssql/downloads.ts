import { change } from '#core/model/action';
import type { SnapshotDownloads } from '../../declaration/snapshot-download';
import { clusterRequest } from '../../kit/cluster';

const download = clusterRequest('downloadFromArchiveV2', 'DownloadFromArchiveV2Input!');

export const downloads: SnapshotDownloads = {
  archived: {
    plan: ({ workloadId: id, locationId, date, slaId, changeSpec }) =>
      change(download, { input: { id, locationId, config: { recoveryPoint: { date }, slaId } } }, changeSpec),
  },
};
