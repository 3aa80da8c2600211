import { stableUuid } from '#demo/kit';

const repository = (word, target, own) => ({
  word,
  target,
  verb: 'export',
  expected: ({ workload, snapshot, copyName }) => ({
    root: 'recoverDevOpsRepository',
    input: {
      repositoryId: workload.id,
      snapshotId: snapshot.id,
      repositoryName: copyName.toLowerCase(),
      orgId: stableUuid('devops organization'),
      includePipelines: false,
      ...own,
    },
    flags: { '--name other': { repositoryName: 'other' } },
  }),
});

export default [
  repository('github', 'storefront-repo', { repoType: 'GITHUB' }),
  repository('azure-devops', 'platform-repo', {
    repoType: 'AZURE_DEVOPS',
    devopsTypeRestoreConfig: { azureDevopsRecoveryConfig: { projectId: stableUuid('devops project') } },
  }),
  {
    word: 'glue-iceberg-table',
    target: 'glue-clicks',
    verb: 'restore',
    expected: ({ workload, snapshot }) => ({
      root: 'recoverGlueIcebergTableSnapshot',
      input: { sourceTableId: workload.id, snapshotId: snapshot.id, inPlace: {} },
      flags: { '--branch check': { inPlace: { branchName: 'check' } } },
    }),
  },
];
