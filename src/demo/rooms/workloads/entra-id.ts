import { definePart } from '../../kit';
import { backUpAll, jobReplyOf, type SlaId } from '../../kit/backups';

export default definePart({
  mutations: {
    backupAzureAdDirectory: (
      { input }: { input: { workloadFids: string[]; snapshotRetentionSlaId?: SlaId } },
      context,
    ) =>
      backUpAll(context, ['AZURE_AD_DIRECTORY'], input.workloadFids, input.snapshotRetentionSlaId).map(
        jobReplyOf,
      ),
  },
});
