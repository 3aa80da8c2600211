import { defineViolations } from '#core/resources/posture/shared/violations';

export const VIOLATION_TYPES = ['POLICY_TYPE_IDENTITY', 'POLICY_TYPE_IDP'] as const;

export default defineViolations({
  name: 'identity-violation',
  room: 'identity',
  summary: 'Identities and providers that break a policy',
  types: VIOLATION_TYPES,
  policyNoun: 'identity-policy',
  access: 'identity',
  route: 'identity_resiliency/violations',
  rowRoute: (id) => `identity_resiliency/violations/${id}`,
  examples: {
    list: ['identity-violation list', 'identity-violation get IV-201'],
    'set-status': ['identity-violation set-status IV-203 --status in-progress'],
    remediate: ['identity-violation remediate IV-201 --with fix-in-ad --yes'],
  },
});
