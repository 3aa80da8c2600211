import { definePolicies } from '../../policies/policies';

export default definePolicies({
  name: 'identity-policy',
  room: 'identity',
  summary: 'The rules behind identity violations and alerts',
  types: [
    'POLICY_TYPE_IDENTITY',
    'POLICY_TYPE_IDP',
    'POLICY_TYPE_IDENTITY_EVENT',
    'POLICY_TYPE_SIGNIN_ANOMALY',
  ],
  violationNoun: 'identity-violation',
  access: 'identity',
  route: 'identity_resiliency/policies',
  rowRoute: (id) => `identity_resiliency/policies/${id}`,
});
