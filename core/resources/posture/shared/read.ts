import { present } from '#core/base/collections';
import { bool, num, query, str, type Data, type Session, type InputOf } from '#core/model';
import { describeGroup, filterShape, groupOf, type ReadFilter } from './conditions';
import { remediationType, shortValue } from './enums';

const providers = { idpType: [str] };
const policy = {
  policyId: str,
  name: str,
  description: str,
  policyType: str,
  policyCategory: str,
  policySeverity: str,
  isEnabled: bool,
  isPredefined: bool,
  isAutomationEnabled: bool,
  frameworks: [str],
  createdBy: str,
  updatedAt: str,
  filter: filterShape,
  thresholdFilter: filterShape,
  labels: [{ filterType: str, filterValues: { filterValues: [{ id: str, label: str }] } }],
  policyTypeInfo: {
    identityEventPolicyInfo: { eventProviders: [str] },
    identityPolicyInfo: providers,
    idpPolicyInfo: providers,
    signinAnomalyPolicyInfo: providers,
  },
  automationRules: [
    {
      action: {
        remediationType: str,
        remediationDetails: {
          details: {
            __typename: str,
            '... on RemediationTicketInfo': { title: str, comment: str, reason: str, attachmentTypes: [str] },
            '... on MipLabelInfo': { labelId: str, labelName: str, allowDowngrade: bool },
            '... on AdIrInfo': { domainControllerFid: str },
          },
        },
      },
    },
  ],
};
const result = { policy, violationsSummary: { violationsCount: num } };
export type Policy = Data<typeof policy>;
export type PolicyRow = Data<typeof result>;

export const policies = query(
  'allSecurityPolicies',
  {
    policyTypes: '[PolicyType!]!',
    policyIds: '[UUID!]',
    policyName: 'String',
    policySeverities: '[Severity!]',
    policyCategories: '[Category!]',
    isPolicyEnabled: 'Boolean',
    isCustomPolicy: 'Boolean',
    includeViolationInsights: 'Boolean',
  },
  [result],
);

/** In full or not at all, since a write is built from it. */
export async function readPolicy({ api }: Session, policyTypes: InputOf<'[PolicyType!]'>, id: string) {
  const rows = await api.send(policies, { policyTypes, policyIds: [id] });
  return present(rows).find((row) => row.policy?.policyId === id)?.policy ?? undefined;
}

/** The labels of a policy's values, by `type/id`. */
export const labelsOf = (one: Policy | null | undefined) =>
  new Map(
    present(one?.labels).flatMap(({ filterType, filterValues }) =>
      present(filterValues?.filterValues).map(
        ({ id, label }) => [`${filterType}/${id}`, label ?? id ?? ''] as const,
      ),
    ),
  );

export const labelIn = (labels: Map<string, string>) => (type: string, value: string) =>
  labels.get(`${type}/${value}`) ?? value;

export function describeFilter(filter: ReadFilter | null | undefined, one: Policy | null | undefined) {
  const group = groupOf(filter);
  return group && describeGroup(group, labelIn(labelsOf(one)));
}

export const remedyLabel = (type: string) =>
  remediationType.describe(remediationType.find(type) ?? shortValue(type) ?? '').label;
