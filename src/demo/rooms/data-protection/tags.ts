import { tagsOf } from '../../estate/containers';
import { kindOf } from '../../estate/kinds';
import { keyedTagsOf } from '../../estate/tags';
import { definePart } from '../../kit';

/** The types whose tags come from their cloud, by interface. The others have the console's own. */
const CLOUD_TYPES = Object.entries({
  AwsNativeHierarchyObject: [
    'AwsNativeDynamoDbTable',
    'AwsNativeEbsVolume',
    'AwsNativeEc2Instance',
    'AwsNativeRdsInstance',
    'AwsNativeS3Bucket',
    'GlueIcebergTable',
  ],
  AzureNativeHierarchyObjectType: [
    'AzureNativeManagedDisk',
    'AzureNativeVirtualMachine',
    'AzureStorageAccount',
  ],
  GcpNativeHierarchyObject: ['GcpCloudSqlInstance', 'GcpNativeDisk', 'GcpNativeGceInstance'],
});

export default definePart({
  fields: {
    workload(workload, { world }) {
      const { typename = '', interfaces } = kindOf(workload);
      const cloud = CLOUD_TYPES.find(([, types]) => types.includes(typename))?.[0];
      const native = () => (cloud ? keyedTagsOf(workload) : []);
      return {
        ...(cloud && { __implements: [...interfaces, cloud] }),
        allTags: () => (cloud ? [] : keyedTagsOf(workload)),
        tags: native,
        labels: native,
        vsphereTagPath: () =>
          tagsOf(world, workload).map(({ id, name, objectType }) => ({ fid: id, name, objectType })),
      };
    },
  },
});
