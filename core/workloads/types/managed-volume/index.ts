import { usageError } from '#core/base/errors';
import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import type { WorkloadType } from '../../declaration/workload-type';
import { recoveredBy } from '../../declaration/recovery';
import { host, path } from '../../kit/options';
import { clusterBackup } from '../../kit/cluster';

export const OPTIONS = { mount: { host, path } };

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
    fields: { graphqlType: 'ManagedVolume', live: { managedVolumeType: str } },
    slaType: 'MANAGED_VOLUME_OBJECT_TYPE',
    async backup(order) {
      const { id, name } = order.workload;
      if ((await order.session.api.send(volumeKind, { fid: id }))?.managedVolumeType === 'ALWAYS_MOUNTED') {
        throw usageError(
          `${name} is always mounted, so it takes no on-demand backup.`,
          'Write to it with: rsctl managed-volume run',
        );
      }
      return takeSnapshot(order);
    },
    jobInfo: (id) => ({
      type: 'TAKE_MANAGED_VOLUME_ON_DEMAND_SNAPSHOT',
      additionalInfo: { takeManagedVolumeOnDemandSnapshotInfo: { managedVolumeFid: id } },
    }),
    files: async () => (await import('./files')).files,
    snapshotDownloads: async () => (await import('./downloads')).downloads,
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload mount pg-dumps --snapshot latest --yes --wait',
    ]),
    mountsTab: 'MANAGED_VOLUME_EXPORT',
    containers: { physical: 'ManagedVolume' },
  },
] satisfies WorkloadType[];
