import { unnamedResult } from '#core/engine/jobs/job';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import {
  change,
  defineAction,
  defineUntargetedAction,
  flow,
  mutation,
  opaque,
  str,
  type Item,
  type Session,
} from '#core/model';
import type { Stage } from '#core/model/action';
import { assignSla } from '../sla/assignment';
import { accountIdsOf, findAccounts } from './accounts';
import { hasLabels, rulesOf, ruleType, tagsOf, type Rule, type RuleType } from './rules';

const createTagRule = mutation(
  'createCloudNativeTagRule',
  { input: 'CreateCloudNativeTagRuleInput!' },
  { 'id: tagRuleId': str },
);
const createLabelRule = mutation(
  'createCloudNativeLabelRule',
  { input: 'CreateCloudNativeLabelRuleInput!' },
  { 'id: labelRuleId': str },
);
const deleteTagRule = mutation(
  'deleteCloudNativeTagRule',
  { input: 'DeleteCloudNativeTagRuleInput!' },
  opaque,
);
const deleteLabelRule = mutation(
  'deleteCloudNativeLabelRule',
  { input: 'DeleteCloudNativeLabelRuleInput!' },
  opaque,
);

export const access = { anyOf: ['MANAGE_PROTECTION'] } as const;

export const accountInputs = {
  account: {
    type: 'text',
    many: true,
    help: 'An AWS account, Azure subscription or GCP project, by name or id',
  },
  allAccounts: { type: 'boolean', help: 'In every cloud account' },
} as const;

export const refusesChange = (rule: Rule) =>
  rule.hasPermissionToModify === false ? 'the console says that you may not change this rule.' : undefined;

const ruleWith = async (session: Session, type: RuleType, id: unknown) =>
  (await rulesOf(session, type)).find((one) => one.id === id);

/** To name the SLA domain in the rule itself is deprecated. A new rule's id comes from the stage before. */
export function assigning(type: RuleType, sla: Item, ruleId: string | null = null): Stage {
  const summary = `Assign ${sla.name} to it`;
  return {
    summary,
    plan: (_planning, { id = ruleId }) =>
      change(
        assignSla,
        {
          input: {
            objectIds: [typeof id === 'string' ? id : ''],
            slaDomainAssignType: 'protectWithSlaId',
            slaOptionalId: sla.id,
          },
        },
        {
          summary,
          verify: {
            async shows(after) {
              const rule = await ruleWith(after, type, id);
              return [rule?.effectiveSla?.id, rule?.rscNativeObjectPendingSla?.id].includes(sla.id);
            },
            lookWith: 'tag-rule list',
            tries: 4,
          },
        },
      ),
  };
}

function parseTag(text: string) {
  const [key = '', ...rest] = text.split('=');
  if (key.trim() === '')
    throw usageError(`--tag: "${text}" has no key.`, 'Give KEY=VALUE, or KEY for any value.');
  return { key, value: rest.join('='), matchAllValues: rest.length === 0 };
}

export const create = defineUntargetedAction({
  summary: 'Protect the cloud workloads that carry a tag or label',
  examples: [
    'tag-rule create web-tier --type ec2 --tag tier=web --sla Silver --all-accounts --yes',
    'tag-rule create analytics --type gce --tag team --sla Bronze --account acme-analytics --yes',
  ],
  risk: 'disruptive',
  access,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: "The rule's name" },
    type: { type: 'choice', of: ruleType, required: true, help: 'The type of workload' },
    tag: { type: 'text', required: true, help: 'KEY=VALUE, or KEY for any value' },
    sla: { type: 'reference', to: 'sla', help: 'The SLA domain that matching workloads get' },
    ...accountInputs,
  },
  async plan(session, { name, type, tag, sla, account, allAccounts = false }) {
    if (allAccounts === Boolean(account)) throw usageError('Give either --account or --all-accounts.');
    const { key, value, matchAllValues } = parseTag(tag);
    const accounts = account && (await findAccounts(session, type, account));
    const input = {
      applyToAllCloudAccounts: allAccounts,
      cloudNativeAccountIds:
        accounts &&
        accountIdsOf(
          type,
          accounts.map(({ id }) => id),
        ),
    };
    const spec = {
      summary: `Create the tag rule ${name}`,
      target: { id: null, name },
      facts: {
        Type: ruleType.describe(type).label,
        Tag: matchAllValues ? `${key}, with any value` : tag,
        Accounts: accounts?.map((one) => one.name).join(', ') ?? 'all',
        SLA: sla?.name,
      },
      warnings: [
        sla
          ? 'Matching workloads that inherit their SLA move to this one.'
          : 'Without --sla, the rule protects nothing.',
      ],
    };
    const creation: Stage = {
      summary: 'Create the rule',
      async plan(planning) {
        if ((await rulesOf(planning, type)).some((rule) => rule.name === name))
          throw usageError(`There is already a rule "${name}" for this type.`, 'Choose another name.');
        const created = {
          summary: spec.summary,
          outcome({ id }: { id?: string | null }) {
            if (!id) throw unnamedResult('rule');
            return { data: { id }, carry: { id } };
          },
          verify: {
            shows: async (after: Session, { id }: { id?: string | null }) =>
              !!(await ruleWith(after, type, id)),
            lookWith: 'tag-rule list',
          },
        };
        const label = { labelKey: key, labelValue: value, matchAllValues };
        const pair = { tagKey: key, tagValue: value, matchAllValues };
        return hasLabels(type)
          ? change(
              createLabelRule,
              { input: { objectType: type, labelRuleName: name, label, ...input } },
              created,
            )
          : change(
              createTagRule,
              { input: { objectType: type, tagRuleName: name, tag: pair, ...input } },
              created,
            );
      },
    };
    if (!sla) return flow(session, spec, [creation]);
    return flow(session, spec, [creation, assigning(type, sla)]);
  },
});

export const remove = defineAction<Rule>()({
  summary: 'Delete tag rules',
  examples: ['tag-rule delete dev-machines --yes'],
  risk: 'destructive',
  access,
  refuses: refusesChange,
  plan(_, rule) {
    const variables = { input: { ruleId: rule.id } };
    const spec = {
      summary: `Delete the tag rule ${rule.name}`,
      facts: {
        Type: ruleType.describe(rule.type).label,
        Tag: tagsOf(rule).join(', '),
        SLA: rule.effectiveSla?.name,
      },
      warnings: present([
        !!rule.effectiveSla && 'Workloads that only this rule protects are no longer backed up.',
      ]),
      verify: {
        shows: async (after: Session) => !(await rulesOf(after, rule.type)).some(({ id }) => id === rule.id),
        lookWith: 'tag-rule list',
      },
    };
    return hasLabels(rule.type)
      ? change(deleteLabelRule, variables, spec)
      : change(deleteTagRule, variables, spec);
  },
});
