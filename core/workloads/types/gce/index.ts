import type { WorkloadType } from '../../declaration/workload-type';
import { cloudType } from '../../kit/cloud';
import { recoveredBy } from '../../declaration/recovery';
import { CLOUD_VM } from '../../kit/options';

export default [
  {
    ...cloudType,
    objectType: 'GcpNativeGCEInstance',
    word: 'gce',
    segment: 'gcpNativeGceInstance',
    label: 'GCE instance',
    area: ['gcp', 'GCP'],
    slaType: 'GCP_OBJECT_TYPE',
    fields: { graphqlType: 'GcpNativeGceInstance', hasRelicFlag: true },
    containers: { logical: 'GcpNativeProject' },
    recovery: recoveredBy(CLOUD_VM, async () => (await import('./recovery')).recovery),
    files: 'to-cloud-storage',
  },
] satisfies WorkloadType[];
