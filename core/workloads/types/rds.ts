import type { WorkloadType } from '../declaration/workload-type';
import { cloudType } from '../kit/cloud';

export default [
  {
    ...cloudType,
    objectType: 'AwsNativeRdsInstance',
    word: 'rds',
    segment: 'awsNativeRdsInstance',
    label: 'RDS instance',
    also: ['AWS_RDS_INSTANCE'],
    area: ['aws/rds', 'RDS instances'],
    slaType: 'AWS_RDS_OBJECT_TYPE',
  },
] satisfies WorkloadType[];
