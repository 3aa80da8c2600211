import { recoveredBy } from '../../declaration/recovery';
import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup } from '../../kit/cluster';
import { datastore, host, name, powerOn, VM_COPY } from '../../kit/options';

export const OPTIONS = { export: { name, host, datastore, powerOn }, mount: VM_COPY };

export default [
  {
    objectType: 'FUSION_COMPUTE_VIRTUAL_MACHINE',
    word: 'fusion-compute',
    label: 'FusionCompute VM',
    category: 'data_center',
    containers: { physical: 'FusionComputeCluster FusionComputeHost FusionComputeSite FusionComputeVrm' },
    backup: clusterBackup('createFusionComputeVmBackup', 'CreateFusionComputeVmBackupInput!'),
    // Its status query takes only a UUID, which a cluster's request id need not be, so jobs are followed by events.
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload mount fc-billing-01 --snapshot latest --host cna-lon-01 --yes',
    ]),
    files: async () => (await import('./files')).files,
    snapshotDownloads: async () => (await import('./files')).downloads,
  },
] satisfies WorkloadType[];
