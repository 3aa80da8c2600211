import type { WorkloadType } from '../declaration/workload-type';
import { clusterBackup } from '../kit/cluster';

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
    containers: { physical: 'SapHanaSystem' },
  },
] satisfies WorkloadType[];
