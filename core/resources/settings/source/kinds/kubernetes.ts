import * as z from 'zod/mini';
import { SECOND } from '#core/base/clock';
import { usageError } from '#core/base/errors';
import { unnamedResult } from '#core/engine/jobs/job';
import { requestStatus } from '#core/engine/jobs/request-status';
import { requireSecret } from '#core/engine/read/secret';
import { freePath, parseSecret, writeSecretFile } from '#core/engine/read/secret-file';
import { bool, change, flow, mutation, pagedQuery, str, type Session } from '#core/model';
import type { Outcome, PlannedChange } from '#core/model/action';
import { call, defineKind, findAdded, itself, onCluster, type Kind, type Order } from '../kind';

const list = pagedQuery(
  'kubernetesClusters',
  {},
  { ...onCluster, status: str, k8sVersion: str, registry: str, transport: str },
);
const add = mutation('addK8sCluster', { input: 'AddK8sClusterInput!' }, { id: str });
// Under this alias it is masked in a trace.
const generate = mutation(
  'generateK8sManifest',
  { input: 'GenerateK8sManifestInput!' },
  { 'secretManifest: data': str },
);
const update = mutation('updateK8sCluster', { input: 'UpdateK8sClusterInput!' }, { success: bool });
const refresh = mutation('refreshK8sV2Cluster', { input: 'RefreshK8sV2ClusterInput!' }, requestStatus);
const remove = mutation(
  'deleteK8sCluster',
  { input: 'DeleteK8sClusterInput!' },
  { id: str, error: { message: str } },
);

const credentials = z.object({ name: z.string(), client_id: z.string(), client_secret: z.string() });
const LOOKS = 60;

async function connected(session: Session, order: Order): Promise<Outcome> {
  const message = `Apply the manifest to ${order.name}: kubectl apply -f ${order.file}`;
  session.notify({ level: 'info', message });
  for (let look = 0; look < LOOKS; look++) {
    const added = await findAdded(session, kubernetes, order);
    if (added?.status === 'CONNECTED') return { data: { sourceId: added.id ?? null } };
    await session.clock.sleep(10 * SECOND, session.signal);
  }
  return { pending: true, message: `It has not connected yet. ${message}` };
}

async function byManifest(session: Session, order: Order): Promise<PlannedChange> {
  const { name, clusterUuid, file, distribution, transport, registry, nodeIp } = order;
  if (!file || !distribution || !transport || !order.credentialsFile)
    throw usageError(
      'Kubernetes needs --kubeconfig-file, or for a manifest --file, --credentials-file, --distribution and --transport.',
    );
  if (/^nodeport$/i.test(transport) && !nodeIp) throw usageError('NodePort needs --node-ip.');
  const account = credentials.safeParse(parseSecret(order.credentialsFile)).data;
  if (!account) throw usageError("--credentials-file is not a service account's JSON file.");
  session.secrets.add(account.client_secret);
  const serviceAccount = {
    serviceAccountName: account.name,
    clientId: account.client_id,
    clientSecret: account.client_secret,
    accessToken: await requireSecret(
      session,
      order.tokenFile,
      'tokenFile',
      "The service account's access token",
    ),
  };
  const config = { name, distribution, transport, registry, k8sNodeIp: nodeIp, serviceAccount };
  const [writing, waiting] = ['Write the manifest', 'Wait until it has been applied'];
  return flow(session, { summary: `Add ${name} to ${order.cluster?.name}`, target: { id: null, name } }, [
    {
      summary: writing,
      async plan(planning) {
        if (await findAdded(planning, kubernetes, order))
          throw usageError(`${order.cluster?.name} already has a Kubernetes cluster called ${name}.`);
        const path = await freePath(planning, file);
        return change(
          generate,
          { input: { clusterUuid, config } },
          {
            summary: writing,
            async outcome({ secretManifest }) {
              if (!secretManifest) throw unnamedResult('manifest');
              await writeSecretFile(path, secretManifest);
              return {};
            },
          },
        );
      },
    },
    {
      summary: waiting,
      ifCutOff: 'repeat',
      plan: () => ({ summary: waiting, apply: (later) => connected(later, order) }),
    },
  ]);
}

export const kubernetes: Kind = defineKind({
  key: 'kubernetes',
  label: 'Kubernetes',
  also: ['k8s'],
  list,
  details: ({ status, k8sVersion, registry, transport }) => ({
    status: status?.toUpperCase(),
    version: k8sVersion,
    registry,
    transport,
  }),
  jobType: () => 'K8S_CLUSTER_REFRESH',
  add: {
    needs: ['cluster'],
    takes: [
      'kubeconfigFile',
      'distribution',
      'transport',
      'registry',
      'file',
      'credentialsFile',
      'tokenFile',
      'nodeIp',
    ],
    plan(order, session) {
      const { name, clusterUuid, kubeconfigFile: kubeconfig, distribution, transport, registry } = order;
      if (!kubeconfig) return byManifest(session, order);
      if (order.file ?? order.credentialsFile ?? order.tokenFile ?? order.nodeIp)
        throw usageError(
          '--file, --credentials-file, --token-file and --node-ip are for a manifest, not a kubeconfig.',
        );
      return call(add, {
        input: { clusterUuid, config: { name, kubeconfig, distribution, transport, registry } },
      });
    },
  },
  edit: {
    takes: ['kubeconfigFile', 'transport', 'registry'],
    plan: ({ id }, { kubeconfigFile: kubeconfig, transport, registry }) =>
      call(update, { input: { id, config: { kubeconfig, transport, registry } } }),
  },
  refresh: ({ id }) => call(refresh, { input: { id } }, itself),
  delete: ({ id }, deletesSnapshots) => call(remove, { input: { id, preserveSnapshots: !deletesSnapshots } }),
  snapshots: 'chosen',
});
