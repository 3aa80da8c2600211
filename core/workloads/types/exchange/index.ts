import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, nestedConfig } from '../../kit/cluster';
import { recoveredBy } from '../../declaration/recovery';
import { host } from '../../kit/options';

export const OPTIONS = { mount: { host } };

export default [
  {
    objectType: 'ExchangeDatabase',
    word: 'exchange',
    label: 'Exchange DB',
    area: ['exchange', 'Microsoft Exchange'],
    category: 'data_center',
    slaType: 'EXCHANGE_OBJECT_TYPE',
    backup: clusterBackup(
      'createOnDemandExchangeBackup',
      'CreateOnDemandExchangeDatabaseBackupInput!',
      nestedConfig,
    ),
    fields: { graphqlType: 'ExchangeDatabase', hasRelicFlag: true },
    containers: { physical: 'ExchangeHost' },
    snapshotDownloads: async () => (await import('./downloads')).downloads,
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery),
  },
] satisfies WorkloadType[];
