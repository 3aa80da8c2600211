import { defineViolations } from '../../policies/violations';

export default defineViolations({
  name: 'identity-alert',
  room: 'identity',
  summary: 'Suspicious directory changes and sign-ins',
  types: ['POLICY_TYPE_IDENTITY_EVENT', 'POLICY_TYPE_SIGNIN_ANOMALY'],
  policyNoun: 'identity-policy',
  access: 'identity',
  route: 'identity_resiliency/alerts',
  examples: { list: ['identity-alert list', 'identity-alert get IA-301'] },
});
