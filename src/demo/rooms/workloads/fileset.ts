import { definePart, hierarchyView, pollRequest, workloadById, type Context } from '../../kit';
import { clusterNamed, connection, filtered, found, invalid, requires, stableUuid } from '../../kit';
import type { Filter, PageArguments, Resolver } from '../../kit';
import { onCluster } from '../../kit/backups';
import { hierarchyTests } from '../data-protection/hierarchy';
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

const SHARES = [
  ['/export/design', 'NFS'],
  ['/export/restores', 'NFS'],
  ['Scans', 'SMB'],
].map(([name = '', shareType]) => ({
  id: stableUuid('share', name),
  name,
  shareType,
  nasShareType: shareType,
  physicalPath: [{ name: 'nas-01.acme.example' }],
}));

const listShares: Resolver = (args: PageArguments & { filter?: Filter }, context) => {
  requires(context, 'VIEW_INVENTORY');
  const cluster = clusterNamed(context.world, 'london-01');
  const shares = SHARES.map((share) => ({ ...share, cluster }));
  return connection(filtered(shares, args.filter, hierarchyTests(context.world) as never), args);
};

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
  const to = hostId
    ? hostOn(context, snapshot, hostId)
    : found(
        SHARES.find((share) => share.id === shareId),
        'Share',
        shareId,
      ).name;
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
    nasShares: listShares,
    hostShares: listShares,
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
