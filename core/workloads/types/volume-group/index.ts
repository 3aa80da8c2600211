import type { WorkloadType } from '../../declaration/workload-type';
import { recoveredBy } from '../../declaration/recovery';
import { host, item, path } from '../../kit/options';
import { clusterBackup, nestedConfig } from '../../kit/cluster';

export const OPTIONS = { mount: { host, path, item } };

const volumeGroup = {
  category: 'data_center',
  slaType: 'VOLUME_GROUP_OBJECT_TYPE',
  outsideHierarchy: true,
  backup: clusterBackup(
    'createOnDemandVolumeGroupBackup',
    'CreateOnDemandVolumeGroupBackupInput!',
    nestedConfig,
  ),
  files: async () => (await import('./files')).files,
  snapshotDownloads: async () => (await import('./downloads')).downloads,
  recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
    'workload mount win-volumes --snapshot latest --host win-01.acme.example --item D: --yes --wait',
  ]),
} as const;

export default [
  {
    ...volumeGroup,
    objectType: 'VolumeGroup',
    word: 'volume-group',
    label: 'Volume group',
    area: ['volume_groups', 'Windows volume groups'],
    includes: ['WindowsVolumeGroup'],
  },
  {
    ...volumeGroup,
    objectType: 'WindowsVolumeGroup',
    word: 'windows-volume-group',
    label: 'Windows volumes',
    area: ['volume_groups', 'Windows volume groups'],
  },
] satisfies WorkloadType[];
