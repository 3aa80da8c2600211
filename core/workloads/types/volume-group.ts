import type { WorkloadType } from '../declaration/workload-type';
import { clusterBackup, nestedConfig } from '../kit/cluster';

const volumeGroup = {
  category: 'data_center',
  slaType: 'VOLUME_GROUP_OBJECT_TYPE',
  outsideHierarchy: true,
  backup: clusterBackup(
    'createOnDemandVolumeGroupBackup',
    'CreateOnDemandVolumeGroupBackupInput!',
    nestedConfig,
  ),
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
