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
const addObjects = mutation(
  'addPolicyObjects',
  { policyIds: '[String!]!', objectIds: '[String!]!', objectRootIds: '[String!]!', clusterIds: '[String!]!' },
  str,
);

const access = 'classificationConfigure';
const namesOf = (things: { name?: string | null }[] | null | undefined) =>
  present(things).map(({ name }) => name);
const active = async ({ api }: Session) =>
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

const add = defineAction<{ id?: string | null; name?: string | null }>()({
  summary: 'Put workloads under a policy',
  examples: ["classification-policy add-objects 'Payment data' app-01"],
  risk: 'reversible',
  access,
  on: noun('workload'),
  inputs: {
    policy: {
      type: 'reference',
      to: 'classification-policy',
      required: true,
      positional: true,
      help: 'The policy',
    },
  },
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
  children: [{ title: 'Objects', resource: 'sensitive-object', filters: ({ id }) => ({ policy: id ?? '' }) }],
  actions: { create, deactivate, 'add-objects': add },
});
