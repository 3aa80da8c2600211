import { defineViolations } from './shared/violations';

export default defineViolations({
  name: 'violation',
  room: 'posture',
  summary: 'Sensitive data that breaks a risk policy',
  types: ['POLICY_TYPE_DATAGOV'],
  policyNoun: 'risk-policy',
  access: 'posture',
  route: 'posture/data_risks/violations',
  rowRoute: (id) => `posture/data_risks/violation/${id}`,
  examples: {
    list: ['violation list', 'violation list --severity critical,high', 'violation get DV-101'],
    'set-status': ['violation set-status DV-103 --status dismissed'],
    remediate: ['violation remediate DV-101 --with revoke-access --yes'],
  },
});
