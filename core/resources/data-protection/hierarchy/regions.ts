import { usageError } from '#core/base/errors';
import { defineList, named, num, pagedQuery, type NodeOf } from '#core/model';
import { realSla } from '#core/workloads/workload';
import { HIERARCHY } from './browse';

const regionsOfAccount = pagedQuery(
  'awsNativeAccount',
  { awsNativeAccountRubrikId: 'UUID!', awsNativeProtectionFeature: 'AwsNativeProtectionFeature!' },
  {
    ...named,
    effectiveSlaDomain: named,
    ec2InstanceCount: num,
    ebsVolumeCount: num,
    rdsInstanceCount: num,
    s3BucketCount: num,
    dynamoDbTableCount: num,
  },
  { inside: { field: 'awsRegions', arguments: [] } },
);

export const regions = defineList<NodeOf<typeof regionsOfAccount>>()({
  summary: 'List the regions of an AWS account, and what each holds',
  examples: ['hierarchy regions acme-aws-prod'],
  access: 'inventory',
  filters: {
    account: { type: 'reference', to: HIERARCHY, required: true, positional: true, help: 'The account' },
  },
  list({ api }, { filters: { account } }) {
    if (account.row.objectType !== 'AwsNativeAccount')
      throw usageError(`${account.name} is not an AWS account.`, 'See them with: rsctl hierarchy list aws');
    return api.pages(regionsOfAccount, {
      awsNativeAccountRubrikId: account.id,
      awsNativeProtectionFeature: 'EC2',
    });
  },
  fields: {
    id: (one) => one.id,
    name: (one) => one.name,
    instances: { kind: 'number', label: 'EC2', value: (one) => one.ec2InstanceCount },
    volumes: { kind: 'number', label: 'EBS', value: (one) => one.ebsVolumeCount },
    databases: { kind: 'number', label: 'RDS', value: (one) => one.rdsInstanceCount },
    buckets: { kind: 'number', label: 'S3', value: (one) => one.s3BucketCount },
    tables: { kind: 'number', label: 'DynamoDB', value: (one) => one.dynamoDbTableCount },
    sla: (one) => realSla(one.effectiveSlaDomain)?.name,
  },
  columns: ['name', 'instances', 'volumes', 'databases', 'buckets', 'tables', 'sla'],
});
