import { present } from '#core/base/collections';
import { defineList, defineResource, table } from '#core/model';
import { namesOf } from './people/shared';
import { actions } from './quorum-policy/actions';
import { coveredId } from './quorum-policy/cover';
import { policies, readPolicy, readRulesByScope, rulesOf, scope, type Policy } from './quorum-policy/read';
import { quorumRule } from './quorum-request/rules';

const labelsOf = (rules: (string | null)[] | null | undefined) =>
  present(rules)
    .map((rule) => quorumRule.describe(rule).label)
    .join(', ');

export default defineResource<Policy>()({
  name: 'quorum-policy',
  room: 'settings',
  summary: 'Which changes wait for approval',
  examples: ['quorum-policy list', 'quorum-policy get "Keep snapshots"'],
  access: 'quorumPolicies',
  route: 'settings/quorum_authorization',
  list: ({ api }) => api.pages(policies, {}),
  get: readPolicy,
  fields: {
    id: (policy) => policy.policyId,
    name: (policy) => policy.name,
    description: (policy) => policy.description,
    approvals: { kind: 'number', value: (policy) => policy.quorumRequirement },
    rules: { kind: 'list', value: rulesOf, show: (policy) => labelsOf(rulesOf(policy)) },
    scope: { kind: 'enum', of: scope, detail: true, value: (policy) => policy.policyScope },
    exempt: { kind: 'list', detail: true, value: (policy) => namesOf(policy.exemptServiceAccounts) },
    objects: table((policy: Policy) => present(policy.policyRules), {
      id: (one) => coveredId(one) || null,
      rules: { kind: 'list', value: (one) => one.tprRules, show: (one) => labelsOf(one.tprRules) },
    }),
  },
  columns: ['name', 'approvals', 'rules'],
  views: {
    rules: defineList<{ scope: string; rule: string }>()({
      summary: 'What a policy of each scope can guard',
      examples: ['quorum-policy rules'],
      access: 'quorumPolicies',
      list: async (session) =>
        Object.entries((await readRulesByScope(session)).byScope).flatMap(([scope, rules]) =>
          rules.map((rule) => ({ scope, rule })),
        ),
      fields: {
        scope: { kind: 'enum', of: scope, value: (one) => one.scope },
        rule: (one) => one.rule.toLowerCase().replaceAll('_', '-'),
        guards: (one) => labelsOf([one.rule]),
      },
      columns: ['scope', 'rule', 'guards'],
    }),
  },
  actions,
});
