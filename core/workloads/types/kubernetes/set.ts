import { RsctlError, usageError } from '#core/base/errors';
import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { FileRecovery } from '../../declaration/files';
import type { ChosenSnapshot, Recovery, RecoveryOrder } from '../../declaration/recovery';
import type { SnapshotDownloads } from '../../declaration/snapshot-download';
import { clusterRequest } from '../../kit/cluster';
import { recoveryJob } from '../../kit/cluster-recovery';
import { downloadFromLocation } from '../../kit/snapshot-downloads';
import type { SET_OPTIONS } from './index';
import {
  clusterFor,
  intoNamespace,
  listClusters,
  namespaceFor,
  namespacesOf,
  OVERWRITES_RESOURCES,
  type PlaceOrder,
} from './places';

// All three take the snapshot's id.
const restore = clusterRequest('restoreK8sProtectionSetSnapshot', 'CreateK8sRestoreJobInput!');
const exportCopy = clusterRequest('exportK8sProtectionSetSnapshot', 'ExportK8sProtectionSetSnapshotInput!');
const downloadFiles = clusterRequest(
  'downloadK8sProtectionSetSnapshotFiles',
  'DownloadK8sProtectionSetSnapshotFilesInput!',
);

const source = query(
  'kubernetesProtectionSet',
  { fid: 'UUID!' },
  { rsType: str, namespace: str, k8sClusterUuid: str, k8sClusterName: str },
);

/** `namespace` is undefined for a set that covers an application or a whole cluster. */
async function sourceOf({ session, workload }: RecoveryOrder) {
  const set = await session.api.send(source, { fid: workload.id });
  if (!set?.rsType) throw new RsctlError('failed', `The console did not say what ${workload.name} covers.`);
  return {
    ...set,
    namespace: set.rsType.toLowerCase() === 'namespace' ? (set.namespace ?? workload.name) : undefined,
  };
}

async function placeOf(order: PlaceOrder, snapshot: ChosenSnapshot) {
  const set = await sourceOf(order);
  if (set.namespace !== undefined) {
    const cluster = await clusterFor(order, set.k8sClusterUuid);
    const name = namespaceFor(order, set.namespace, snapshot);
    return { cluster, name, review: intoNamespace(cluster, name, await namespacesOf(order, cluster)) };
  }
  if (order.inputs.namespace !== undefined)
    throw usageError(`${order.workload.name} covers more than one namespace.`, 'Leave out --namespace.');
  const cluster = await order.requireDestination('toCluster');
  const warnings = [`Resources of the same names on ${cluster.name} may be overwritten.`];
  const facts = { Namespace: 'Those of the original' };
  return { cluster, name: '', review: { facts, warnings, risk: 'destructive' as const } };
}

const claimsFact = (claims: readonly string[] | undefined) => ({
  'Volume claims': claims?.join(', ') ?? 'All',
});

export const recovery: Recovery<typeof SET_OPTIONS> = {
  restore: {
    optionsAt: 'input.jobConfig',
    reserved: ['pvcNames'],
    hasOnlySchema: true,
    async plan(order) {
      const { id } = await order.snapshot();
      const { namespace, k8sClusterName } = await sourceOf(order);
      const pvcNames = order.inputs.item;
      const what = namespace === undefined ? 'Every namespace of the set' : `The namespace ${namespace}`;
      const facts = { Replaces: `${what} on ${k8sClusterName ?? 'its cluster'}`, ...claimsFact(pvcNames) };
      const job = await recoveryJob(order, { facts, warnings: [OVERWRITES_RESOURCES] });
      return change(restore, { input: { id, jobConfig: { pvcNames } } }, job);
    },
  },
  export: {
    optionsAt: 'input.jobConfig',
    reserved: ['targetClusterId', 'targetNamespaceName', 'pvcNames'],
    hasOnlySchema: true,
    async plan(order) {
      const snapshot = await order.snapshot();
      const { cluster, name, review } = await placeOf(order, snapshot);
      const pvcNames = order.inputs.item;
      const jobConfig = { targetClusterId: cluster.id, targetNamespaceName: name, pvcNames };
      const job = await recoveryJob(order, {
        ...review,
        facts: { ...review.facts, ...claimsFact(pvcNames) },
      });
      return change(exportCopy, { input: { id: snapshot.id, jobConfig } }, job);
    },
  },
  destinations: { toCluster: listClusters },
};

export const files: FileRecovery = {
  download({ snapshotId: id, workload, archiveId, paths, changeSpec }) {
    if (archiveId)
      return change(downloadFiles, { input: { id, locationId: archiveId, config: { paths } } }, changeSpec);
    throw usageError(
      `${workload.name}: the API gives a Kubernetes set's files only from an archive, and this snapshot is in none.`,
      'Choose an archived snapshot, or use: rsctl workload export',
    );
  },
};

const download = downloadFromLocation(
  'downloadK8sSnapshotFromLocation',
  'DownloadK8sSnapshotFromLocationInput!',
);

export const downloads: SnapshotDownloads = { archived: download, replica: download };
