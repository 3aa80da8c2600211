import { addWorkload, createRandom, definePart, invalid, requires, stableUuid } from '../../kit';
import { backUpAll, backUpEach, slaFor, type SlaId } from '../../kit/backups';
import { cloudSnapshot, startCopy, startRecovery } from '../../kit/cloud';

const GLUE = 'GLUE_ICEBERG_TABLE';

const ORGANIZATION = {
  orgId: stableUuid('devops organization'),
  orgName: 'acme',
  projectId: stableUuid('devops project'),
  projectName: 'Platform',
};

interface RepositoryRecovery {
  repositoryId: string;
  snapshotId: string;
  repositoryName: string;
  repoType: string;
  devopsTypeRestoreConfig?: object;
}

interface TableRecovery {
  sourceTableId: string;
  snapshotId: string;
  inPlace?: { branchName?: string };
}

export default definePart({
  seed(world) {
    const random = createRandom(world.seed, 'devops');
    addWorkload(world, { name: 'storefront-repo', objectType: 'GITHUB_REPOSITORY' }, random);
    addWorkload(world, { name: 'glue-clicks', objectType: GLUE }, random);
  },
  fields: { workload: ({ objectType }) => objectType.endsWith('_REPOSITORY') && ORGANIZATION },
  mutations: {
    backupDevOpsRepository({ input }: { input: { repositoryId: string; retentionSlaId?: SlaId } }, context) {
      const sla = slaFor(context, input.retentionSlaId);
      const { started, refused } = backUpEach(context, [input.repositoryId], () => sla);
      return { taskchainId: started[0]?.job.id ?? '', errorMessage: refused[0]?.error ?? '' };
    },
    recoverDevOpsRepository({ input }: { input: RepositoryRecovery }, context) {
      requires(context, 'EXPORT');
      const { workload } = cloudSnapshot(
        context,
        `${input.repoType}_REPOSITORY`,
        input.snapshotId,
        input.repositoryId,
      );
      if (input.repoType === 'AZURE_DEVOPS' && !input.devopsTypeRestoreConfig)
        throw invalid('A project is required');
      const { jobId, error } = startCopy(context, workload, input.repositoryName);
      return { taskchainId: jobId, errorMessage: error };
    },
    createOnDemandGlueIcebergTableBackup: (
      { input }: { input: { sourceTableId: string; retentionSlaId?: SlaId } },
      context,
    ) => ({
      taskchainUuid: backUpAll(context, [GLUE], [input.sourceTableId], input.retentionSlaId)[0]?.id,
    }),
    recoverGlueIcebergTableSnapshot({ input }: { input: TableRecovery }, context) {
      requires(context, 'RESTORE');
      if (!input.inPlace) throw invalid('Only in-place recovery is supported');
      const { workload } = cloudSnapshot(context, GLUE, input.snapshotId, input.sourceTableId);
      const what = `recovery of ${workload.name} to the branch ${input.inPlace.branchName ?? 'main'}`;
      return { taskchainUuid: startRecovery(context, workload, what).jobId };
    },
  },
});
