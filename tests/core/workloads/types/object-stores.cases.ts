const s3 = (verb, needs, bucket, flags) => ({
  word: 's3',
  target: 'acme-assets',
  verb,
  needs,
  expected: ({ workload, snapshot, idOf }) => ({
    root: 'startRecoverS3SnapshotJob',
    input: {
      workloadId: workload.id,
      snapshotId: snapshot.id,
      destinationBucketArn: `arn:aws:s3:::${bucket}`,
      targetAwsAccountRubrikId: idOf('acme-prod'),
      shouldRecoverFullBucket: true,
      objectKeys: [],
    },
    flags: {
      '--item a,b --item c/': { shouldRecoverFullBucket: false, objectKeys: ['a,b', 'c/'] },
      ...flags(idOf),
    },
  }),
});

const blob = (verb, needs, own, flags) => ({
  word: 'azure-blob',
  target: 'acmeblobs',
  verb,
  needs,
  expected: ({ snapshot, idOf }) => ({
    root: 'startRecoverAzureNativeStorageAccountJob',
    input: { snapshotId: snapshot.id, tier: 'HOT', shouldRecoverFullStorageAccount: true, ...own },
    flags: { '--item a/b': { shouldRecoverFullStorageAccount: false, objectKeys: ['a/b'] }, ...flags(idOf) },
  }),
});

export default [
  s3('restore', '', 'acme-assets', () => ({})),
  s3('export', '--bucket acme-restores', 'acme-restores', (idOf) => ({
    '--bucket arn:aws-cn:s3:::other': { destinationBucketArn: 'arn:aws-cn:s3:::other' },
    '--account acme-dev': { targetAwsAccountRubrikId: idOf('acme-dev') },
  })),
  blob('restore', '', { shouldExportTags: false }, () => ({})),
  blob(
    'export',
    '--name copy',
    { name: 'copy', region: 'UK_SOUTH', resourceGroupName: 'rg-production', shouldExportTags: true },
    (idOf) => ({
      '--name other': { name: 'other' },
      '--account acme-corp': { destinationSubscriptionRubrikId: idOf('acme-corp') },
    }),
  ),
];
