import { usageError } from '#core/base/errors';
import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import type { WorkloadType } from '../declaration/workload-type';
import { clusterBackup } from '../kit/cluster';

const volumeKind = query('managedVolume', { fid: 'UUID!' }, { managedVolumeType: str });

const takeSnapshot = clusterBackup(
  'takeManagedVolumeOnDemandSnapshot',
  'TakeManagedVolumeOnDemandSnapshotInput!',
  (slaId) => ({ retentionConfig: { slaId } }),
);

export default [
  {
    objectType: 'ManagedVolume',
    word: 'managed-volume',
    label: 'Managed volume',
    also: ['SlaManagedVolume'],
    category: 'data_center',
    segment: 'managedVolumes/SLA_BASED',
    slaType: 'MANAGED_VOLUME_OBJECT_TYPE',
    async backup(order) {
      const { id, name } = order.workload;
      if ((await order.session.api.send(volumeKind, { fid: id }))?.managedVolumeType === 'ALWAYS_MOUNTED') {
        throw usageError(
          `${name} is always mounted, so it takes no on-demand backup.`,
          'Whatever writes to it begins and ends its snapshots.',
        );
      }
      return takeSnapshot(order);
    },
    jobInfo: (id) => ({
      type: 'TAKE_MANAGED_VOLUME_ON_DEMAND_SNAPSHOT',
      additionalInfo: { takeManagedVolumeOnDemandSnapshotInfo: { managedVolumeFid: id } },
    }),
    containers: { physical: 'ManagedVolume' },
  },
] satisfies WorkloadType[];
