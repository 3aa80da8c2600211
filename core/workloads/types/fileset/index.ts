import { str } from '#core/console/api/shape';
import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, pollByInput } from '../../kit/cluster';
import { host, path } from '../../kit/options';
import { recoveredBy } from '../../declaration/recovery';
import { ownFields } from '../../declaration/fields';

export const OPTIONS = { restore: {}, export: { host, path } };

const fileset = {
  category: 'data_center',
  slaType: 'FILESET_OBJECT_TYPE',
  backup: clusterBackup('createFilesetSnapshot', 'CreateFilesetSnapshotInput!'),
  poll: pollByInput('filesetRequestStatus', 'GetFilesetAsyncRequestStatusInput!'),
  files: async () => (await import('./files')).files,
  recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
    'workload export home-dirs --snapshot latest --host linux-02.acme.example --path /restored --yes --wait',
  ]),
  snapshotDownloads: async () => (await import('./downloads')).downloads,
} as const;

const onHost = (graphqlType: string) =>
  ownFields({
    graphqlType,
    hasRelicFlag: true,
    live: { host: { connectionStatus: { connectivity: str } } },
    read: (row) => ({ rbsStatus: row.host?.connectionStatus?.connectivity }),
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
  },
  {
    ...fileset,
    objectType: 'WindowsFileset',
    word: 'windows-fileset',
    anomalySegment: 'fileset',
    label: 'Windows fileset',
    area: ['hosts/windows', 'Windows filesets'],
    fields: onHost('WindowsFileset'),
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
