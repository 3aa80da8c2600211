import { present } from '#core/base/collections';
import { policyCategory, policySeverity, RETIRED_CATEGORIES } from '#core/enums/policy';
import { RsctlError, usageError } from '#core/base/errors';
import { parseStructured } from '#core/base/files/structured';
import { defineEnum, type Session, type InputOf } from '#core/model';
import type { Values } from '#core/model/input';
import { describeGroup, groupOf, readGroup, resolveGroup, type Group, type ReadFilter } from './conditions';
import type { PolicyType } from './enums';
import { labelIn, remedyLabel, type Policy } from './read';

const matchMode = defineEnum('way to match', { all: {}, any: {} });
const automation = defineEnum('automatic remediation', {
  SERVICENOW: { label: 'ServiceNow' },
  JIRA: {},
  NONE: {},
});

export const DRAFT_INPUTS = {
  description: { type: 'text', help: 'What the policy is for' },
  severity: { type: 'choice', of: policySeverity, help: 'The severity of its violations' },
  category: { type: 'choice', of: policyCategory, help: 'The kind of risk' },
  when: {
    type: 'text',
    many: true,
    help: "A condition, such as 'sensitivity is high'; together they replace all others",
  },
  match: { type: 'choice', of: matchMode, help: 'Whether all conditions must hold (AND) or any (OR)' },
  conditions: { type: 'file', help: 'A JSON or YAML file of nested conditions, in place of --when' },
  minHits: { type: 'integer', min: 0, help: 'The fewest hits that make a violation; 0 for no threshold' },
  ticket: {
    type: 'choice',
    of: automation,
    help: 'Raise a ticket for each violation; replaces other ticket rules',
  },
  label: {
    type: 'reference',
    to: 'sensitivity-label',
    help: 'Put this label on the files of each violation; replaces other label rules',
  },
} as const;

interface Rule {
  action: { remediationType: string; remediationDetails?: InputOf<'RemediationDetailsInput'> };
}

/** A policy as create and update both take it. */
export interface Draft {
  policyName: string;
  policyType: PolicyType;
  description: string;
  policySeverity?: string | null;
  policyCategory?: string | null;
  filter?: Group;
  thresholdFilter?: Group;
  frameworks?: string[] | null;
  policyTypeInfo?: Policy['policyTypeInfo'];
  isAutomationEnabled?: boolean | null;
  automationRules: Rule[];
}

const DETAIL_KEYS: Record<string, string> = {
  RemediationTicketInfo: 'ticketInfo',
  MipLabelInfo: 'mipLabelInfo',
  AdIrInfo: 'adIrInfo',
};

export function draftOf(policy: Policy): Draft {
  const unreadable = (part: string) =>
    new RsctlError('failed', `rsctl cannot read all ${part} of ${policy.name}, and would lose some.`, {
      hint: 'Use the browser for this policy.',
    });
  const whole = (filter: ReadFilter | null | undefined) => {
    const group = groupOf(filter);
    if (filter && !group) throw unreadable('conditions');
    return group;
  };
  return {
    policyName: policy.name ?? '',
    policyType: policy.policyType as PolicyType,
    description: policy.description ?? '',
    policySeverity: policy.policySeverity,
    policyCategory: policy.policyCategory,
    filter: whole(policy.filter),
    thresholdFilter: whole(policy.thresholdFilter),
    frameworks: policy.frameworks,
    policyTypeInfo: policy.policyTypeInfo,
    isAutomationEnabled: policy.isAutomationEnabled,
    automationRules: present(policy.automationRules).map(({ action }) => {
      const { __typename, ...details } = action?.remediationDetails?.details ?? {};
      const key = DETAIL_KEYS[__typename ?? ''];
      if (!action?.remediationType || !key) throw unreadable('remediation rules');
      return { action: { remediationType: action.remediationType, remediationDetails: { [key]: details } } };
    }),
  };
}

const thresholdOf = (minHits: number): Group => ({
  logicalOp: 'AND',
  filterList: [
    {
      filterConfig: {
        filterType: 'SECURITY_DOCUMENT_HIT_COUNT',
        relationship: 'GREATER_THAN',
        values: [String(minHits - 1)],
      },
    },
  ],
});

/** Changes only what the inputs name. */
export async function applyInputs(
  session: Session,
  base: Draft,
  inputs: Values<typeof DRAFT_INPUTS>,
  labels: Map<string, string>,
): Promise<Draft> {
  const { when, match, conditions, minHits, ticket, label } = inputs;
  if (label && base.policyType !== 'POLICY_TYPE_DATAGOV')
    throw usageError('--label is only for data policies.');
  if (conditions !== undefined && (when ?? match))
    throw usageError('Give either --conditions, or --when and --match.');
  if (minHits !== undefined && base.policyType !== 'POLICY_TYPE_DATAGOV')
    throw usageError('--min-hits is only for data policies.');
  if (inputs.category && RETIRED_CATEGORIES.includes(inputs.category)) {
    const { word } = policyCategory.describe(inputs.category);
    session.notify({
      level: 'warning',
      message: `The category ${word} is deprecated, and the console may refuse it.`,
    });
  }
  const draft = {
    ...base,
    description: inputs.description ?? base.description,
    policySeverity: inputs.severity ?? base.policySeverity,
    policyCategory: inputs.category ?? base.policyCategory,
  };
  const mode = match ?? (base.filter?.logicalOp === 'OR' ? 'any' : 'all');
  const written =
    conditions === undefined
      ? when && { match: mode, when }
      : readGroup(await parseStructured(conditions, '--conditions'));
  if (written) draft.filter = await resolveGroup(session, base.policyType, written, labels);
  else if (match && base.filter) draft.filter = { ...base.filter, logicalOp: match === 'all' ? 'AND' : 'OR' };
  if (minHits !== undefined) draft.thresholdFilter = minHits > 0 ? thresholdOf(minHits) : undefined;
  if (ticket) {
    const type = `REMEDIATION_TYPE_TICKETING_${ticket}`;
    const rules = base.automationRules.filter(
      ({ action }) => action.remediationType === type || !action.remediationType.includes('TICKETING'),
    );
    if (ticket !== 'NONE' && !rules.some(({ action }) => action.remediationType === type))
      rules.push({
        action: { remediationType: type, remediationDetails: { ticketInfo: { title: draft.policyName } } },
      });
    draft.automationRules = rules;
    draft.isAutomationEnabled = ticket !== 'NONE' || (rules.length > 0 && base.isAutomationEnabled);
  }
  if (label) {
    const remediationType = 'REMEDIATION_TYPE_APPLY_MIP_LABEL';
    const mipLabelInfo = { labelId: label.id, labelName: label.name, allowDowngrade: false };
    draft.automationRules = [
      ...draft.automationRules.filter(({ action }) => action.remediationType !== remediationType),
      { action: { remediationType, remediationDetails: { mipLabelInfo } } },
    ];
    draft.isAutomationEnabled = true;
  }
  return draft;
}

/** What is shown before the policy is saved. */
export const reviewOf = (draft: Draft, labels: Map<string, string>): Record<string, string> => ({
  Name: draft.policyName,
  Description: draft.description || 'none',
  Severity: policySeverity.describe(draft.policySeverity ?? 'SEVERITY_UNSPECIFIED').label,
  Category: policyCategory.describe(draft.policyCategory ?? 'CATEGORY_UNSPECIFIED').label,
  Conditions: draft.filter ? describeGroup(draft.filter, labelIn(labels)) : 'none',
  Threshold: draft.thresholdFilter ? describeGroup(draft.thresholdFilter) : 'none',
  Remediation:
    (draft.isAutomationEnabled ? draft.automationRules : [])
      .map(({ action }) =>
        present([
          remedyLabel(action.remediationType),
          action.remediationDetails?.mipLabelInfo?.labelName,
        ]).join(' '),
      )
      .join(', ') || 'none',
});
