import { definePolicies } from '#core/resources/posture/shared/policies';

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
  examples: {
    list: ['identity-policy list', "identity-policy get 'Privileged service account'"],
    create: [
      "identity-policy create 'Admins by name' --severity high --category identity-hygiene --when 'identity-name contains admin' --yes",
      "identity-policy create 'Admins changed' --type event --provider on-prem-ad --severity high --category membership-change --when 'identity-event-group-is-privileged is yes' --yes",
    ],
    duplicate: [
      "identity-policy duplicate 'Privileged service account' --name 'Privileged, low' --severity low --yes",
    ],
    delete: [
      "identity-policy duplicate 'Privileged service account' --name Ours --yes && rsctl identity-policy delete Ours --yes",
    ],
    edit: [
      "identity-policy duplicate 'Privileged service account' --name Ours --yes && rsctl identity-policy edit Ours --severity low --yes",
    ],
  },
  access: 'identity',
  route: 'identity_resiliency/policies',
  rowRoute: (id) => `identity_resiliency/policies/${id}`,
});
