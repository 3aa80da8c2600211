import { definePart, hierarchyView, pollRequest, workloadById, type Context } from '../../kit';
import { invalid, type Resolver } from '../../kit';
import { onCluster } from '../../kit/backups';
import { shareById } from '../data-protection/nas-shares';
import {
  assertKept,
  hostOn,
  preparing,
  recovering,
  restoring,
  snapshotOfType,
} from '../../kit/file-recovery';
import { download } from '../data-protection/snapshot-changes';

const shareView = ({ fid }: { fid: string }, context: Context) => ({
  ...hierarchyView(context, workloadById(context.world, fid)),
  shareType: 'NFS',
  nasShare: { shareType: 'NFS' },
});

interface Export {
  id: string;
  shareType: string;
  config: {
    hostId?: string;
    shareId?: string;
    exportPathPairs: { exportPathPair: { srcPath: string; dstPath: string } }[];
  };
}

const exportFiles: Resolver = ({ input: { id, shareType, config } }: { input: Export }, context) => {
  const { hostId, shareId = '', exportPathPairs } = config;
  const snapshot = snapshotOfType(context, /fileset/i, id);
  assertKept(snapshot, 'local');
  if (Boolean(hostId) !== (shareType === 'NoShareType')) throw invalid('Only a host takes NoShareType');
  const to = hostId ? hostOn(context, snapshot, hostId) : shareById(context.world, shareId).name;
  const pairs = exportPathPairs.map(({ exportPathPair: pair }) => ({
    path: pair.srcPath,
    restorePath: pair.dstPath,
  }));
  return recovering(context, /fileset/i, id, pairs, to);
};

export default definePart({
  queries: {
    filesetRequestStatus: pollRequest,
    shareFileset: shareView,
    nasFileset: shareView,
  },
  mutations: {
    createFilesetSnapshot: onCluster(
      'Fileset',
      'LinuxFileset',
      'WindowsFileset',
      'ShareFileset',
      'NAS_FILESET',
    ),
    filesetRecoverFiles: restoring(/fileset/i, 'local'),
    filesetRecoverFilesFromArchivalLocation: restoring(/fileset/i, 'archive'),
    filesetExportSnapshotFiles: exportFiles,
    filesetDownloadSnapshotFiles: preparing(/fileset/i, 'local'),
    filesetDownloadSnapshotFilesFromArchivalLocation: preparing(/fileset/i, 'archive'),
    downloadFilesetSnapshotFromLocation: download(/fileset$/i, 'replica'),
    downloadFilesetSnapshot: download(/fileset$/i, 'archive'),
  },
});
