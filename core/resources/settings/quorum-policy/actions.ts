import { isDeepStrictEqual } from 'node:util';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import {
  asSent,
  change,
  defineAction,
  defineUntargetedAction,
  idsOf,
  mutation,
  opaque,
  str,
  type Session,
} from '#core/model';
import { createdId, differences, given, namesOf, requireSome } from '../people/shared';
import { quorumRule } from '../quorum-request/rules';
import { ANY_TYPE } from '../role/read';
import { policies, readPolicy, readRulesByScope, rulesOf, scope, type Policy } from './read';

const createPolicy = mutation('createTprPolicy', { input: 'CreateTprPolicyInput!' }, { policyId: str });
const updatePolicy = mutation('updateTprPolicy', { input: 'UpdateTprPolicyInput!' }, opaque);
const deletePolicy = mutation('deleteTprPolicy', { input: 'DeleteTprPolicyInput!' }, opaque);

const access = { anyOf: ['MANAGE_TPR_POLICY'] } as const;
const rule = { type: 'choice', of: quorumRule, many: true, help: 'A change to guard' } as const;
const account = { type: 'reference', to: 'service-account', many: true } as const;
const common = {
  description: { type: 'text', help: 'What it is for' },
  approvals: { type: 'integer', min: 1, max: 100, help: 'How many must approve' },
  exempt: { ...account, help: 'A service account that needs no approval' },
} as const;

/** The input demands an object and its type, also where there is neither. */
const NO_OBJECT = {
  objectId: '',
  clusterId: '',
  managedObjectType: 'UNKNOWN_MANAGED_OBJECT_TYPE',
  workloadHierarchy: ANY_TYPE,
};

async function checkRules(session: Session, policyScope: string, rules: readonly string[]) {
  if (rules.length === 0) return;
  const allowed = (await readRulesByScope(session))[policyScope] ?? [];
  const barred = rules.filter((one) => !allowed.includes(one));
  if (barred.length > 0)
    throw usageError(
      `A policy of this scope cannot guard ${barred.join(', ')}.`,
      'See which can: rsctl quorum-policy rules',
    );
}

const settingsOf = (policy: Policy) => ({
  name: policy.name,
  description: policy.description,
  approvals: policy.quorumRequirement,
  rules: rulesOf(policy).sort().join(', '),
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
    objectType: { type: 'text', help: "The objects' type as the API spells it, such as MSSQL_DATABASE" },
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
    if (sla.length > 0 !== (scope === 'DATA_MANAGEMENT_BY_SLA') || (sla.length > 0 && cluster.length > 0))
      throw usageError('--scope sla takes --sla alone, and no other scope takes it.');
    if (object.length > 0 !== byObject || !!objectType !== byObject)
      throw usageError('--scope object takes --object and --object-type, and no other scope does.');
    if (byObject && (cluster.length > 1 || !object.every(isUuid)))
      throw usageError('--object takes ids, of at most one --cluster.');
    if (scope === 'DATA_MANAGEMENT_BY_CLUSTER' && cluster.length === 0)
      throw usageError('--scope cluster needs --cluster.');
    await checkRules(session, scope, rule);
    const covered = objectType
      ? object.map((objectId) => ({
          objectId,
          clusterId: cluster[0]?.id ?? '',
          managedObjectType: objectType.toUpperCase(),
        }))
      : [
          ...sla.map(({ id }) => ({ objectId: id })),
          ...cluster.map(({ id }) => ({ objectId: id, clusterId: id })),
        ];
    const policyRules = (covered.length > 0 ? covered : [{}]).map((one) => ({
      tprPolicyObject: { ...NO_OBJECT, ...one },
      tprRules: rule,
    }));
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
          Guards: rule.join(', '),
          On: (byObject ? object : namesOf([...sla, ...cluster])).join(', ') || 'the system',
          Approvals: String(approvals),
          Exempt: namesOf(exempt).join(', ') || undefined,
        },
        warnings: byObject
          ? []
          : ['The API does not document how this scope is written. Check the policy in the console.'],
        outcome: (reply) => ({ data: { id: createdId(reply.policyId) } }),
        verify: {
          async shows(after, { policyId }) {
            const guarded = rulesOf((await readPolicy(after, policyId ?? '')) ?? {});
            return rule.every((one) => guarded.includes(one));
          },
          lookWith: 'quorum-policy list',
        },
      },
    );
  },
});

const edit = defineAction<Policy>()({
  summary: 'Change what a policy guards, and who is exempt',
  examples: ['quorum-policy edit "Keep snapshots" --add-rule legal-hold --yes'],
  targets: 'one',
  risk: 'disruptive',
  access,
  inputs: {
    name: { type: 'text', help: 'A new name' },
    addRule: rule,
    removeRule: { ...rule, help: 'A change to stop guarding' },
    ...common,
    unexempt: { ...account, help: 'A service account that needs approval again' },
  },
  async plan(session, row, inputs) {
    requireSome(inputs);
    const { addRule = [], removeRule = [], exempt = [], unexempt = [] } = inputs;
    const policyId = row.policyId ?? '';
    const before = given(await readPolicy(session, policyId), 'the policy');
    await checkRules(session, before.policyScope ?? '', addRule);
    const policyRules = given(before.policyRules, 'its rules')
      .map(({ tprPolicyObject, tprRules }) => ({
        tprPolicyObject:
          before.policyScope === 'SYSTEM_CONFIGURATION'
            ? (tprPolicyObject ?? NO_OBJECT)
            : given(tprPolicyObject, 'what it covers'),
        tprRules: [...new Set([...present(tprRules), ...addRule])].filter(
          (one) => !removeRule.some((gone) => gone === one),
        ),
      }))
      .filter(({ tprRules }) => tprRules.length > 0);
    if (policyRules.length === 0) throw usageError('The policy would guard nothing.', 'Delete it instead.');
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
    const isSpread = !isDeepStrictEqual(
      policyRules.map((one) => one.tprRules),
      before.policyRules?.map((one) => one.tprRules),
    );
    if (Object.keys(facts).length === 0 && !isSpread)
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
        facts,
        verify: {
          shows: async (after) =>
            isDeepStrictEqual(settingsOf((await readPolicy(after, policyId)) ?? {}), next),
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
        facts: { 'Stops guarding': rulesOf(policy).join(', ') },
        verify: {
          shows: async ({ api }) =>
            !(await api.all(policies, {})).some((one) => one.policyId === policy.policyId),
          lookWith: 'quorum-policy list',
        },
      },
    ),
});

export const actions = { create, edit, delete: remove };
