import type { WorkloadType } from '../../declaration/workload-type';

export default [
  {
    objectType: 'OPENSTACK_VIRTUAL_MACHINE',
    word: 'openstack',
    label: 'OpenStack VM',
    area: ['openstack', 'OpenStack'],
    category: 'data_center',
    outsideHierarchy: true,
    files: async () => (await import('./files')).files,
    snapshotDownloads: async () => (await import('./files')).downloads,
  },
] satisfies WorkloadType[];
