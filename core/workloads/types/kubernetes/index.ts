import { str } from '#core/console/api/shape';
import type { WorkloadType } from '../../declaration/workload-type';
import { ownFields } from '../../declaration/fields';
import { recoveredBy } from '../../declaration/recovery';
import { clusterBackup } from '../../kit/cluster';
import { destination, item, name, network, powerOn } from '../../kit/options';
import { taskchainBackup } from '../../kit/taskchains';

export const PLACE = {
  toCluster: destination('toCluster', 'The cluster to put it on (default: its own)'),
  namespace: { type: 'text', isPlace: true, help: 'The namespace to put it in' },
} as const;

export const SET_OPTIONS = { restore: { item }, export: { ...PLACE, item } };
export const VM_OPTIONS = { export: { ...PLACE, powerOn }, mount: { ...PLACE, name, powerOn, network } };
export const NAMESPACE_OPTIONS = { restore: {}, export: PLACE };

const area = ['kubernetes_v2', 'Kubernetes (v2)'] as const;

export default [
  {
    objectType: 'K8S_PROTECTION_SET',
    word: 'k8s',
    label: 'Kubernetes set',
    area,
    category: 'data_center',
    also: ['kubernetes'],
    slaType: 'K8S_OBJECT_TYPE',
    backup: clusterBackup('createK8sProtectionSetSnapshot', 'CreateK8sProtectionSetSnapshotInput!'),
    fields: ownFields({
      graphqlType: 'KubernetesProtectionSet',
      details: { rsType: str },
      read: (set) => ({ protectionSetType: set.rsType }),
    }),
    recovery: recoveredBy(SET_OPTIONS, async () => (await import('./set')).recovery, [
      'workload export checkout-namespace --snapshot latest --to-cluster k8s-standby --yes',
    ]),
    files: async () => (await import('./set')).files,
    snapshotDownloads: async () => (await import('./set')).downloads,
  },
  {
    objectType: 'K8S_VIRTUAL_MACHINE',
    word: 'k8s-vm',
    label: 'Kubernetes VM',
    area,
    category: 'data_center',
    recovery: recoveredBy(VM_OPTIONS, async () => (await import('./vm')).recovery, [
      'workload mount kubevirt-01 --snapshot latest --namespace default --yes',
    ]),
  },
  {
    objectType: 'KuprNamespace',
    word: 'k8s-namespace',
    label: 'Kubernetes namespace',
    area: ['kubernetes', 'Kubernetes (v1)'],
    category: 'data_center',
    segment: 'kubernetes/K8Namespace',
    backup: taskchainBackup(
      'createK8sNamespaceSnapshots',
      'CreateK8sNamespaceSnapshotsInput!',
      (namespaceId, onDemandSnapshotSlaId) => ({ snapshotInput: [{ namespaceId, onDemandSnapshotSlaId }] }),
    ),
    recovery: recoveredBy(NAMESPACE_OPTIONS, async () => (await import('./namespace')).recovery, [
      'workload restore storefront --snapshot latest --yes',
    ]),
  },
] satisfies WorkloadType[];
