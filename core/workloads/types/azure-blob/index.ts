import type { WorkloadType } from '../../declaration/workload-type';
import { cloudType } from '../../kit/cloud';
import { recoveredBy } from '../../declaration/recovery';
import { account } from '../../kit/cloud-options';
import { item, name } from '../../kit/options';

export const OPTIONS = { restore: { item }, export: { name, account, item } };

export default [
  {
    ...cloudType,
    objectType: 'AZURE_STORAGE_ACCOUNT',
    word: 'azure-blob',
    label: 'Azure blob',
    area: ['azure/blob', 'Azure blob storage'],
    also: ['AzureNativeStorageAccount'],
    slaType: 'AZURE_BLOB_OBJECT_TYPE',
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload export acmeblobs --snapshot latest --name acmeblobscheck --yes',
    ]),
    hasObjectKeys: true,
  },
] satisfies WorkloadType[];
