import { defineViolations } from '#core/resources/posture/shared/violations';

export default defineViolations({
  name: 'identity-threat',
  room: 'identity',
  summary: 'Identity alerts from CrowdStrike and Microsoft Defender',
  types: ['POLICY_TYPE_CROWDSTRIKE', 'POLICY_TYPE_MICROSOFT_DEFENDER'],
  access: 'identity',
  route: 'identity_resiliency/threats',
  examples: {
    list: ['identity-threat list', 'identity-threat get IT-401'],
    'set-status': ['identity-threat set-status IT-401 --status in-progress'],
    remediate: ['identity-threat remediate IT-401 --with servicenow --yes'],
  },
});
