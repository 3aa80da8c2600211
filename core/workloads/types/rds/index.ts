import type { WorkloadType } from '../../declaration/workload-type';
import { cloudType } from '../../kit/cloud';
import { recoveredBy } from '../../declaration/recovery';
import { account, region, sizeClass } from '../../kit/cloud-options';
import { name } from '../../kit/options';

export const OPTIONS = { export: { name, account, region, class: sizeClass } };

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
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload export rds-accounts --at 10m --name rds-accounts-check --yes',
    ]),
  },
] satisfies WorkloadType[];
