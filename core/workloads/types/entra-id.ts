import type { WorkloadType } from '../declaration/workload-type';
import { taskchainBackup } from '../kit/taskchains';

export default [
  {
    objectType: 'AZURE_AD_DIRECTORY',
    word: 'entra-id',
    label: 'Entra ID',
    area: ['azure_ad', 'Entra ID'],
    category: 'identity',
    segment: 'azure_ad',
    also: ['EntraIDDomain', 'azure-ad'],
    slaType: 'AZURE_AD_OBJECT_TYPE',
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
