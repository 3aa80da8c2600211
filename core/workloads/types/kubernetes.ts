import { str } from '#core/console/api/shape';
import type { WorkloadType } from '../declaration/workload-type';
import { clusterBackup } from '../kit/cluster';
import { ownFields } from '../declaration/fields';

export default [
  {
    objectType: 'K8S_PROTECTION_SET',
    word: 'k8s',
    label: 'Kubernetes set',
    area: ['kubernetes_v2', 'Kubernetes (v2)'],
    category: 'data_center',
    also: ['kubernetes'],
    slaType: 'K8S_OBJECT_TYPE',
    backup: clusterBackup('createK8sProtectionSetSnapshot', 'CreateK8sProtectionSetSnapshotInput!'),
    fields: ownFields({
      graphqlType: 'KubernetesProtectionSet',
      details: { rsType: str },
      read: (set) => ({ protectionSetType: set.rsType }),
    }),
  },
] satisfies WorkloadType[];
