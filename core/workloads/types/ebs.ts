import type { WorkloadType } from '../declaration/workload-type';
import { cloudType } from '../kit/cloud';

export default [
  {
    ...cloudType,
    objectType: 'AwsNativeEbsVolume',
    word: 'ebs',
    segment: 'AwsNativeEbsVolume',
    label: 'EBS volume',
    area: ['aws/ebs', 'EBS volumes'],
    also: ['AWS_EBS_VOLUME', 'awsEbs'],
    slaType: 'AWS_EC2_EBS_OBJECT_TYPE',
    files: 'to-cloud-storage',
  },
] satisfies WorkloadType[];
