import { mapLimited, present } from '#core/base/collections';
import { policyCategory, policySeverity } from '#core/enums/policy';
import { kebabCase } from '#core/base/text';
import { defineList, defineResource, type NounName } from '#core/model';
import type { Resource } from '#core/model/resource';
import { choicesOf, conditionTypes, conditionWord, type Choices } from './conditions';
import { policyType } from './enums';
import { kindInputs } from './kind';
import { policyActions } from './policy-actions';
import { describeFilter, policies, remedyLabel, type PolicyRow } from './read';
import type { PolicyNoun } from './violations';

const AT_ONCE = 6;

/** Risk policies of some types. `create` and `conditions` default to the first. */
export function definePolicies(spec: PolicyNoun & { violationNoun: NounName }): Resource {
  const { types: policyTypes, examples = {}, violationNoun, rowRoute, ...identity } = spec;
  const conditions = defineList<Choices>()({
    summary: 'List the types of condition, with their relations and values',
    examples: [`${spec.name} conditions`],
    access: spec.access,
    filters: kindInputs(policyTypes).type,
    async list(session, { filters }) {
      const kind = filters.type ?? policyTypes[0];
      return mapLimited(await conditionTypes(session, kind), AT_ONCE, (type) =>
        choicesOf(session, kind, type),
      );
    },
    fields: {
      name: ({ type }) => conditionWord(type),
      relations: { kind: 'list', value: ({ relations }) => relations.map(kebabCase) },
      values: { kind: 'list', value: ({ values }) => values.map(({ label }) => label) },
      valueIds: { kind: 'list', value: ({ values }) => values.map(({ id }) => id) },
    },
    columns: ['name', 'relations', 'values'],
  });
  return defineResource<PolicyRow>()({
    ...identity,
    examples: examples.list ?? [`${spec.name} list`],
    filters: {
      name: { type: 'text', help: 'Only those whose name holds this' },
      severity: { type: 'choice', of: policySeverity, many: true, help: 'Only of this severity' },
      category: { type: 'choice', of: policyCategory, many: true, help: 'Only in this category' },
      enabled: { type: 'boolean', negatable: true, help: 'Only those that are checked' },
      custom: { type: 'boolean', negatable: true, help: 'Only those that are not predefined' },
    },
    list: async ({ api }, { filters }) =>
      present(
        await api.send(policies, {
          policyTypes,
          policyName: filters.name,
          policySeverities: filters.severity,
          policyCategories: filters.category,
          isPolicyEnabled: filters.enabled,
          isCustomPolicy: filters.custom,
          includeViolationInsights: true,
        }),
      ),
    rowRoute: ({ policy }) => rowRoute?.(policy?.policyId ?? ''),
    fields: {
      id: ({ policy }) => policy?.policyId,
      name: ({ policy }) => policy?.name,
      description: ({ policy }) => policy?.description,
      type: { kind: 'enum', of: policyType, value: ({ policy }) => policy?.policyType },
      severity: { kind: 'enum', of: policySeverity, value: ({ policy }) => policy?.policySeverity },
      category: { kind: 'enum', of: policyCategory, value: ({ policy }) => policy?.policyCategory },
      violations: { kind: 'number', value: (row) => row.violationsSummary?.violationsCount },
      isEnabled: { kind: 'boolean', value: ({ policy }) => policy?.isEnabled },
      isPredefined: { kind: 'boolean', value: ({ policy }) => policy?.isPredefined },
      conditions: ({ policy }) => describeFilter(policy?.filter, policy),
      threshold: ({ policy }) => describeFilter(policy?.thresholdFilter, policy),
      remediation: {
        kind: 'list',
        value: ({ policy }) =>
          present(policy?.isAutomationEnabled ? policy.automationRules : []).map(({ action }) =>
            remedyLabel(action?.remediationType ?? ''),
          ),
      },
      frameworks: { kind: 'list', value: ({ policy }) => policy?.frameworks },
      createdBy: ({ policy }) => policy?.createdBy,
      updatedAt: { kind: 'time', value: ({ policy }) => policy?.updatedAt },
    },
    columns: ['name', 'severity', 'violations', 'isEnabled', 'category', 'isPredefined'],
    children: [
      {
        title: 'Violations',
        resource: violationNoun,
        filters: ({ policy }) => ({ policy: policy?.policyId ?? '' }),
      },
    ],
    views: { conditions },
    actions: policyActions(spec),
  });
}
