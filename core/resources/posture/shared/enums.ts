import type { KeyOf } from '#core/enums/enum';
import { defineEnum, type InputOf } from '#core/model';

export const policyType = defineEnum(
  'policy type',
  {
    POLICY_TYPE_DATAGOV: { label: 'Data' },
    POLICY_TYPE_IDENTITY: { label: 'Identity' },
    POLICY_TYPE_IDP: { label: 'Identity provider' },
    POLICY_TYPE_IDENTITY_EVENT: { label: 'Identity event' },
    POLICY_TYPE_SIGNIN_ANOMALY: { label: 'Sign-in anomaly' },
    POLICY_TYPE_CROWDSTRIKE: { label: 'CrowdStrike' },
    POLICY_TYPE_MICROSOFT_DEFENDER: { label: 'Microsoft Defender' },
  },
  'PolicyType',
);
export type PolicyType = KeyOf<typeof policyType>;

export const violationStatus = defineEnum(
  'violation status',
  {
    POLICY_VIOLATION_STATUS_OPEN: { label: 'Open', tone: 'warning' },
    POLICY_VIOLATION_STATUS_IN_PROGRESS: { label: 'In progress', tone: 'info' },
    POLICY_VIOLATION_STATUS_REMEDIATED: { label: 'Remediated', tone: 'success' },
    POLICY_VIOLATION_STATUS_DISMISSED: { label: 'Dismissed', tone: 'muted' },
    POLICY_VIOLATION_STATUS_CLOSED: { label: 'Closed', tone: 'muted' },
  },
  'PolicyViolationStatus',
);

export const ACTIVE_STATUSES: InputOf<'PolicyViolationStatus'>[] = [
  'POLICY_VIOLATION_STATUS_OPEN',
  'POLICY_VIOLATION_STATUS_IN_PROGRESS',
];

export const violationState = defineEnum('violation state', { active: {}, closed: {} });

export const statusesOf = (state?: KeyOf<typeof violationState>) =>
  violationStatus.keys.filter((status) => ACTIVE_STATUSES.includes(status) !== (state === 'closed'));

export const remediationType = defineEnum(
  'remediation',
  {
    REMEDIATION_TYPE_TICKETING_SERVICENOW: { label: 'ServiceNow ticket', word: 'servicenow' },
    REMEDIATION_TYPE_TICKETING_JIRA: { label: 'Jira ticket', word: 'jira' },
    REMEDIATION_TYPE_REVOKE_ACCESS: { label: 'Revoke access' },
    REMEDIATION_TYPE_REMEDIATE_AD_RISK: { label: 'Fix in AD' },
    REMEDIATION_TYPE_REMEDIATE_ENTRA_ID_RISK: { label: 'Fix in Entra ID' },
    REMEDIATION_TYPE_APPLY_MIP_LABEL: { label: 'Apply label' },
    REMEDIATION_TYPE_RESET_PASSWORD: { label: 'Reset password' },
    REMEDIATION_TYPE_DISABLE_NEVER_EXPIRES: { label: 'Expire password' },
    REMEDIATION_TYPE_DISABLE_DELEGATION: { label: 'Disable delegation' },
    REMEDIATION_TYPE_DISABLE_PROTOCOL_TRANSITION: { label: 'Disable protocol transition' },
    REMEDIATION_TYPE_DISABLE_DES_ENCRYPTION: { label: 'Disable DES' },
    REMEDIATION_TYPE_DISABLE_REVERSIBLE_ENCRYPTION: { label: 'Disable reversible encryption' },
    REMEDIATION_TYPE_ENABLE_AES_ENCRYPTION: { label: 'Enable AES' },
    REMEDIATION_TYPE_ENABLE_KERBEROS_PREAUTH: { label: 'Enable Kerberos preauth' },
    REMEDIATION_TYPE_IDP_EVENT_REVERT: { label: 'Revert' },
  },
  'RemediationType',
);

export const isTicket = (type: string) => type.startsWith('REMEDIATION_TYPE_TICKETING_');

/** Drops what every value of these enums starts with, such as `REMEDIATION_STATE_`. */
export const shortValue = (value: string | null | undefined) =>
  value?.replace(/^(REMEDIATION_(TYPE|STATE|DISABLED_REASON)|POLICY_VIOLATION_STATUS_REASON)_/, '');
