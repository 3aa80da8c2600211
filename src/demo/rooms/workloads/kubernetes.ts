import { iso } from '#core/base/clock';
import { connection, definePart, defineState, found, invalid, requestStatusOf, requires } from '../../kit';
import { addWorkload, createRandom, snapshotById, stableUuid, startJob, workloadNamed } from '../../kit';
import type { Context, Job, PageArguments, Resolver, World } from '../../kit';
import { backUpAll, jobReplyOf, onCluster } from '../../kit/backups';
import { preparing } from '../../kit/file-recovery';
import { sourceListing } from '../../kit/sources';
import { download } from '../data-protection/snapshot-changes';

const [SET, VM, NAMESPACE] = ['K8S_PROTECTION_SET', 'K8S_VIRTUAL_MACHINE', 'KuprNamespace'];
const OWN_NAMESPACES: Record<string, string> = { [SET]: 'checkout', [VM]: 'vms', [NAMESPACE]: 'storefront' };

const clusterOf = (name: string, isV1: boolean, ...namespaces: string[]) => {
  const id = stableUuid('parent', name);
  return { id, cdmId: stableUuid('cdm', id), name, isV1, namespaces: new Set(['default', ...namespaces]) };
};

const state = defineState('Kubernetes', (world) => ({
  clusters: [
    clusterOf('k8s-prod', false, 'checkout', 'vms'),
    clusterOf('k8s-standby', false),
    clusterOf('k8s-classic', true, 'storefront'),
    clusterOf('k8s-classic-dr', true),
  ],
  mounts: new Map([['6f1c2a54-8d0e-4b7a-9c35-2e41d7a90b18', workloadNamed(world, 'kubevirt-01')]]),
}));

const clustersOf = (world: World, isV1: boolean) => state(world).clusters.filter((one) => one.isV1 === isV1);

const clusterById = (world: World, isV1: boolean, id: string) =>
  found(
    clustersOf(world, isV1).find((one) => one.id === id),
    'Kubernetes cluster',
    id,
  );

const namespacesOf = ({ id, namespaces }: ReturnType<typeof clusterOf>) =>
  [...namespaces].map((namespaceName) => ({ id: stableUuid('namespace', id, namespaceName), namespaceName }));

const listing =
  (isV1: boolean, status: string): Resolver =>
  (args: PageArguments, { world }) =>
    connection(clustersOf(world, isV1), args, ({ id, cdmId, name }) => ({ id, cdmId, name, status }));

function snapshotOf({ world }: Context, type: string, id: string) {
  const snapshot = snapshotById(world, id);
  return found(snapshot?.workload.objectType === type && snapshot, 'Snapshot', id);
}

function restore(context: Context, type: string, id: string): Job {
  requires(context, 'RESTORE');
  const { workload, takenAt } = snapshotOf(context, type, id);
  return startJob(context, {
    type: 'Recovery',
    workload,
    what: `restore of ${workload.name} to ${iso(takenAt)}`,
  });
}

function exportCopy(context: Context, type: string, id: string, clusterId: string, namespace: string): Job {
  requires(context, 'EXPORT');
  const { workload } = snapshotOf(context, type, id);
  const cluster = clusterById(context.world, type === NAMESPACE, clusterId);
  if (!/^[a-z\d-]{1,63}$/.test(namespace)) throw invalid(`"${namespace}" is not the name of a namespace`);
  const what = `export of ${workload.name} to ${namespace} on ${cluster.name}`;
  return startJob(context, {
    type: 'Recovery',
    workload,
    what,
    onSuccess: () => void cluster.namespaces.add(namespace),
  });
}

interface Target {
  targetClusterId: string;
  targetNamespaceName: string;
  targetNamespaceId: string;
  newVmName: string;
}

interface Request {
  input: { id: string; config: Target; jobConfig: Target };
}

interface V1Request {
  input: { snapshotUuid: string; targetClusterUuid: string; targetNamespaceName: string };
}

const exporting =
  (type: string, key: 'config' | 'jobConfig'): Resolver =>
  ({ input }: Request, context) =>
    requestStatusOf(
      exportCopy(context, type, input.id, input[key].targetClusterId, input[key].targetNamespaceName),
    );

function sourceView(world: World, type: string, fid: string) {
  const workload = world.workloads.get(fid);
  const { location, objectType } = found(workload?.objectType === type && workload, 'Object', fid);
  const [id, name] = [stableUuid('parent', location), OWN_NAMESPACES[objectType]];
  return {
    k8sClusterUuid: id,
    k8sClusterId: id,
    k8sClusterName: location,
    namespace: name,
    namespaceName: name,
  };
}

export default definePart({
  seed(world) {
    addWorkload(world, { name: 'storefront', objectType: NAMESPACE }, createRandom(world.seed, 'kubernetes'));
  },
  fields: { workload: ({ id, objectType }, { world }) => objectType === VM && sourceView(world, VM, id) },
  queries: {
    kubernetesClusters: sourceListing('kubernetes', listing(false, 'CONNECTED')),
    k8sClusters: listing(true, 'STATUS_CONNECTED'),
    kubernetesCluster: ({ fid }: { fid: string }, { world }) => {
      const namespaces = namespacesOf(clusterById(world, false, fid));
      const view = (row: object) => ({ ...row, __typename: 'KubernetesNamespaceType' });
      return { descendantConnection: (args: PageArguments) => connection(namespaces, args, view) };
    },
    k8sNamespaces: (args: PageArguments & { k8sClusterId: string }, { world }) =>
      connection(namespacesOf(clusterById(world, true, args.k8sClusterId)), args),
    kubernetesProtectionSet: ({ fid }: { fid: string }, { world }) => ({
      ...sourceView(world, SET, fid),
      rsType: 'namespace',
    }),
    k8sNamespace: ({ fid }: { fid: string }, { world }) => sourceView(world, NAMESPACE, fid),
  },
  mutations: {
    createK8sProtectionSetSnapshot: onCluster(SET),
    restoreK8sProtectionSetSnapshot: ({ input }: Request, context) =>
      requestStatusOf(restore(context, SET, input.id)),
    exportK8sProtectionSetSnapshot: exporting(SET, 'jobConfig'),
    downloadK8sProtectionSetSnapshotFiles: preparing(/^K8S_PROTECTION_SET$/),
    downloadK8sSnapshotFromLocation: download(/^K8S_PROTECTION_SET$/, 'archive', 'replica'),
    exportK8sVirtualMachineSnapshot: exporting(VM, 'config'),
    startK8sVmMountJob({ input: { id, config } }: Request, context) {
      requires(context, 'MOUNT');
      const { workload } = snapshotOf(context, VM, id);
      const known = namespacesOf(clusterById(context.world, false, config.targetClusterId));
      found(
        known.find((one) => one.id === config.targetNamespaceId),
        'Namespace',
        config.targetNamespaceId,
      );
      const mountId = context.newId();
      const what = `live mount of ${workload.name} as ${config.newVmName} (${mountId})`;
      const onSuccess = ({ world }: Context) => void state(world).mounts.set(mountId, workload);
      return requestStatusOf(startJob(context, { type: 'Recovery', workload, what, onSuccess }));
    },
    deleteK8sVmMount({ input: { id } }: Request, context) {
      requires(context, 'MOUNT');
      const { mounts } = state(context.world);
      const workload = found(mounts.get(id), 'Live mount', id);
      const onSuccess = () => void mounts.delete(id);
      return requestStatusOf(
        startJob(context, { type: 'Recovery', workload, what: `unmount of ${id}`, onSuccess }),
      );
    },
    createK8sNamespaceSnapshots: (
      { input }: { input: { snapshotInput: { namespaceId: string; onDemandSnapshotSlaId?: string }[] } },
      context,
    ) =>
      input.snapshotInput
        .flatMap((one) => backUpAll(context, [NAMESPACE], [one.namespaceId], one.onDemandSnapshotSlaId))
        .map(jobReplyOf),
    restoreK8sNamespace({ input }: V1Request, context) {
      clusterById(context.world, true, input.targetClusterUuid);
      return jobReplyOf(restore(context, NAMESPACE, input.snapshotUuid));
    },
    exportK8sNamespace: ({ input }: V1Request, context) =>
      jobReplyOf(
        exportCopy(
          context,
          NAMESPACE,
          input.snapshotUuid,
          input.targetClusterUuid,
          input.targetNamespaceName,
        ),
      ),
  },
});
