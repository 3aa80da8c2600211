import type { WorkloadType } from '../../declaration/workload-type';
import { cloudType } from '../../kit/cloud';
import { recoveredBy } from '../../declaration/recovery';
import { instance, name, passwordFile, user } from '../../kit/options';

export const OPTIONS = { export: { name, instance, user, passwordFile } };

export default [
  {
    ...cloudType,
    objectType: 'AZURE_SQL_DATABASE_DB',
    word: 'azure-sql',
    segment: 'azure_sql/db/databases',
    label: 'Azure SQL DB',
    area: ['azure/sql_db', 'Azure SQL databases'],
    also: ['AZURE_NATIVE_SQL_DATABASE_DB', 'AzureSqlDatabase'],
    slaType: 'AZURE_SQL_DATABASE_OBJECT_TYPE',
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).database, [
      'workload export az-sql-loyalty --at 10m --yes',
    ]),
  },
  {
    ...cloudType,
    objectType: 'AZURE_SQL_MANAGED_INSTANCE_DB',
    word: 'azure-sql-mi',
    label: 'Azure SQL MI DB',
    area: ['azure/sql_mi', 'Azure SQL managed instances'],
    also: ['AZURE_NATIVE_SQL_MANAGED_INSTANCE_DB', 'AzureSqlManagedInstanceDatabase'],
    slaType: 'AZURE_SQL_MANAGED_INSTANCE_OBJECT_TYPE',
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).managedInstance, [
      'workload export az-mi-reports --at 10m --yes',
    ]),
  },
] satisfies WorkloadType[];
