import { usageError } from '#core/base/errors';
import { bool, change, defineAction, defineList, mutation, pagedQuery, str } from '#core/model';
import type { NodeOf, Session } from '#core/model';

const targets = {
  policyIds: '[String!]!',
  objectIds: '[String!]!',
  objectRootIds: '[String!]!',
  clusterIds: '[String!]!',
} as const;
export const addObjects = mutation('addPolicyObjects', targets, str);
export const removeObjects = mutation('removePolicyObjects', { ...targets, runAsync: 'Boolean!' }, [str]);

const assignments = pagedQuery(
  'policy',
  { policyId: 'String!' },
  { resourceId: str, resourceName: str, resourceType: str, isHigherLevelResource: bool },
  { inside: { field: 'assignmentResources', arguments: [] } },
);

export const policyArgument = {
  policy: {
    type: 'reference',
    to: 'classification-policy',
    required: true,
    positional: true,
    help: 'The policy',
  },
} as const;

export const scope = defineList<NodeOf<typeof assignments>>()({
  summary: 'List the workloads, clusters and roots that a policy is assigned to',
  examples: ["classification-policy scope 'Personal data'"],
  access: 'classification',
  filters: policyArgument,
  list: ({ api }, { filters }) => api.pages(assignments, { policyId: filters.policy.id }),
  fields: {
    id: (one) => one.resourceId,
    name: (one) => one.resourceName,
    type: { kind: 'enum', value: (one) => one.resourceType },
    isContainer: { kind: 'boolean', value: (one) => one.isHigherLevelResource },
  },
  columns: ['name', 'type', 'isContainer'],
});

const assignedIds = async ({ api }: Session, policyId: string) =>
  (await api.all(assignments, { policyId })).map(({ resourceId }) => resourceId);

function changeScope(adds: boolean, summary: string, example: string) {
  return defineAction<{ id?: string | null; name?: string | null }>()({
    summary,
    examples: [example],
    risk: adds ? 'reversible' : 'disruptive',
    access: 'classificationConfigure',
    inputs: {
      cluster: { type: 'reference', to: 'cluster', many: true, help: 'A cluster, with all that it holds' },
      root: { type: 'text', many: true, help: "The id of a workload type's root, with all that is under it" },
    },
    async plan(session, policy, { cluster = [], root = [] }) {
      if (cluster.length + root.length === 0) throw usageError('Give at least one --cluster or --root.');
      const policyId = policy.id ?? '';
      const before = await assignedIds(session, policyId);
      const isDue = ({ id }: { id: string }) => before.includes(id) !== adds;
      const roots = root.map((id) => ({ id, name: id }));
      const stray = adds ? undefined : [...cluster, ...roots].find((one) => !isDue(one));
      if (stray)
        throw usageError(
          `${policy.name} is not assigned to ${stray.name}.`,
          `See what it is assigned to: rsctl classification-policy scope ${policyId}`,
        );
      const due = [...cluster, ...roots].filter(isDue);
      if (due.length === 0) return { unchanged: `${policy.name} is already assigned there.` };
      const variables = {
        policyIds: [policyId],
        objectIds: [],
        objectRootIds: roots.filter(isDue).map(({ id }) => id),
        clusterIds: cluster.filter(isDue).map(({ id }) => id),
      };
      const names = due.map(({ name }) => name).join(', ');
      const spec = {
        summary: `${adds ? 'Classify' : 'Stop classifying'} all of ${names} by ${policy.name}`,
        verify: {
          async shows(after: Session) {
            const now = await assignedIds(after, policyId);
            return due.every(({ id }) => now.includes(id) === adds);
          },
          lookWith: `classification-policy scope ${policyId}`,
        },
      };
      return adds
        ? change(addObjects, variables, spec)
        : change(removeObjects, { ...variables, runAsync: false }, spec);
    },
  });
}

const ADD = "classification-policy add-scope 'Payment data' --cluster london-01";

export const addScope = changeScope(true, 'Assign policies to whole clusters or roots', ADD);
export const removeScope = changeScope(
  false,
  'Take whole clusters or roots out of policies',
  `${ADD} && rsctl classification-policy remove-scope 'Payment data' --cluster london-01 --yes`,
);
