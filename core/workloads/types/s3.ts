import type { WorkloadType } from '../declaration/workload-type';
import { cloudType } from '../kit/cloud';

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
  },
] satisfies WorkloadType[];
