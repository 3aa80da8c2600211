import { defineViolations } from '#core/resources/posture/shared/violations';

export const ALERT_TYPES = ['POLICY_TYPE_IDENTITY_EVENT', 'POLICY_TYPE_SIGNIN_ANOMALY'] as const;

export default defineViolations({
  name: 'identity-alert',
  room: 'identity',
  summary: 'Suspicious directory changes and sign-ins',
  types: ALERT_TYPES,
  policyNoun: 'identity-policy',
  access: 'identity',
  route: 'identity_resiliency/alerts',
  examples: {
    list: ['identity-alert list', 'identity-alert get IA-301'],
    'set-status': ['identity-alert set-status IA-302 --status dismissed'],
    remediate: [
      'identity-alert remediate IA-301 --with servicenow --yes',
      'identity-alert remediate IA-301 --with revert --yes',
    ],
  },
});
