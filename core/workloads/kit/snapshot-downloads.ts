import type { GeneratedType } from '#core/console/api/operation';
import { change } from '#core/model/action';
import type { SnapshotDownload } from '../declaration/snapshot-download';
import { clusterRequest, type ClusterRequest } from './cluster';

export function downloadFromLocation(root: string, inputType: GeneratedType): SnapshotDownload {
  const start: ClusterRequest = clusterRequest(root, inputType);
  return {
    plan: ({ snapshotId, locationId, slaId, changeSpec }) =>
      change(start, { input: { snapshotId, locationId, downloadConfig: { slaId } } }, changeSpec),
  };
}

export function bareDownload(root: string, inputType: GeneratedType): SnapshotDownload {
  const start: ClusterRequest = clusterRequest(root, inputType);
  return {
    isBare: true,
    plan: ({ snapshotId, changeSpec }) => change(start, { input: { id: snapshotId } }, changeSpec),
  };
}
