import { RsctlError } from '#core/base/errors';
import { mutation, pagedQuery, query, trustingEmpty } from '#core/console/api/operation';
import { named, str, type Data } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import type { DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import { identified } from '../../kit/destinations';
import type { NAMESPACE_OPTIONS } from './index';
import { intoNamespace, namespaceFor, OVERWRITES_RESOURCES } from './places';

const started = { taskchainId: str };
const restore = mutation('restoreK8sNamespace', { input: 'RestoreK8sNamespaceInput!' }, started);
const exportCopy = mutation('exportK8sNamespace', { input: 'ExportK8sNamespaceInput!' }, started);

const source = query('k8sNamespace', { fid: 'UUID!' }, { k8sClusterId: str, namespaceName: str });
const clusters = pagedQuery('k8sClusters', {}, { ...named, status: str });
const namespaces = trustingEmpty(
  'A cluster that has just been added lists no namespace, and the review then says that it cannot tell.',
  pagedQuery('k8sNamespaces', { k8sClusterId: 'UUID' }, { id: str, 'name: namespaceName': str }),
);

const listClusters = async ({ session }: DestinationQuery) => identified(await session.api.all(clusters, {}));

async function sourceOf(order: RecoveryOrder) {
  const { session, workload } = order;
  const own = await session.api.send(source, { fid: workload.id });
  if (!own?.namespaceName)
    throw new RsctlError('failed', `The console did not say which namespace ${workload.name} is.`);
  return {
    name: own.namespaceName,
    cluster: (await listClusters(order)).find(({ id }) => id === own.k8sClusterId),
  };
}

const outcome = ({ taskchainId }: Data<typeof started>) => ({ job: jobHandle('taskchain', taskchainId) });

const method = {
  optionsAt: 'input',
  reserved: ['snapshotUuid', 'targetClusterUuid', 'targetNamespaceName'],
  hasOnlySchema: true,
} as const;

export const recovery: Recovery<typeof NAMESPACE_OPTIONS> = {
  restore: {
    ...method,
    async plan(order) {
      const snapshot = await order.snapshot();
      const { name, cluster } = await sourceOf(order);
      if (!cluster)
        throw new RsctlError('not-found', `The console does not list the Kubernetes cluster of ${name}.`, {
          hint: 'Use workload export, with --to-cluster.',
        });
      const input = { snapshotUuid: snapshot.id, targetClusterUuid: cluster.id, targetNamespaceName: name };
      const facts = { Replaces: `The namespace ${name} on ${cluster.name}` };
      return change(
        restore,
        { input },
        { ...order.changeSpec, facts, warnings: [OVERWRITES_RESOURCES], outcome },
      );
    },
  },
  export: {
    ...method,
    async plan(order) {
      const snapshot = await order.snapshot();
      const own = await sourceOf(order);
      const cluster =
        (await order.destination('toCluster')) ??
        own.cluster ??
        (await order.requireDestination('toCluster'));
      const name = namespaceFor(order, own.name, snapshot);
      const existing = identified(await order.session.api.all(namespaces, { k8sClusterId: cluster.id }));
      const input = { snapshotUuid: snapshot.id, targetClusterUuid: cluster.id, targetNamespaceName: name };
      return change(
        exportCopy,
        { input },
        { ...order.changeSpec, ...intoNamespace(cluster, name, existing), outcome },
      );
    },
  },
  destinations: { toCluster: listClusters },
};
