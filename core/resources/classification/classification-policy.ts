import { unnamedResult } from '#core/engine/jobs/job';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import {
  change,
  defineAction,
  defineResource,
  defineUntargetedAction,
  idsOf,
  mutation,
  named,
  noun,
  num,
  query,
  str,
  type Data,
  type Session,
} from '#core/model';
import {
  addObjects,
  addScope,
  policyArgument,
  removeObjects,
  removeScope,
  scope,
} from './classification-policy/scope';
import { epochOf } from './shared/findings';

const shape = {
  ...named,
  description: str,
  mode: str,
  totalObjects: num,
  analyzers: [named],
  documentTypes: [named],
  lastUpdatedTime: num,
};
type Policy = Data<typeof shape>;

const policies = query('policies', { excludeHierarchyObjectList: 'Boolean' }, { nodes: [shape] });
const members = query('policy', { policyId: 'String!' }, { hierarchyObjectIds: [str] });
const createPolicy = mutation('createPolicy', { input: 'CreatePolicyInput!' }, named);
const deactivatePolicy = mutation('deactivatePolicy', { policyId: 'String!', runAsync: 'Boolean!' }, [str]);
const updatePolicy = mutation('updatePolicy', { input: 'UpdatePolicyInput!' }, named);

const access = 'classificationConfigure';
const namesOf = (things: { name?: string | null }[] | null | undefined) =>
  present(things).map(({ name }) => name);
export const active = async ({ api }: Session) =>
  present((await api.send(policies, { excludeHierarchyObjectList: true }))?.nodes);
const holds = async ({ api }: Session, policyId: string, id: string) =>
  present((await api.send(members, { policyId }))?.hierarchyObjectIds).includes(id);

const create = defineUntargetedAction({
  summary: 'Create a policy that looks for some data types',
  examples: ['classification-policy create Banking --data-type IBAN --document-type Invoice'],
  risk: 'reversible',
  access,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: "The policy's name" },
    description: { type: 'text', help: 'What the policy is for' },
    dataType: { type: 'reference', to: 'data-type', many: true, help: 'A data type to look for' },
    documentType: { type: 'reference', to: 'document-type', many: true, help: 'A document type to look for' },
  },
  async plan(session, { name, description, dataType, documentType }) {
    if (!dataType && !documentType) throw usageError('Give at least one --data-type or --document-type.');
    if ((await active(session)).some((one) => one.name === name))
      throw usageError(`There is already a policy "${name}".`, 'Choose another name.');
    const input = {
      name,
      description,
      mode: 'DISCOVERY',
      analyzerIds: idsOf(dataType),
      documentTypeIds: idsOf(documentType),
    } as const;
    return change(
      createPolicy,
      { input },
      {
        summary: `Create the classification policy ${name}`,
        target: { id: null, name },
        facts: { Finds: [...namesOf(dataType), ...namesOf(documentType)].join(', ') },
        outcome(reply) {
          if (!reply?.id) throw unnamedResult('policy');
          return {
            message: 'It scans nothing until you give it workloads with add-objects.',
            data: { id: reply.id },
          };
        },
      },
    );
  },
});

const deactivate = defineAction<Policy>()({
  summary: 'Stop classifying by a policy',
  examples: ["classification-policy deactivate 'Payment data' --yes"],
  risk: 'disruptive',
  access,
  plan: (_, { id, name, totalObjects }) =>
    change(
      deactivatePolicy,
      { policyId: id ?? '', runAsync: false },
      {
        summary: `Deactivate the classification policy ${name}`,
        facts: { Objects: totalObjects?.toString() },
        warnings: ['Its objects are no longer scanned for this data, and rsctl cannot activate it again.'],
        verify: {
          shows: async (after) => !(await active(after)).some((one) => one.id === id),
          lookWith: 'classification-policy list',
        },
      },
    ),
});

const sortedIds = (things: { id?: string | null }[] | null | undefined) =>
  [...new Set(present(things?.map(({ id }) => id)))].sort();
const stateOf = ({ name, description, analyzers, documentTypes }: Policy) =>
  JSON.stringify([name, description, sortedIds(analyzers), sortedIds(documentTypes)]);

const edit = defineAction<Policy>()({
  summary: 'Change a policy; what is not given stays',
  examples: ["classification-policy edit 'Payment data' --data-type IBAN --yes"],
  risk: 'disruptive',
  access,
  targets: 'one',
  inputs: {
    name: { type: 'text', help: 'A new name' },
    description: { type: 'text', help: 'What the policy is for' },
    dataType: {
      type: 'reference',
      to: 'data-type',
      many: true,
      help: 'A data type to look for; together they replace all others',
    },
    documentType: {
      type: 'reference',
      to: 'document-type',
      many: true,
      help: 'A document type to look for; together they replace all others',
    },
  },
  async plan(session, policy, { name, description, dataType, documentType }) {
    const next = {
      name: name ?? policy.name,
      description: description ?? policy.description,
      analyzers: dataType ?? policy.analyzers,
      documentTypes: documentType ?? policy.documentTypes,
    };
    if (stateOf(next) === stateOf(policy)) return { unchanged: `${policy.name} is already as asked.` };
    if (next.name !== policy.name && (await active(session)).some((one) => one.name === name))
      throw usageError(`There is already a policy "${name}".`, 'Choose another name.');
    // Document types have no update flag, so they are always sent.
    const input = {
      id: policy.id,
      documentTypeIds: sortedIds(next.documentTypes),
      ...(name !== undefined && { name, updateName: true }),
      ...(description !== undefined && { description, updateDescription: true }),
      ...(dataType && { analyzerIds: sortedIds(dataType), updateAnalyzerIds: true }),
    };
    const finds = (one: Policy) => [...namesOf(one.analyzers), ...namesOf(one.documentTypes)];
    const dropped = finds(policy).filter((one) => !finds(next).includes(one));
    return change(
      updatePolicy,
      { input },
      {
        summary: `Change the classification policy ${policy.name}`,
        facts: { Name: name, Description: description, Finds: finds(next).join(', ') },
        warnings: dropped.length > 0 ? [`It will no longer find: ${dropped.join(', ')}.`] : [],
        verify: {
          shows: async (after) =>
            (await active(after)).some((one) => one.id === policy.id && stateOf(one) === stateOf(next)),
          lookWith: `classification-policy get ${policy.id}`,
        },
      },
    );
  },
});

const remove = defineAction<{ id?: string | null; name?: string | null }>()({
  summary: 'Take workloads out of a policy',
  examples: ["classification-policy remove-objects 'Personal data' fileserver-01 --yes"],
  risk: 'disruptive',
  access,
  on: noun('workload'),
  inputs: policyArgument,
  async plan(session, workload, { policy }) {
    const id = workload.id ?? '';
    if (!(await holds(session, policy.id, id)))
      throw usageError(
        `${workload.name} is not assigned to ${policy.name} itself.`,
        'It may inherit the policy from what holds it.',
      );
    return change(
      removeObjects,
      { policyIds: [policy.id], objectIds: [id], objectRootIds: [], clusterIds: [], runAsync: false },
      {
        summary: `Stop classifying ${workload.name} by ${policy.name}`,
        verify: {
          shows: async (after) => !(await holds(after, policy.id, id)),
          lookWith: `sensitive-object list --policy ${policy.id}`,
        },
      },
    );
  },
});

const add = defineAction<{ id?: string | null; name?: string | null }>()({
  summary: 'Put workloads under a policy',
  examples: ["classification-policy add-objects 'Payment data' app-01"],
  risk: 'reversible',
  access,
  on: noun('workload'),
  inputs: policyArgument,
  async plan(session, workload, { policy }) {
    const id = workload.id ?? '';
    if (await holds(session, policy.id, id))
      return { unchanged: `${workload.name} is already under ${policy.name}.` };
    return change(
      addObjects,
      { policyIds: [policy.id], objectIds: [id], objectRootIds: [], clusterIds: [] },
      {
        summary: `Classify ${workload.name} by ${policy.name}`,
        verify: {
          shows: (after) => holds(after, policy.id, id),
          lookWith: `sensitive-object list --policy ${policy.id}`,
        },
      },
    );
  },
});

export default defineResource<Policy>()({
  name: 'classification-policy',
  room: 'classification',
  summary: 'What to look for, and in which workloads',
  examples: ['classification-policy list', "classification-policy get 'Personal data'"],
  access: 'classification',
  route: 'classification/policies',
  rowRoute: ({ id }) => `sonar/management/policies/${id}`,
  list: active,
  fields: {
    id: (policy) => policy.id,
    name: (policy) => policy.name,
    description: (policy) => policy.description,
    mode: { kind: 'enum', value: (policy) => policy.mode },
    objects: { kind: 'number', value: (policy) => policy.totalObjects },
    dataTypes: { kind: 'list', value: (policy) => namesOf(policy.analyzers) },
    documentTypes: { kind: 'list', value: (policy) => namesOf(policy.documentTypes) },
    updatedAt: { kind: 'time', value: (policy) => epochOf(policy.lastUpdatedTime) },
  },
  columns: ['name', 'objects', 'dataTypes', 'documentTypes'],
  children: [
    { title: 'Objects', resource: 'sensitive-object', filters: ({ id }) => ({ policy: id ?? '' }) },
    {
      title: 'Scope',
      resource: 'classification-policy',
      verb: 'scope',
      filters: ({ id }) => ({ policy: id ?? '' }),
    },
  ],
  views: { scope },
  actions: {
    create,
    edit,
    deactivate,
    'add-objects': add,
    'remove-objects': remove,
    'add-scope': addScope,
    'remove-scope': removeScope,
  },
});
