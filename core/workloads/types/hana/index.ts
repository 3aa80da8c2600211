import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup } from '../../kit/cluster';
import { recoveredBy } from '../../declaration/recovery';
import { instance, overwrite, passwordFile } from '../../kit/options';

export const OPTIONS = { restore: { passwordFile }, export: { instance, overwrite, passwordFile } };

export const SYSTEM_OPTIONS = { restore: {} };

export default [
  {
    objectType: 'SapHanaDatabase',
    word: 'hana',
    label: 'SAP HANA DB',
    area: ['sap_hana', 'SAP HANA'],
    category: 'data_center',
    segment: 'sap_hana/DATABASES',
    also: ['sap-hana'],
    slaType: 'SAP_HANA_OBJECT_TYPE',
    backup: clusterBackup('createOnDemandSapHanaBackup', 'CreateOnDemandSapHanaBackupInput!'),
    jobInfo: (id) => ({
      type: 'SAP_HANA_DATABASE',
      additionalInfo: { sapHanaDatabaseInfo: { sapHanaDatabaseFid: id } },
    }),
    jobInfoCoversRecovery: true,
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload export HANA_PRD --snapshot latest --instance HANA_QAS --overwrite --yes',
    ]),
    snapshotDownloads: async () => (await import('./recovery')).downloads,
    containers: { physical: 'SapHanaSystem' },
  },
  {
    objectType: 'SAP_HANA_SYSTEM',
    word: 'hana-system',
    label: 'SAP HANA system',
    area: ['sap_hana/systems', 'SAP HANA systems'],
    category: 'data_center',
    slaType: 'SAP_HANA_OBJECT_TYPE',
    backup: clusterBackup(
      'createOnDemandSapHanaStorageSnapshot',
      'CreateOnDemandSapHanaStorageSnapshotInput!',
    ),
    jobInfo: (id) => ({
      type: 'SAP_HANA_SYSTEM',
      additionalInfo: { sapHanaSystemInfo: { sapHanaSystemFid: id } },
    }),
    jobInfoCoversRecovery: true,
    recovery: recoveredBy(SYSTEM_OPTIONS, async () => (await import('./recovery')).systemRecovery, [
      'workload restore hana-bw --snapshot latest --yes',
    ]),
  },
] satisfies WorkloadType[];
