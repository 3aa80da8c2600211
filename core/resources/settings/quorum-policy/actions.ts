import { isDeepStrictEqual } from 'node:util';
import {
  asSent,
  change,
  defineAction,
  defineUntargetedAction,
  idsOf,
  mutation,
  opaque,
  str,
} from '#core/model';
import { createdId, differences, given, namesOf, requireSome } from '../people/shared';
import { quorumRule } from '../quorum-request/rules';
import { coveredBy, entriesAfter, guardsOf } from './cover';
import { policies, readPolicy, rulesOf, scope, type Policy } from './read';

const wordsOf = (rules: readonly string[]) => rules.map((rule) => quorumRule.describe(rule).word).join(', ');

const createPolicy = mutation('createTprPolicy', { input: 'CreateTprPolicyInput!' }, { policyId: str });
const updatePolicy = mutation('updateTprPolicy', { input: 'UpdateTprPolicyInput!' }, opaque);
const deletePolicy = mutation('deleteTprPolicy', { input: 'DeleteTprPolicyInput!' }, opaque);

const access = { anyOf: ['MANAGE_TPR_POLICY'] } as const;
const rule = { type: 'choice', of: quorumRule, many: true, help: 'A change to guard' } as const;
const account = { type: 'reference', to: 'service-account', many: true } as const;
const objectType = {
  type: 'text',
  help: "The objects' type as the API spells it, such as MSSQL_DATABASE",
} as const;
const common = {
  description: { type: 'text', help: 'What it is for' },
  approvals: { type: 'integer', min: 1, max: 100, help: 'How many must approve' },
  exempt: { ...account, help: 'A service account that needs no approval' },
} as const;

const settingsOf = (policy: Policy) => ({
  name: policy.name,
  description: policy.description,
  approvals: policy.quorumRequirement,
  rules: wordsOf(rulesOf(policy).sort()),
  exempt: namesOf(policy.exemptServiceAccounts).sort().join(', '),
});

const create = defineUntargetedAction({
  summary: 'Have some changes wait for approval',
  examples: [
    'quorum-policy create "Gold retention" --scope sla --sla Gold --rule edit-sla --approvals 2 --yes',
  ],
  steps: [
    { title: 'Details', inputs: ['name', 'description', 'scope', 'rule'] },
    { title: 'SLA domains', inputs: ['sla'], when: { scope: 'DATA_MANAGEMENT_BY_SLA' } },
    { title: 'Objects', inputs: ['object', 'objectType'], when: { scope: 'DATA_MANAGEMENT_BY_OBJECT' } },
    { title: 'Clusters', inputs: ['cluster'], when: { sla: false } },
    { title: 'Approval', inputs: ['approvals', 'exempt'] },
  ],
  risk: 'disruptive',
  access,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'Its name' },
    scope: {
      type: 'choice',
      of: scope,
      required: true,
      help: 'What it covers, which cannot be changed later',
    },
    rule: { ...rule, required: true },
    sla: { type: 'reference', to: 'sla', many: true, help: 'An SLA domain to cover' },
    cluster: {
      type: 'reference',
      to: 'cluster',
      many: true,
      help: 'A cluster to cover, or that of the objects',
    },
    object: { type: 'text', many: true, help: 'The id of an object to cover' },
    objectType,
    ...common,
    approvals: { ...common.approvals, default: '1' },
  },
  async plan(
    session,
    {
      name,
      scope,
      rule,
      sla = [],
      cluster = [],
      object = [],
      objectType,
      description = '',
      approvals,
      exempt = [],
    },
  ) {
    const byObject = scope === 'DATA_MANAGEMENT_BY_OBJECT';
    const add = coveredBy(scope, { sla, cluster, object, objectType });
    const policyRules = await entriesAfter(session, scope, [], { add, addRule: rule });
    return change(
      createPolicy,
      {
        input: {
          name,
          description,
          policyScope: scope,
          quorumRequirement: approvals,
          exemptServiceAccounts: idsOf(exempt),
          policyRules: asSent(policyRules),
        },
      },
      {
        summary: `Create the quorum policy ${name}`,
        target: { id: null, name },
        facts: {
          Guards: wordsOf(rule),
          On: (byObject ? object : namesOf([...sla, ...cluster])).join(', ') || 'the system',
          Approvals: String(approvals),
          Exempt: namesOf(exempt).join(', ') || undefined,
        },
        warnings: byObject
          ? []
          : ['The API does not document how this scope is written. Check the policy in the console.'],
        outcome: (reply) => ({ data: { id: createdId(reply.policyId) } }),
        verify: {
          shows: async (after, { policyId }) =>
            isDeepStrictEqual(
              guardsOf((await readPolicy(after, policyId ?? ''))?.policyRules),
              guardsOf(policyRules),
            ),
          lookWith: 'quorum-policy list',
        },
      },
    );
  },
});

const edit = defineAction<Policy>()({
  summary: 'Change what a policy guards, on what, and who is exempt',
  examples: ['quorum-policy edit "Keep snapshots" --add-rule legal-hold --yes'],
  targets: 'one',
  steps: [
    { title: 'Details', inputs: ['name', 'description', 'addRule', 'removeRule'] },
    {
      title: 'Covers',
      inputs: [
        'addSla',
        'removeSla',
        'addObject',
        'objectType',
        'removeObject',
        'addCluster',
        'removeCluster',
      ],
    },
    { title: 'Approval', inputs: ['approvals', 'exempt', 'unexempt'] },
  ],
  risk: 'disruptive',
  access,
  inputs: {
    name: { type: 'text', help: 'A new name' },
    addRule: rule,
    removeRule: { ...rule, help: 'A change to stop guarding' },
    addSla: { type: 'reference', to: 'sla', many: true, help: 'An SLA domain to cover' },
    removeSla: { type: 'reference', to: 'sla', many: true, help: 'An SLA domain to stop covering' },
    addCluster: {
      type: 'reference',
      to: 'cluster',
      many: true,
      help: 'A cluster to cover, or that of the new objects',
    },
    removeCluster: { type: 'reference', to: 'cluster', many: true, help: 'A cluster to stop covering' },
    addObject: { type: 'text', many: true, help: 'The id of an object to cover' },
    objectType,
    removeObject: { type: 'text', many: true, help: 'The id of anything to stop covering' },
    ...common,
    unexempt: { ...account, help: 'A service account that needs approval again' },
  },
  async plan(session, row, inputs) {
    requireSome(inputs);
    const { addRule = [], removeRule = [], exempt = [], unexempt = [] } = inputs;
    const policyId = row.policyId ?? '';
    const before = given(await readPolicy(session, policyId), 'the policy');
    const { addSla = [], addCluster = [], addObject = [], removeObject = [] } = inputs;
    const leaving = [...(inputs.removeSla ?? []), ...(inputs.removeCluster ?? [])];
    const policyScope = given(before.policyScope, 'its scope');
    const held = given(before.policyRules, 'its rules');
    const places = { sla: addSla, cluster: addCluster, object: addObject, objectType: inputs.objectType };
    const policyRules = await entriesAfter(session, policyScope, held, {
      add: coveredBy(policyScope, places, held),
      removeIds: [...leaving.map(({ id }) => id), ...removeObject],
      addRule,
      removeRule,
    });
    const accounts = [...given(before.exemptServiceAccounts, 'who is exempt'), ...exempt].filter(
      ({ id }, at, all) =>
        all.findIndex((one) => one.id === id) === at && !unexempt.some((one) => one.id === id),
    );
    const values = {
      name: inputs.name ?? before.name,
      description: inputs.description ?? before.description,
      // Left out, it would fall back to one approval.
      quorumRequirement: inputs.approvals ?? given(before.quorumRequirement, 'its approvals'),
    };
    const next = settingsOf({ ...values, policyRules, exemptServiceAccounts: accounts });
    const facts = differences(settingsOf(before), next);
    if (Object.keys(facts).length === 0 && isDeepStrictEqual(guardsOf(held), guardsOf(policyRules)))
      return { unchanged: `${row.name} is like that already.` };
    return change(
      updatePolicy,
      {
        input: {
          policyId,
          ...values,
          policyRules: asSent(policyRules),
          exemptServiceAccounts: accounts.map(({ id }) => id),
        },
      },
      {
        summary: `Change the quorum policy ${row.name}`,
        facts: {
          ...facts,
          'Also covers':
            (addObject.length > 0 ? addObject : namesOf([...addSla, ...addCluster])).join(', ') || undefined,
          'Stops covering': [...namesOf(leaving), ...removeObject].join(', ') || undefined,
        },
        verify: {
          async shows(after) {
            const now = (await readPolicy(after, policyId)) ?? {};
            return isDeepStrictEqual(
              [settingsOf(now), guardsOf(now.policyRules)],
              [next, guardsOf(policyRules)],
            );
          },
          lookWith: `quorum-policy get ${policyId}`,
        },
      },
    );
  },
});

const remove = defineAction<Policy>()({
  summary: 'Delete policies',
  examples: ['quorum-policy delete "Keep snapshots" --yes'],
  risk: 'destructive',
  access,
  plan: (_, policy) =>
    change(
      deletePolicy,
      { input: { policyId: policy.policyId } },
      {
        summary: `Delete the quorum policy ${policy.name}`,
        facts: { 'Stops guarding': wordsOf(rulesOf(policy)) },
        verify: {
          shows: async ({ api }) =>
            !(await api.all(policies, {})).some((one) => one.policyId === policy.policyId),
          lookWith: 'quorum-policy list',
        },
      },
    ),
});

export const actions = { create, edit, delete: remove };
