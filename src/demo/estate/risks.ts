import { HOUR, iso } from '#core/base/clock';
import type { Fields } from '../base/part';
import { stableUuid } from '../base/random';
import { defineState } from '../base/state';
import type { World } from '../base/model';

/** Kept as the API takes it. */
/** The schema's `FilterGroupConfigInput`. */
export interface Group {
  logicalOp: string;
  filterList: (
    | { filterConfig: { filterType: string; relationship: string; values: string[] } }
    | { filterGroupConfig: Group }
  )[];
}

export interface RiskPolicy extends Fields {
  policyId: string;
  policyName: string;
  policyType: string;
  policySeverity: string;
  policyCategory: string;
  isEnabled: boolean;
  isPredefined: boolean;
  filter: Group;
  thresholdFilter?: Group;
  automationRules?: { action: { remediationType: string; remediationDetails?: Record<string, Fields> } }[];
}

export interface RiskViolation {
  id: string;
  label: string;
  policy: RiskPolicy;
  status: string;
  createdAt: string;
  resourceId: string;
  resourceType: string;
  metadata: Fields;
  details?: Fields;
  remediations: Fields[];
}

const when = (filterType: string, ...values: string[]) => ({
  filterConfig: { filterType: `SECURITY_${filterType}`, relationship: 'IS', values },
});
const all = (...filterList: Group['filterList']): Group => ({ logicalOp: 'AND', filterList });

const policy = (
  policyName: string,
  type: string,
  policySeverity: string,
  policyCategory: string,
  description: string,
  filter: Group,
  more: Fields = {},
): RiskPolicy => ({
  policyId: stableUuid('risk-policy', policyName),
  policyName,
  policyType: `POLICY_TYPE_${type}`,
  policySeverity,
  policyCategory,
  description,
  filter,
  isEnabled: true,
  isPredefined: true,
  ...more,
});

function seed(world: World) {
  const high = when('DOCUMENT_SENSITIVITY', 'HIGH');
  const open = when('DOCUMENT_EXPOSURE', 'EXPLICIT', 'PUBLIC');
  const privileged = all(when('IDENTITY_PRIVILEGE_TYPE', 'PRIVILEGED'));
  const payroll = policy(
    'Payroll open to all',
    'DATAGOV',
    'CRITICAL',
    'OVEREXPOSED',
    'Pay data that every employee can read.',
    all(open, {
      filterGroupConfig: { logicalOp: 'OR', filterList: [high, when('DOCUMENT_DOCUMENT_TYPE', 'Payroll')] },
    }),
    {
      isPredefined: false,
      frameworks: ['GDPR'],
      isAutomationEnabled: true,
      automationRules: [
        {
          action: {
            remediationType: 'REMEDIATION_TYPE_TICKETING_SERVICENOW',
            remediationDetails: {
              ticketInfo: {
                title: 'Payroll is exposed',
                comment: 'Tell HR.',
                reason: '',
                attachmentTypes: [],
              },
            },
          },
        },
      ],
    },
  );
  const exposed = policy(
    'Overexposed sensitive data',
    'DATAGOV',
    'HIGH',
    'OVEREXPOSED',
    'Highly sensitive files with open access.',
    all(high, open),
  );
  const unprotected = policy(
    'Unprotected sensitive data',
    'DATAGOV',
    'MEDIUM',
    'UNPROTECTED',
    'Highly sensitive data that is not encrypted.',
    all(high, when('SNAPPABLE_ENCRYPTION', 'DISABLED')),
  );
  const rights = policy(
    'Privileged service account',
    'IDENTITY',
    'CRITICAL',
    'EXCESSIVE_IDENTITY_RIGHTS',
    'A service account has administrative rights.',
    privileged,
  );
  const expiry = policy(
    'Password never expires',
    'IDENTITY',
    'HIGH',
    'IDENTITY_HYGIENE',
    'The password is never changed.',
    all(when('IDENTITY_PASSWORD_NEVER_EXPIRES', 'true')),
    { isPredefined: false },
  );
  const lockout = policy(
    'Weak lockout policy',
    'IDP',
    'MEDIUM',
    'IDENTITY_PROVIDER_SECURITY',
    'Passwords can be guessed without limit.',
    all(when('IDP_WEAK_LOCKOUT_POLICY', 'true')),
  );
  const joined = policy(
    'Added to privileged group',
    'IDENTITY_EVENT',
    'CRITICAL',
    'MEMBERSHIP_CHANGE',
    'An account joined an administrative group.',
    privileged,
  );
  const signIns = policy(
    'Spike in failed sign-ins',
    'SIGNIN_ANOMALY',
    'HIGH',
    'IDENTITY_RISK',
    'Far more sign-ins failed than usual.',
    all(when('SIGNIN_ANOMALY_PER_CAP_SPIKE', 'true')),
  );

  const stolen = policy(
    'Credential theft',
    'CROWDSTRIKE',
    'HIGH',
    'IDENTITY_RISK',
    'CrowdStrike saw credentials being read from memory.',
    privileged,
  );

  const object = (name: string, hits: number, files: number) => ({
    resourceId:
      [...world.workloads.values()].find((one) => one.name === name)?.id ?? stableUuid('object', name),
    resourceType: 'RESOURCE_TYPE_OBJECT',
    metadata: { __typename: 'CommonAssetMetadata', name },
    details: {
      __typename: 'DataGovViolationDetails',
      violatedSensitiveHits: hits,
      violatedSensitiveFiles: files,
    },
  });
  const identity = (
    name: string,
    metadata: Fields = { __typename: 'IdentityMetadata', displayName: name },
  ) => ({
    resourceId: stableUuid('identity', name),
    resourceType: 'RESOURCE_TYPE_IDENTITY',
    metadata,
  });
  const event = (name: string) =>
    identity(name, { __typename: 'IdentityEventMetadata', entityName: name, actorIdentityName: name });
  const domain = {
    ...identity('acme.example', { __typename: 'IdpMetadata', domainName: 'acme.example' }),
    resourceType: 'RESOURCE_TYPE_IDP',
  };
  const violation = (
    label: string,
    of: RiskPolicy,
    hoursAgo: number,
    subject: ReturnType<typeof identity>,
    status = 'OPEN',
  ): RiskViolation => ({
    id: stableUuid('violation', label),
    label,
    policy: of,
    status: `POLICY_VIOLATION_STATUS_${status}`,
    createdAt: iso(world.anchor - hoursAgo * HOUR),
    remediations: [],
    ...subject,
  });
  return {
    policies: [payroll, exposed, unprotected, rights, expiry, lockout, joined, signIns, stolen],
    violations: [
      violation('DV-101', payroll, 290, object('finance-share', 5460, 2)),
      violation('DV-102', exposed, 120, object('fileserver-01', 1840, 1), 'IN_PROGRESS'),
      violation('DV-103', unprotected, 50, object('finance-share', 6370, 3)),
      violation('DV-104', unprotected, 700, object('fileserver-01', 1840, 1), 'DISMISSED'),
      violation('IV-201', rights, 8, identity('svc-reporting')),
      violation('IV-202', expiry, 900, identity('svc-reporting')),
      violation('IV-203', lockout, 1400, domain),
      violation('IA-301', joined, 8, event('svc-reporting')),
      violation('IA-302', signIns, 9, event('svc-reporting')),
      violation('IT-401', stolen, 7, identity('Tom Okafor')),
    ],
  };
}

/** Risk policies and their violations, for data and identity alike. A part may add rows in its `seed`. */
export const risks = defineState('risks', seed);

/** The id of the remediation that reverted each directory change. */
export const reverts = defineState('reverts', () => new Map<string, string>());
