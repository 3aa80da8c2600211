import type { WorkloadType } from '../../declaration/workload-type';
import { cloudType } from '../../kit/cloud';
import { recoveredBy } from '../../declaration/recovery';
import { account } from '../../kit/cloud-options';
import { item } from '../../kit/options';

const bucket = { type: 'text', isPlace: true, help: 'The bucket to write to: its name or ARN' } as const;

export const OPTIONS = { restore: { item }, export: { bucket, account, item } };

export default [
  {
    ...cloudType,
    objectType: 'AWS_NATIVE_S3_BUCKET',
    word: 's3',
    segment: 'awsNativeS3Bucket',
    label: 'S3 bucket',
    also: ['AWS_S3_BUCKET'],
    area: ['aws/s3', 'S3 buckets'],
    slaType: 'AWS_S3_OBJECT_TYPE',
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore acme-assets --snapshot latest --item images/logo.png --yes',
    ]),
    hasObjectKeys: true,
  },
] satisfies WorkloadType[];
