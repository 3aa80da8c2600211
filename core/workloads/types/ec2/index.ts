import type { WorkloadType } from '../../declaration/workload-type';
import { cloudType, exocomputeFields } from '../../kit/cloud';
import { recoveredBy } from '../../declaration/recovery';
import { CLOUD_VM } from '../../kit/options';

export default [
  {
    ...cloudType,
    objectType: 'AwsNativeEc2Instance',
    word: 'ec2',
    segment: 'awsNativeEc2Instance',
    label: 'AWS EC2 instance',
    area: ['aws/ec2', 'EC2 instances'],
    also: ['awsEc2'],
    slaType: 'AWS_EC2_EBS_OBJECT_TYPE',
    fields: exocomputeFields('AwsNativeEc2Instance'),
    recovery: recoveredBy(CLOUD_VM, async () => (await import('./recovery')).recovery, [
      'workload mount api-prod --snapshot latest --instance api-stopped --yes',
    ]),
    files: 'to-cloud-storage',
  },
] satisfies WorkloadType[];
