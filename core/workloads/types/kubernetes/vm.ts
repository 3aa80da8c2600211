import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { Recovery } from '../../declaration/recovery';
import { clusterRequest } from '../../kit/cluster';
import { recoveryJob } from '../../kit/cluster-recovery';
import { chooseDestination } from '../../kit/destinations';
import { copyOf } from '../../kit/vms';
import type { VM_OPTIONS } from './index';
import {
  clusterFor,
  intoNamespace,
  listClusters,
  namespaceFor,
  namespacesOf,
  stampedName,
  validName,
  type PlaceOrder,
} from './places';

// Both take the snapshot's id. An export names its namespace, and a mount gives the id of one that exists.
const exportCopy = clusterRequest('exportK8sVirtualMachineSnapshot', 'CreateK8sVMExportJobInput!');
const mount = clusterRequest('startK8sVmMountJob', 'StartK8sVmMountJobInput!');
const unmount = clusterRequest('deleteK8sVmMount', 'DeleteK8sVmMountInput!');

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  { '... on KubernetesVirtualMachine': { k8sClusterUuid: str, namespaceName: str } },
);

async function surroundings(order: PlaceOrder) {
  const vm = await order.session.api.send(source, { fid: order.workload.id });
  const cluster = await clusterFor(order, vm?.k8sClusterUuid);
  return {
    cluster,
    own: vm?.namespaceName ?? order.workload.name,
    existing: await namespacesOf(order, cluster),
  };
}

const runStrategyOf = (powerOn: boolean) => (powerOn ? 'Always' : 'Halted');

export const recovery: Recovery<typeof VM_OPTIONS> = {
  export: {
    reserved: ['targetClusterId', 'targetNamespaceName', 'runStrategy'],
    hasOnlySchema: true,
    async plan(order) {
      const snapshot = await order.snapshot();
      const { powerOn = false } = order.inputs;
      const { cluster, own, existing } = await surroundings(order);
      const name = namespaceFor(order, own, snapshot);
      const review = intoNamespace(cluster, name, existing);
      const facts = { ...review.facts, Afterwards: powerOn ? 'Powered on' : 'Powered off' };
      const config = {
        targetClusterId: cluster.id,
        targetNamespaceName: name,
        runStrategy: runStrategyOf(powerOn),
      };
      return change(
        exportCopy,
        { input: { id: snapshot.id, config } },
        await recoveryJob(order, { ...review, facts }),
      );
    },
  },
  mount: {
    reserved: ['targetClusterId', 'targetNamespaceId', 'newVmName', 'newRunStrategy', 'shouldRemoveNetwork'],
    hasOnlySchema: true,
    async plan(order) {
      const { inputs, workload } = order;
      const snapshot = await order.snapshot();
      const name = validName('--name', inputs.name ?? stampedName(workload.name, snapshot));
      const { cluster, own, existing } = await surroundings(order);
      const namespace = chooseDestination('namespace', inputs.namespace ?? own, existing);
      const { powerOn, isIsolated, changeSpec } = copyOf({ workload, inputs: { ...inputs, name } }, snapshot);
      const config = {
        targetClusterId: cluster.id,
        targetNamespaceId: namespace.id,
        newVmName: name,
        newRunStrategy: runStrategyOf(powerOn),
        shouldRemoveNetwork: isIsolated,
      };
      const job = await recoveryJob(order, {
        facts: {
          'To cluster': cluster.name,
          Namespace: namespace.name,
          ...changeSpec.facts,
          Host: undefined,
        },
        warnings: [
          ...(changeSpec.warnings ?? []),
          'The API does not list this mount. Remove it in the console, or by its id with live-mount unmount-unlisted.',
        ],
      });
      return change(mount, { input: { id: snapshot.id, config } }, job);
    },
  },
  destinations: { toCluster: listClusters },
  unmountUnlisted: (id, force, changeSpec) =>
    change(unmount, { input: { id, shouldForce: force } }, changeSpec),
};
