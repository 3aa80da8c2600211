import { definePart, defineState, filtered, found, requires, sameFor, stableUuid } from '../../kit';
import type { Context, Fields, Filter } from '../../kit';
import { CLOUD_ACCOUNTS } from './cloud-accounts';

interface Rule {
  id: string;
  name: string;
  type: string;
  tag?: Fields;
  label?: Fields;
  slaId?: string;
  /** None means all. */
  accountIds: string[];
}

export const rules = defineState('tag-rules', (world) => {
  const rule = (
    name: string,
    type: string,
    key: string,
    value: string,
    sla: string,
    account?: string,
  ): Rule => ({
    id: stableUuid('tag-rule', type, name),
    name,
    type,
    tag: { tagKey: key, tagValue: value, matchAllValues: !value },
    label: { labelKey: key, labelValue: value, matchAllValues: !value },
    slaId: [...world.slas.values()].find((one) => one.name === sla)?.id,
    accountIds: CLOUD_ACCOUNTS.filter((one) => one.name === account).map(({ id }) => id),
  });
  const seeds = [
    rule('production', 'AWS_EC2_INSTANCE', 'env', 'prod', 'Gold'),
    rule('dev-machines', 'AWS_EC2_INSTANCE', 'env', 'dev', 'Bronze', 'acme-dev'),
    rule('production', 'AZURE_VIRTUAL_MACHINE', 'env', 'prod', 'Silver'),
    rule('labelled-for-backup', 'GCP_GCE_INSTANCE', 'backup', '', 'Bronze', 'acme-analytics'),
  ];
  return new Map(seeds.map((one) => [one.id, one]));
});

function list({ objectType, filters }: { objectType: string; filters?: Filter }, context: Context) {
  requires(context, 'VIEW_INVENTORY');
  const ofType = [...rules(context.world).values()].filter(({ type }) => type === objectType);
  const views = filtered(ofType, filters, {
    SLA_DOMAIN: ({ slaId = '' }, { texts }: { texts: string[] }) => texts.includes(slaId),
  }).map((rule) => ({
    ...rule,
    effectiveSla: context.world.slas.get(rule.slaId ?? ''),
    applyToAllCloudAccounts: rule.accountIds.length === 0,
    cloudNativeAccounts: CLOUD_ACCOUNTS.filter(({ id }) => rule.accountIds.includes(id)),
    hasPermissionToModify: true,
  }));
  return { tagRules: views, labelRules: views };
}

interface NewRule extends Pick<Rule, 'tag' | 'label'> {
  tagRuleName?: string;
  labelRuleName?: string;
  objectType: string;
  cloudNativeAccountIds?: Record<string, string[]>;
}

function create({ input }: { input: NewRule }, context: Context) {
  requires(context, 'MANAGE_PROTECTION');
  const { tag, label, objectType: type } = input;
  const id = context.newId();
  const name = input.tagRuleName ?? input.labelRuleName ?? '';
  const accountIds = Object.values(input.cloudNativeAccountIds ?? {}).flat();
  rules(context.world).set(id, { id, name, type, tag, label, accountIds });
  return { tagRuleId: id, labelRuleId: id };
}

function update(
  { input }: { input: NewRule & { tagRuleId?: string; labelRuleId?: string } },
  context: Context,
) {
  requires(context, 'MANAGE_PROTECTION');
  const id = input.tagRuleId ?? input.labelRuleId ?? '';
  const rule = found(rules(context.world).get(id), 'Tag rule', id);
  rule.name = input.tagRuleName ?? input.labelRuleName ?? '';
  rule.accountIds = Object.values(input.cloudNativeAccountIds ?? {}).flat();
  return null;
}

function remove({ input: { ruleId } }: { input: { ruleId: string } }, context: Context) {
  requires(context, 'MANAGE_PROTECTION');
  found(rules(context.world).delete(ruleId), 'Tag rule', ruleId);
  return null;
}

export default definePart({
  queries: sameFor(['cloudNativeTagRules', 'cloudNativeLabelRules'], list),
  mutations: {
    ...sameFor(['createCloudNativeTagRule', 'createCloudNativeLabelRule'], create),
    ...sameFor(['updateCloudNativeTagRule', 'updateCloudNativeLabelRule'], update),
    ...sameFor(['deleteCloudNativeTagRule', 'deleteCloudNativeLabelRule'], remove),
  },
});
