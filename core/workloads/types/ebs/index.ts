import type { WorkloadType } from '../../declaration/workload-type';
import { cloudType } from '../../kit/cloud';
import { recoveredBy } from '../../declaration/recovery';
import { CLOUD_DISK } from '../../kit/cloud-options';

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
    recovery: recoveredBy(CLOUD_DISK, async () => (await import('./recovery')).recovery, [
      'workload restore ebs-uploads --snapshot latest --yes',
    ]),
    files: 'to-cloud-storage',
  },
] satisfies WorkloadType[];
