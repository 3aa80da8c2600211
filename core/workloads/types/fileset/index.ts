import { str } from '#core/console/api/shape';
import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, pollByInput } from '../../kit/cluster';
import { ownFields } from '../../declaration/fields';

const fileset = {
  category: 'data_center',
  slaType: 'FILESET_OBJECT_TYPE',
  backup: clusterBackup('createFilesetSnapshot', 'CreateFilesetSnapshotInput!'),
  poll: pollByInput('filesetRequestStatus', 'GetFilesetAsyncRequestStatusInput!'),
  files: async () => (await import('./files')).files,
} as const;

const snapshotDownloads = async () => (await import('./downloads')).downloads;

const onHost = (graphqlType: string) =>
  ownFields({
    graphqlType,
    hasRelicFlag: true,
    live: { host: { connectionStatus: { connectivity: str } } },
    read: ({ host }) => ({ rbsStatus: host?.connectionStatus?.connectivity }),
  });

export default [
  {
    ...fileset,
    objectType: 'Fileset',
    word: 'fileset',
    anomalySegment: 'fileset',
    label: 'Fileset',
    includes: ['LinuxFileset', 'WindowsFileset', 'ShareFileset', 'NAS_FILESET'],
    containers: {
      logical: 'WindowsCluster',
      physical: 'FailoverClusterApp FilesetTemplate HostFailoverCluster HostShare PhysicalHost',
    },
    snapshotDownloads,
  },
  {
    ...fileset,
    objectType: 'LinuxFileset',
    word: 'linux-fileset',
    anomalySegment: 'fileset',
    label: 'Linux fileset',
    also: ['Linux & Unix Fileset'],
    area: ['hosts/unix_like', 'Linux and Unix filesets'],
    fields: onHost('LinuxFileset'),
    snapshotDownloads,
  },
  {
    ...fileset,
    objectType: 'WindowsFileset',
    word: 'windows-fileset',
    anomalySegment: 'fileset',
    label: 'Windows fileset',
    area: ['hosts/windows', 'Windows filesets'],
    fields: onHost('WindowsFileset'),
    snapshotDownloads,
  },
  {
    ...fileset,
    objectType: 'ShareFileset',
    word: 'share-fileset',
    segment: 'ShareFileset',
    anomalySegment: 'fileset',
    label: 'Share fileset',
    area: ['nas', 'NAS'],
    fields: { graphqlType: 'ShareFileset', hasRelicFlag: true },
    snapshotDownloads,
  },
  {
    ...fileset,
    objectType: 'NAS_FILESET',
    word: 'nas',
    anomalySegment: 'fileset',
    label: 'NAS fileset',
    area: ['nas', 'NAS'],
    slaType: 'NAS_OBJECT_TYPE',
    containers: { logical: 'NasNamespace NasShare NasSystem NasVolume' },
  },
] satisfies WorkloadType[];
