import { usageError } from '#core/base/errors';
import { pagedQuery, trustingEmpty } from '#core/console/api/operation';
import { named, str } from '#core/console/api/shape';
import type {
  ChosenSnapshot,
  Destination,
  DestinationQuery,
  RecoveryOrder,
} from '../../declaration/recovery';
import { identified, onClusterOf } from '../../kit/destinations';
import type { PLACE } from './index';

export type PlaceOrder = RecoveryOrder<typeof PLACE>;

const LONGEST_NAME = 63;
const DNS_LABEL = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/;

const clusters = pagedQuery(
  'kubernetesClusters',
  { filter: '[Filter!]' },
  { ...named, cdmId: str, status: str },
);
const namespaces = trustingEmpty(
  'A cluster that has just been added lists no namespace, and the review then says that it cannot tell.',
  pagedQuery(
    'kubernetesCluster',
    { fid: 'UUID!', typeFilter: '[HierarchyObjectTypeEnum!]' },
    { '... on KubernetesNamespaceType': { id: str, namespaceName: str } },
    { inside: { field: 'descendantConnection', arguments: ['typeFilter'] } },
  ),
);

const readClusters = ({ session, workload }: DestinationQuery) =>
  session.api.all(clusters, { filter: onClusterOf(workload) });

export const listClusters = async (query: DestinationQuery) =>
  identified((await readClusters(query)).map(({ id, name, status }) => ({ id, name, status })));

/** The chosen cluster, or else the source's own, which it may name by either of that cluster's ids. */
export async function clusterFor(order: PlaceOrder, ownId: string | null | undefined): Promise<Destination> {
  if (order.inputs.toCluster !== undefined || !ownId) return order.requireDestination('toCluster');
  const rows = await readClusters(order);
  const [own] = identified(rows.filter(({ id, cdmId }) => id === ownId || cdmId === ownId));
  return own ?? order.requireDestination('toCluster');
}

export async function namespacesOf({ session }: PlaceOrder, { id: fid }: Destination) {
  const rows = await session.api.all(namespaces, { fid, typeFilter: ['K8S_NAMESPACE_V2'] });
  return identified(rows.map(({ id, namespaceName }) => ({ id, name: namespaceName })));
}

export function validName(flag: string, name: string): string {
  if (DNS_LABEL.test(name)) return name;
  throw usageError(
    `${flag}: Kubernetes does not take the name "${name}".`,
    `Use up to ${LONGEST_NAME} lower-case letters, digits and inner hyphens.`,
  );
}

/** The original's name with the snapshot's time, in the letters that Kubernetes takes. */
export function stampedName(original: string, { date }: ChosenSnapshot): string {
  const stamp = new Date(date).toISOString().slice(0, 16).replace(/[-:]/g, '').replace('T', '-');
  const stem = original
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-/, '');
  return `${stem.slice(0, LONGEST_NAME - stamp.length - 1) || 'copy'}-${stamp}`;
}

export const namespaceFor = ({ inputs }: PlaceOrder, original: string, snapshot: ChosenSnapshot) =>
  validName('--namespace', inputs.namespace ?? stampedName(original, snapshot));

/** The review of an export into a namespace. Only one that is known to be new is safe. */
export function intoNamespace(cluster: Destination, name: string, existing: readonly Destination[]) {
  const isListed = existing.some((one) => one.name === name);
  const isNew = existing.length > 0 && !isListed;
  const state = isListed ? 'exists' : 'may exist';
  return {
    facts: { 'To cluster': cluster.name, Namespace: `${name} (${isNew ? 'new' : state})` },
    ...(!isNew && {
      risk: 'destructive' as const,
      warnings: [
        `${name} ${state} on ${cluster.name}. Resources of the same names in it may be overwritten.`,
      ],
    }),
  };
}

export const OVERWRITES_RESOURCES =
  'Its resources and volumes may be replaced, and all that was written to them since the recovery point lost.';
