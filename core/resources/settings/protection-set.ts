import { usageError } from '#core/base/errors';
import {
  bool,
  change,
  defineAction,
  defineResource,
  defineUntargetedAction,
  mutation,
  named,
  noun,
  pagedQuery,
  str,
  type NodeOf,
  type Session,
} from '#core/model';
import { onCluster, type Source } from './source/kind';

const sets = pagedQuery(
  'kubernetesProtectionSets',
  {},
  {
    ...onCluster,
    isRelic: bool,
    k8sClusterName: str,
    namespace: str,
    rsType: str,
    definition: str,
    effectiveSlaDomain: named,
  },
);
const addSet = mutation('addK8sProtectionSet', { input: 'AddK8sProtectionSetInput!' }, { id: str });
const updateSet = mutation(
  'updateK8sProtectionSet',
  { input: 'UpdateK8sProtectionSetInput!' },
  { success: bool },
);
const deleteSet = mutation(
  'deleteK8sProtectionSet',
  { input: 'DeleteK8sProtectionSetInput!' },
  { success: bool },
);

type ProtectionSet = NodeOf<typeof sets>;

const definition = {
  type: 'file',
  required: true,
  help: 'What it includes and leaves out, as the console stores that',
} as const;
const looking = { lookWith: 'protection-set list', tries: 15 };
const access = { anyOf: ['MANAGE_DATA_SOURCE'] } as const;

const isLive = (set: ProtectionSet) => !set.isRelic && !set.isReplica;
const readLive = async ({ api }: Session) => (await api.all(sets, {})).filter(isLive);
const refuses = (set: ProtectionSet) => (isLive(set) ? undefined : 'it is a relic or a replica.');

const create = defineUntargetedAction({
  summary: 'Create a protection set for a namespace or a whole Kubernetes cluster',
  examples: ['protection-set create billing --source k8s-prod --namespace billing --definition set.json'],
  risk: 'reversible',
  access,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'Its name' },
    source: { type: 'reference', to: noun<Source>('source'), required: true, help: 'The Kubernetes cluster' },
    namespace: { type: 'text', help: 'Its namespace (default: the whole cluster)' },
    definition,
  },
  plan(_, { name, source, namespace, definition }) {
    if (source.row.kind.key !== 'kubernetes') throw usageError(`${source.name} is not a Kubernetes cluster.`);
    const rsType = namespace === undefined ? 'cluster' : 'namespace';
    const config = {
      name,
      kubernetesClusterId: source.id,
      kubernetesNamespace: namespace,
      rsType,
      definition: definition.trim(),
    };
    const isIt = (set: ProtectionSet) =>
      set.name === name && set.k8sClusterName === source.name && (!namespace || set.namespace === namespace);
    return change(
      addSet,
      { input: { config } },
      {
        summary: `Create the protection set ${name} on ${source.name}`,
        target: { id: null, name },
        facts: { Covers: namespace ?? 'The whole cluster' },
        verify: { ...looking, shows: async (after) => (await readLive(after)).some(isIt) },
      },
    );
  },
});

const edit = defineAction<ProtectionSet>()({
  summary: 'Replace the definition of a protection set',
  examples: ['protection-set edit checkout-namespace --definition set.json --yes'],
  risk: 'disruptive',
  access,
  targets: 'one',
  inputs: { definition },
  refuses,
  plan(_, { id, name, definition: old }, inputs) {
    const wanted = inputs.definition.trim();
    if (wanted === old) return { unchanged: 'Already as asked.' };
    return change(
      updateSet,
      { input: { id, config: { definition: wanted } } },
      {
        summary: `Edit the protection set ${name}`,
        warnings: ['What the new definition leaves out is no longer backed up.'],
        verify: {
          ...looking,
          shows: async (after) =>
            (await readLive(after)).some((set) => set.id === id && set.definition !== old),
        },
      },
    );
  },
});

const remove = defineAction<ProtectionSet>()({
  summary: 'Delete a protection set',
  examples: ['protection-set delete checkout-namespace --yes'],
  risk: 'destructive',
  access,
  inputs: { deleteSnapshots: { type: 'boolean', help: 'Delete its snapshots too' } },
  refuses,
  plan: (_, { id, name, k8sClusterName }, { deleteSnapshots = false }) =>
    change(
      deleteSet,
      { input: { id, preserveSnapshots: !deleteSnapshots } },
      {
        summary: `Delete the protection set ${name} on ${k8sClusterName}`,
        facts: { Snapshots: deleteSnapshots ? 'Deleted' : 'Kept, as those of a relic' },
        verify: { ...looking, shows: async (after) => !(await readLive(after)).some((set) => set.id === id) },
      },
    ),
});

export default defineResource<ProtectionSet>()({
  name: 'protection-set',
  room: 'settings',
  summary: 'What is backed up as one on a Kubernetes cluster',
  examples: ['protection-set list', 'protection-set get checkout-namespace'],
  access: 'inventory',
  route: 'settings/data_sources',
  list: ({ api }) => api.pages(sets, {}),
  notLiveAs: (set) => (set.isRelic ? 'relic' : set.isReplica ? 'replica' : undefined),
  fields: {
    id: (set) => set.id,
    name: (set) => set.name,
    source: (set) => set.k8sClusterName,
    namespace: (set) => set.namespace,
    type: (set) => set.rsType,
    sla: (set) => set.effectiveSlaDomain?.name,
    cluster: (set) => set.cluster?.name,
    definition: (set) => set.definition,
  },
  columns: ['name', 'source', 'namespace', 'sla'],
  actions: { create, edit, delete: remove },
});
