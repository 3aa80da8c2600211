import { clusterBackup, nestedConfig, pollByInput } from '../kit/cluster';
import type { WorkloadType } from '../declaration/workload-type';

const fileset = {
  category: 'data_center',
  slaType: 'FILESET_OBJECT_TYPE',
  backup: clusterBackup('createFilesetSnapshot', 'CreateFilesetSnapshotInput!'),
  poll: pollByInput('filesetRequestStatus', 'GetFilesetAsyncRequestStatusInput!'),
} as const;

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

export const HOST_WORKLOADS: WorkloadType[] = [
  {
    ...fileset,
    objectType: 'Fileset',
    word: 'fileset',
    label: 'Fileset',
    includes: ['LinuxFileset', 'WindowsFileset', 'ShareFileset', 'NAS_FILESET'],
  },
  { ...fileset, objectType: 'LinuxFileset', word: 'linux-fileset', label: 'Linux fileset' },
  { ...fileset, objectType: 'WindowsFileset', word: 'windows-fileset', label: 'Windows fileset' },
  { ...fileset, objectType: 'ShareFileset', word: 'share-fileset', label: 'Share fileset' },
  { ...fileset, objectType: 'NAS_FILESET', word: 'nas', label: 'NAS fileset', slaType: 'NAS_OBJECT_TYPE' },
  {
    ...volumeGroup,
    objectType: 'VolumeGroup',
    word: 'volume-group',
    label: 'Volume group',
    includes: ['WindowsVolumeGroup'],
  },
  {
    ...volumeGroup,
    objectType: 'WindowsVolumeGroup',
    word: 'windows-volume-group',
    label: 'Windows volumes',
  },
  {
    objectType: 'ManagedVolume',
    word: 'managed-volume',
    label: 'Managed volume',
    category: 'data_center',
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
  },
  {
    objectType: 'ACTIVE_DIRECTORY_DOMAIN_CONTROLLER',
    word: 'ad',
    label: 'Domain controller',
    category: 'identity',
    also: ['active-directory'],
    slaType: 'ACTIVE_DIRECTORY_OBJECT_TYPE',
    backup: clusterBackup('createDomainControllerSnapshot', 'CreateDomainControllerSnapshotInput!'),
  },
];
