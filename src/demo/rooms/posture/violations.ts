import { iso } from '#core/base/clock';
import { groupBy } from '#core/base/collections';
import { reverts, risks, type Group, type RiskPolicy, type RiskViolation } from '../../estate/risks';
import {
  connection,
  contains,
  definePart,
  filtered,
  found,
  invalid,
  oneOf,
  requires,
  sorted,
  stableUuid,
} from '../../kit';
import type { Context, Fields, ListArguments } from '../../kit';
import { changesIn } from '../identity/logs';

const SEVERITIES = ['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'];
const DETAIL_TYPES: Record<string, string> = {
  ticketInfo: 'RemediationTicketInfo',
  mipLabelInfo: 'MipLabelInfo',
  adIrInfo: 'AdIrInfo',
};

const YES_NO = { true: 'Yes', false: 'No' };
const CHOICES: Record<string, Record<string, string>> = {
  SECURITY_DOCUMENT_SENSITIVITY: { HIGH: 'High', MEDIUM: 'Medium', LOW: 'Low' },
  SECURITY_DOCUMENT_EXPOSURE: { PUBLIC: 'Public', EXPLICIT: 'Org-wide', NOT_OPEN: 'Restricted' },
  SECURITY_DOCUMENT_DOCUMENT_TYPE: { Payroll: 'Payroll', Contract: 'Contract', Invoice: 'Invoice' },
  SECURITY_SNAPPABLE_ENCRYPTION: { ENABLED: 'Enabled', DISABLED: 'Disabled' },
  SECURITY_SNAPPABLE_NAME: {},
  SECURITY_IDENTITY_PRIVILEGE_TYPE: { PRIVILEGED: 'Privileged', STANDARD: 'Standard' },
  SECURITY_IDENTITY_PASSWORD_NEVER_EXPIRES: YES_NO,
  SECURITY_IDENTITY_NAME: {},
  SECURITY_IDENTITY_EVENT_GROUP_IS_PRIVILEGED: YES_NO,
  SECURITY_IDP_ANONYMOUS_ACCESS_ENABLED: YES_NO,
};
const CONDITIONS_OF: Record<string, RegExp> = {
  POLICY_TYPE_DATAGOV: /_(DOCUMENT|SNAPPABLE)_/,
  POLICY_TYPE_IDENTITY: /_IDENTITY_(?!EVENT)/,
  POLICY_TYPE_IDENTITY_EVENT: /_IDENTITY_/,
  POLICY_TYPE_IDP: /_IDP_/,
};
const REMEDIES: Record<string, string[]> = {
  'IV-201': [
    'REMEDIATE_AD_RISK',
    'RESET_PASSWORD',
    'DISABLE_DELEGATION',
    'DISABLE_PROTOCOL_TRANSITION',
    'ENABLE_KERBEROS_PREAUTH',
  ],
  'IV-202': [
    'RESET_PASSWORD',
    'DISABLE_NEVER_EXPIRES',
    'DISABLE_REVERSIBLE_ENCRYPTION',
    'DISABLE_DES_ENCRYPTION',
    'ENABLE_AES_ENCRYPTION',
  ],
  'IV-203': ['REMEDIATE_AD_RISK', 'REMEDIATE_ENTRA_ID_RISK'],
  'IA-301': ['IDP_EVENT_REVERT'],
};
const valuesOf = (type: string) => ({
  __typename: 'FilterValues',
  filterValues: Object.entries(CHOICES[type] ?? {}).map(([id, label]) => ({ id, label })),
});

const filterView = ({ logicalOp, filterList }: Group): Fields => ({
  filterConfig: {
    __typename: 'FilterGroupConfig',
    logicalOperator: logicalOp,
    filtersList: filterList.map((node) =>
      'filterGroupConfig' in node
        ? filterView(node.filterGroupConfig)
        : {
            filterConfig: {
              __typename: 'FilterConfig',
              type: node.filterConfig.filterType,
              ...node.filterConfig,
            },
          },
    ),
  },
});

const policyView = (policy: RiskPolicy) => ({
  createdBy: 'Rubrik',
  isAutomationEnabled: false,
  ...policy,
  frameworks: policy.frameworks ?? [],
  name: policy.policyName,
  filter: filterView(policy.filter),
  thresholdFilter: policy.thresholdFilter && filterView(policy.thresholdFilter),
  labels: Object.keys(CHOICES).map((filterType) => ({ filterType, filterValues: valuesOf(filterType) })),
  automationRules: (policy.automationRules ?? []).map(({ action }) => {
    const [key = 'ticketInfo', given = {}] = Object.entries(action.remediationDetails ?? {})[0] ?? [];
    const details = {
      __typename: DETAIL_TYPES[key],
      title: '',
      comment: '',
      reason: '',
      attachmentTypes: [],
      ...given,
    };
    return { action: { ...action, remediationDetails: { details } } };
  }),
});

const violationView = (one: RiskViolation) => ({
  ...one,
  policyViolationId: one.id,
  userFriendlyViolationId: one.label,
  statusReason: one.status
    .replace('STATUS', 'STATUS_REASON')
    .replace('IN_PROGRESS', 'OPEN')
    .replace('CLOSED', 'POLICY_OTHER'),
  violationSeverity: one.policy.policySeverity,
  policy: policyView(one.policy),
  resourceMetadata: { metadata: one.metadata },
  possibleRemediationsForViolationTarget: [
    ...(REMEDIES[one.label] ?? (one.details ? ['REVOKE_ACCESS', 'APPLY_MIP_LABEL'] : ['RESET_PASSWORD'])).map(
      (type) => [type],
    ),
    ['TICKETING_SERVICENOW'],
    ['TICKETING_JIRA', 'SERVICE_NOT_INTEGRATED'],
  ].map(([type, reason]) => ({
    type: `REMEDIATION_TYPE_${type}`,
    isAvailable: !reason,
    disabledReason: `REMEDIATION_DISABLED_REASON_${reason ?? 'UNSPECIFIED'}`,
  })),
});

const isActive = (one: RiskViolation) => /_(OPEN|IN_PROGRESS)$/.test(one.status);
const countAt = (all: RiskViolation[], severity: string) =>
  all.filter((one) => one.policy.policySeverity === severity).length;

type Typed = { policyTypes: string[] } & Fields;

function visible(context: Context, policyTypes: string[]) {
  requires(
    context,
    policyTypes.includes('POLICY_TYPE_DATAGOV')
      ? 'VIEW_DATA_SECURITY_POSTURE_RESULTS'
      : 'VIEW_IDENTITY_RESILIENCY',
  );
  const { policies, violations } = risks(context.world);
  return {
    policies: policies.filter((one) => policyTypes.includes(one.policyType)),
    violations: violations.filter((one) => policyTypes.includes(one.policy.policyType)),
  };
}

const violationById = ({ world }: Context, id: string) =>
  found(
    risks(world).violations.find((one) => one.id === id),
    'Violation',
    id,
  );

function revertChange(context: Context, id: string) {
  requires(context, 'MANAGE_IDENTITY_RESILIENCY');
  found(
    changesIn(context.world).find((one) => one.id === id),
    'Activity',
    id,
  );
  const remediationId = context.newId();
  reverts(context.world).set(id, remediationId);
  return { remediationId };
}

export default definePart({
  queries: {
    policyViolations(
      { policyTypes, first, after, sortBy, sortOrder, ...filter }: Typed & ListArguments,
      context,
    ) {
      const rows = filtered(visible(context, policyTypes).violations, filter, {
        statuses: oneOf((one) => one.status),
        policySeverities: oneOf((one) => one.policy.policySeverity),
        policyCategories: oneOf((one) => one.policy.policyCategory),
        policyIds: oneOf((one) => one.policy.policyId),
        resourceIds: oneOf((one) => one.resourceId),
      });
      const ordered = sorted(
        rows,
        { sortBy, sortOrder },
        {
          SORT_SEVERITY: (one) => SEVERITIES.indexOf(one.policy.policySeverity),
          SORT_DETECTION_TIME: (one) => one.createdAt,
        },
      );
      return connection(ordered, { first, after }, violationView);
    },
    policyViolationsByResource({ policyTypes, first, after, ...filter }: Typed & ListArguments, context) {
      const rows = filtered(visible(context, policyTypes).violations, filter, {
        statuses: oneOf((one) => one.status),
      });
      return connection(
        [...groupBy(rows, (one) => one.resourceId)],
        { first, after },
        ([resourceId, all]) => ({
          resourceId,
          resourceMetadata: { metadata: all[0]?.metadata },
          severity: SEVERITIES.findLast((level) => countAt(all, level)),
          activeViolationsCount: all.filter(isActive).length,
          criticalSeverityViolationCount: countAt(all, 'CRITICAL'),
        }),
      );
    },
    dailyViolationsSummary({ policyTypes, ...range }: Typed, context) {
      const rows = filtered(visible(context, policyTypes).violations, range, {
        startDate: (one, time: string) => Date.parse(one.createdAt) >= Date.parse(time),
        endDate: (one, time: string) => Date.parse(one.createdAt) <= Date.parse(time),
      }).sort((a, b) => a.createdAt.localeCompare(b.createdAt));
      return {
        dailySummary: [...groupBy(rows, (one) => one.createdAt.slice(0, 10))].map(([day, all]) => ({
          summaryTimestamp: `${day}T00:00:00.000Z`,
          numViolationsCreated: all.length,
          numViolationsRemediated: all.filter((one) => one.status.endsWith('REMEDIATED')).length,
          numCriticalViolationsCreated: countAt(all, 'CRITICAL'),
          numHighViolationsCreated: countAt(all, 'HIGH'),
        })),
      };
    },
    allMipLabels: () =>
      ['General', 'Confidential', 'Highly restricted'].map((displayName, sensitivity) => ({
        labelId: stableUuid('label', displayName),
        tenantId: stableUuid('label', 'tenant'),
        displayName,
        sensitivity,
        hasProtection: sensitivity > 0,
      })),
    policyViolation({ policyTypes, violationId }: Typed, context) {
      const one = visible(context, policyTypes).violations.find(({ id }) => id === violationId);
      return one && violationView(one);
    },
    allSecurityPolicies({ policyTypes, ...filter }: Typed, context) {
      const { policies, violations } = visible(context, policyTypes);
      return filtered(policies, filter, {
        policyIds: oneOf((one) => one.policyId),
        policyName: (one, part: string) => contains(one.policyName, part),
        policySeverities: oneOf((one) => one.policySeverity),
        policyCategories: oneOf((one) => one.policyCategory),
        isPolicyEnabled: oneOf((one) => one.isEnabled),
        isCustomPolicy: oneOf((one) => !one.isPredefined),
        includeViolationInsights: () => true,
      }).map((policy) => ({
        policy: policyView(policy),
        violationsSummary: {
          violationsCount: violations.filter((one) => one.policy === policy && isActive(one)).length,
        },
      }));
    },
    allPolicyFilterTypes: ({ policyType }: { policyType: string }) =>
      Object.keys(CHOICES).filter((type) => CONDITIONS_OF[policyType]?.test(type)),
    allPolicyFilterValues: ({ policyFilterType: type }: { policyFilterType: string }) => ({
      possibleRelationships: type.endsWith('NAME')
        ? ['EQUALS', 'CONTAINS', 'DOES_NOT_CONTAIN']
        : ['IS', 'IS_NOT'],
      possibleValues: valuesOf(type),
    }),
  },
  mutations: {
    bulkUpdatePolicyViolations(
      { input }: { input: { policyViolationIds: string[]; newPolicyViolationStatus: string } },
      context,
    ) {
      requires(context, 'MANAGE_SECURITY_VIOLATIONS');
      for (const one of input.policyViolationIds.map((id) => violationById(context, id)))
        Object.assign(one, { status: input.newPolicyViolationStatus, lastUpdatedAt: iso(context.now) });
      return null;
    },
    createViolationRemediation(
      {
        input,
      }: { input: { policyViolationId?: string; remediationType: string; targets: { targetIds: string[] } } },
      context,
    ) {
      if (!input.policyViolationId) return revertChange(context, input.targets.targetIds[0] ?? '');
      requires(context, 'MANAGE_SECURITY_VIOLATIONS');
      const one = violationById(context, input.policyViolationId);
      const remediationId = context.newId();
      one.remediations.push({
        remediationId,
        type: input.remediationType,
        state: 'REMEDIATION_STATE_IN_PROGRESS',
        lastUpdatedAt: iso(context.now),
      });
      one.status = 'POLICY_VIOLATION_STATUS_IN_PROGRESS';
      return { remediationId };
    },
    createSecurityPolicy({ input }: { input: RiskPolicy }, context) {
      requires(context, 'MANAGE_SECURITY_POLICIES');
      const policyId = context.newId();
      risks(context.world).policies.push({
        ...input,
        policyId,
        isEnabled: true,
        isPredefined: false,
        createdBy: context.user.email,
        updatedAt: iso(context.now),
      });
      return { policyId };
    },
    deleteSecurityPolicy({ policyId, policyType, keepViolationsOpenArg }: Fields, context) {
      requires(context, 'MANAGE_SECURITY_POLICIES');
      const { policies, violations } = risks(context.world);
      const policy = found(
        policies.find((one) => one.policyId === policyId && one.policyType === policyType),
        'Policy',
        String(policyId),
      );
      if (policy.isPredefined) throw invalid('a predefined policy cannot be deleted');
      policies.splice(policies.indexOf(policy), 1);
      for (const one of keepViolationsOpenArg ? [] : violations)
        if (one.policy === policy) one.status = 'POLICY_VIOLATION_STATUS_CLOSED';
      return null;
    },
    updateSecurityPolicy({ input }: { input: RiskPolicy }, context) {
      requires(context, 'MANAGE_SECURITY_POLICIES');
      const policy = found(
        risks(context.world).policies.find((one) => one.policyId === input.policyId),
        'Policy',
        input.policyId,
      );
      if (policy.isPredefined) throw invalid('a predefined policy cannot be changed');
      Object.assign(policy, input, { updatedAt: iso(context.now) });
      if (input.forceUpdateThresholdFilter) policy.thresholdFilter = input.thresholdFilter;
      return null;
    },
  },
});
