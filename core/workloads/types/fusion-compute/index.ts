import { recoveredBy } from '../../declaration/recovery';
import type { WorkloadType } from '../../declaration/workload-type';
import { clusterBackup, pollByInput } from '../../kit/cluster';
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
    poll: pollByInput('fusionComputeVmRequestStatus', 'FusionComputeVmRequestStatusInput!'),
    recovery: recoveredBy(OPTIONS, async () => (await import('./recovery')).recovery, [
      'workload mount fc-billing-01 --snapshot latest --host cna-lon-01 --yes',
    ]),
    files: async () => (await import('./files')).files,
    snapshotDownloads: async () => (await import('./files')).downloads,
  },
] satisfies WorkloadType[];
