import { definePolicies } from './shared/policies';

export default definePolicies({
  name: 'risk-policy',
  room: 'posture',
  summary: 'Rules that say when sensitive data is at risk',
  types: ['POLICY_TYPE_DATAGOV'],
  violationNoun: 'violation',
  access: 'posture',
  route: 'posture/data_risks/policies',
  rowRoute: (id) => `posture/data_risks/policies/${id}`,
  examples: {
    list: ['risk-policy list', "risk-policy get 'Payroll open to all'"],
    create: [
      "risk-policy create 'Public secrets' --severity high --category overexposed --when 'sensitivity is high' --when 'exposure is public' --min-hits 10 --yes",
    ],
    duplicate: [
      "risk-policy duplicate 'Unprotected sensitive data' --name 'Unprotected, with ticket' --ticket servicenow --yes",
    ],
    delete: ["risk-policy delete 'Payroll open to all' --yes"],
    edit: ["risk-policy edit 'Payroll open to all' --severity high --yes"],
  },
});
