import { containersOf } from '../../estate/containers';
import { NO_SLA } from '../../estate/workloads';
import { connection, definePart, found, requires, slaView, stableUuid, type PageArguments } from '../../kit';

export default definePart({
  queries: {
    awsNativeAccount({ awsNativeAccountRubrikId: id }: { awsNativeAccountRubrikId: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      const { workloads } = found(containersOf(context.world).byId.get(id), 'Account', id);
      const count = (type: RegExp) => workloads.filter(({ objectType }) => type.test(objectType)).length;
      const region = {
        id: stableUuid('region', id),
        name: 'eu-west-2',
        effectiveSlaDomain: () => slaView(context, NO_SLA),
        ec2InstanceCount: count(/ec2/i),
        ebsVolumeCount: count(/ebs/i),
        rdsInstanceCount: count(/rds/i),
        s3BucketCount: count(/s3/i),
        dynamoDbTableCount: count(/dynamo/i),
      };
      return { awsRegions: (args: PageArguments) => connection([region], args, (one) => one) };
    },
  },
});
