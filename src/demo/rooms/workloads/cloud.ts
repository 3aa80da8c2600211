import { definePart, invalid, requires, startJob } from '../../kit';
import { backUpEach, slaFor, type SlaId } from '../../kit/backups';
import { snapshotHolding } from '../../kit/file-recovery';

interface CloudInput {
  snapshotId: string;
  filePaths: string[];
  fileRecoveryLocationDetails: { cloudDownloadLocationDetails?: { downloadLocation: string } };
}

export default definePart({
  mutations: {
    takeOnDemandSnapshot({ input }: { input: { workloadIds: string[]; slaId?: SlaId } }, context) {
      const sla = slaFor(context, input.slaId);
      const { started, refused } = backUpEach(context, input.workloadIds, () => sla);
      return {
        taskchainUuids: started.map(({ id, job }) => ({ workloadId: id, taskchainUuid: job.id })),
        errors: refused.map(({ id, error }) => ({ workloadId: id, error })),
      };
    },
    cloudNativeDownloadFiles({ input }: { input: CloudInput }, context) {
      requires(context, 'DOWNLOAD');
      const { workload } = snapshotHolding(context, /Native/, input.snapshotId, input.filePaths);
      const bucket = input.fileRecoveryLocationDetails.cloudDownloadLocationDetails?.downloadLocation;
      if (!bucket) throw invalid('A download location is required');
      const what = `copy of ${input.filePaths.join(', ')} from ${workload.name} to ${bucket}`;
      return { taskchainId: startJob(context, { type: 'Recovery', workload, what }).id };
    },
  },
});
