import type { Page } from '#core/console/api/paging';
import { mapLimited, present } from '#core/base/collections';
import { asRsctlError, isKind, RsctlError } from '#core/base/errors';
import { defineResource, type Session } from '#core/model';
import { findWorkloadType } from '#core/workloads/registry';
import { create, remove } from './tag-rule/actions';
import { rulesOf, ruleType, tagsOf, type Rule, type RuleType } from './tag-rule/rules';
import { edit } from './tag-rule/edit';

const AT_ONCE = 6;

/** The API lists one type a call. Types that fail end the list in an error, after the rows of the others. */
async function* listRules(session: Session, types: RuleType[], slaId?: string): AsyncIterable<Page<Rule>> {
  const failures = new Map<RuleType, RsctlError>();
  const found = await mapLimited(types, AT_ONCE, (type) =>
    rulesOf(session, type, slaId).catch((error: unknown) => {
      if (isKind(error, 'interrupted', 'auth', 'unreachable')) throw error;
      failures.set(type, asRsctlError(error));
      return [];
    }),
  );
  const [failure] = failures.values();
  if (failure && failures.size === types.length) throw failure;
  yield { rows: found.flat(), last: !failure };
  if (!failure) return;
  const words = types.filter((type) => failures.has(type)).map((type) => ruleType.describe(type).word);
  throw new RsctlError('partial', `The rules for ${words.join(', ')} could not be read. ${failure.message}`, {
    hint: 'Keep to the other types with --type.',
  });
}

export default defineResource<Rule>()({
  name: 'tag-rule',
  room: 'data-protection',
  summary: 'Rules that protect cloud workloads by tag or label',
  examples: ['tag-rule list', 'tag-rule list --type ec2,gce', 'tag-rule get production --type ec2'],
  access: 'inventory',
  route: 'settings/tag_rules',

  filters: {
    type: { type: 'choice', of: ruleType, many: true, help: 'Only for this type of workload' },
    sla: { type: 'reference', to: 'sla', help: 'Only those that give this SLA domain' },
  },
  narrowBy: ['type'],
  list: (session, { filters: { type = ruleType.keys, sla } }) =>
    listRules(session, [...new Set(type)], sla?.id),

  fields: {
    id: (rule) => rule.id,
    name: (rule) => rule.name,
    type: { kind: 'enum', of: ruleType, value: (rule) => rule.type },
    tags: { kind: 'list', value: tagsOf },
    sla: (rule) => rule.effectiveSla?.name,
    slaId: (rule) => rule.effectiveSla?.id,
    pendingSla: (rule) => rule.rscNativeObjectPendingSla?.name,
    isForAllAccounts: {
      kind: 'boolean',
      label: 'All accounts',
      value: (rule) => rule.applyToAllCloudAccounts,
    },
    accounts: {
      kind: 'list',
      value: (rule) => present(rule.cloudNativeAccounts).map(({ name }) => name),
      show: (rule, { t }) => (rule.applyToAllCloudAccounts ? t('All') : undefined),
    },
    workloadKind: (rule) => findWorkloadType(ruleType.describe(rule.type ?? '').word)?.word,
  },
  columns: ['name', 'type', 'tags', 'sla', 'accounts'],
  actions: { create, edit, delete: remove },
});
