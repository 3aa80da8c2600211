import { definePart, hierarchyView, pollRequest, workloadById, type Context } from '../../kit';
import { onCluster } from '../../kit/backups';
import { preparing, restoring } from '../../kit/file-recovery';
import { download } from '../data-protection/snapshot-changes';

const shareView = ({ fid }: { fid: string }, context: Context) => ({
  ...hierarchyView(context, workloadById(context.world, fid)),
  shareType: 'NFS',
  nasShare: { shareType: 'NFS' },
});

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
    filesetRecoverFiles: restoring(/fileset/i),
    filesetDownloadSnapshotFiles: preparing(/fileset/i),
    downloadFilesetSnapshotFromLocation: download(/Fileset$/, 'replica'),
    downloadFilesetSnapshot: download(/Fileset$/, 'archive'),
  },
});
