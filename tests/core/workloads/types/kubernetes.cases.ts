import { stableUuid } from '../../../../src/demo/base/random';
import { switches } from '../recovery/cases';

const set = { word: 'k8s', target: 'checkout-namespace' };
const vm = { word: 'k8s-vm', target: 'kubevirt-01' };
const namespace = { word: 'k8s-namespace', target: 'storefront' };

const stamped = (name, { takenAt }) =>
  `${name}-${takenAt.slice(0, 16).replace(/[-:]/g, '').replace('T', '-')}`;

export default [
  {
    ...set,
    verb: 'restore',
    expected: ({ snapshot }) => ({
      root: 'restoreK8sProtectionSetSnapshot',
      input: { id: snapshot.id, jobConfig: {} },
      flags: { '--item carts --item orders': { jobConfig: { pvcNames: ['carts', 'orders'] } } },
    }),
  },
  {
    ...set,
    verb: 'export',
    expected: ({ snapshot, idOf }) => ({
      root: 'exportK8sProtectionSetSnapshot',
      input: {
        id: snapshot.id,
        jobConfig: { targetClusterId: idOf('k8s-prod'), targetNamespaceName: stamped('checkout', snapshot) },
      },
      flags: {
        '--item carts': { jobConfig: { pvcNames: ['carts'] } },
        '--namespace check': { jobConfig: { targetNamespaceName: 'check' } },
        '--to-cluster k8s-standby': { jobConfig: { targetClusterId: idOf('k8s-standby') } },
      },
    }),
  },
  {
    ...vm,
    verb: 'export',
    expected: ({ snapshot, idOf }) => ({
      root: 'exportK8sVirtualMachineSnapshot',
      input: {
        id: snapshot.id,
        config: {
          targetClusterId: idOf('k8s-prod'),
          targetNamespaceName: stamped('vms', snapshot),
          runStrategy: 'Halted',
        },
      },
      flags: {
        '--namespace check': { config: { targetNamespaceName: 'check' } },
        '--to-cluster k8s-standby': { config: { targetClusterId: idOf('k8s-standby') } },
        '--power-on': { config: { runStrategy: 'Always' } },
        '--no-power-on': {},
      },
    }),
  },
  {
    ...vm,
    verb: 'mount',
    expected({ snapshot, idOf }) {
      const place = (cluster, name) => ({
        targetClusterId: idOf(cluster),
        targetNamespaceId: stableUuid('namespace', idOf(cluster), name),
      });
      const copy = {
        newVmName: stamped('kubevirt-01', snapshot),
        newRunStrategy: 'Halted',
        shouldRemoveNetwork: false,
      };
      return {
        root: 'startK8sVmMountJob',
        input: { id: snapshot.id, config: { ...place('k8s-prod', 'vms'), ...copy } },
        flags: {
          '--name rescued': { config: { newVmName: 'rescued' } },
          '--to-cluster k8s-standby --namespace default': { config: place('k8s-standby', 'default') },
          ...switches(
            (isOn) => ({ config: { newRunStrategy: isOn ? 'Always' : 'Halted' } }),
            (shouldRemoveNetwork) => ({ config: { shouldRemoveNetwork } }),
          ),
        },
      };
    },
  },
  {
    ...namespace,
    verb: 'restore',
    expected: ({ snapshot, idOf }) => ({
      root: 'restoreK8sNamespace',
      input: {
        snapshotUuid: snapshot.id,
        targetClusterUuid: idOf('k8s-classic'),
        targetNamespaceName: 'storefront',
      },
    }),
  },
  {
    ...namespace,
    verb: 'export',
    expected: ({ snapshot, idOf }) => ({
      root: 'exportK8sNamespace',
      input: {
        snapshotUuid: snapshot.id,
        targetClusterUuid: idOf('k8s-classic'),
        targetNamespaceName: stamped('storefront', snapshot),
      },
      flags: {
        '--namespace check': { targetNamespaceName: 'check' },
        '--to-cluster k8s-classic-dr': { targetClusterUuid: idOf('k8s-classic-dr') },
      },
    }),
  },
];
