import type { WorkloadType } from '../../declaration/workload-type';
import { taskchainBackup } from '../../kit/taskchains';
import { recoveredBy } from '../../declaration/recovery';
import { item, overwrite, passwordFile } from '../../kit/options';

export const OPTIONS = { restore: { item, passwordFile, overwrite } };

export default [
  {
    objectType: 'AZURE_AD_DIRECTORY',
    word: 'entra-id',
    label: 'Entra ID',
    area: ['azure_ad', 'Entra ID'],
    also: ['EntraIDDomain', 'azure-ad'],
    category: 'identity',
    segment: 'azure_ad',
    slaType: 'AZURE_AD_OBJECT_TYPE',
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload restore "Acme Entra ID" --snapshot latest --item group:Finance --yes --wait',
    ]),
    backup: taskchainBackup(
      'backupAzureAdDirectory',
      'BackupAzureAdDirectoryInput!',
      (id, snapshotRetentionSlaId) => ({
        workloadFids: [id],
        snapshotRetentionSlaId,
      }),
    ),
  },
] satisfies WorkloadType[];
