import type { WorkloadType } from '../declaration/workload-type';
import { clusterBackup } from '../kit/cluster';

export default [
  {
    objectType: 'ManagedVolume',
    word: 'managed-volume',
    label: 'Managed volume',
    category: 'data_center',
    segment: 'managedVolumes/SLA_BASED',
    slaType: 'MANAGED_VOLUME_OBJECT_TYPE',
    backup: clusterBackup(
      'takeManagedVolumeOnDemandSnapshot',
      'TakeManagedVolumeOnDemandSnapshotInput!',
      (slaId) => ({
        retentionConfig: { slaId },
      }),
    ),
    jobInfo: (id) => ({
      type: 'TAKE_MANAGED_VOLUME_ON_DEMAND_SNAPSHOT',
      additionalInfo: { takeManagedVolumeOnDemandSnapshotInfo: { managedVolumeFid: id } },
    }),
    containers: { physical: 'ManagedVolume' },
  },
] satisfies WorkloadType[];
