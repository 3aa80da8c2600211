import { pages, part, whole, type RouteSpec, type RouteTable } from '../route';

/** The console spells this prefix in two ways. */
const identity = (page: string, more?: Partial<RouteSpec>): RouteSpec => ({
  path: `identity_resiliency/${page}`,
  aliases: [`identity_resilience/${page}`],
  access: 'identity',
  ...more,
});

export const IDENTITY_AND_AI: RouteTable = {
  'identity-setup': identity('setup', {
    command: part('identity dashboard', 'Shows and sets the mark, but assigns no roles.'),
  }),
  'identity-dashboard': identity('dashboard', { command: part('identity dashboard', 'Has no trends.') }),
  'identity-violations': identity('violations{/:violationId}', {
    command: whole('identity-violation list'),
    about: { 'identity-violation': 'violationId' },
  }),
  'identity-identities': identity('identities{/:identityId}', {
    title: 'Identities',
    command: whole('principal list'),
    about: { principal: 'identityId' },
  }),
  'identity-policies': identity('policies{/:policyId}', {
    command: part(
      'identity-policy list',
      'Creates policies for identities only, not for providers or events.',
    ),
    about: { 'identity-policy': 'policyId' },
  }),
  'identity-activity-log': identity('activity_log', {
    command: part('identity-activity list', 'Does not revert a change.'),
  }),
  'identity-alerts': identity('alerts', { command: whole('identity-alert list') }),
  'identity-risks': identity('risks', { command: part('identity-violation list', 'Not grouped by risk.') }),
  'identity-threats': identity('threats', {
    command: part('identity-alert list', 'Shows only the alerts that policies raise.'),
  }),
  'identity-reports': identity('reports', { command: whole('report list --room identity') }),
  ...pages('ai-bots', 'ai_bots', {
    legal: { title: 'AI bots: legal terms' },
    my_bots: {
      title: 'My bots',
      command: part('ai-bots dashboard', 'Audit entries only. The public API cannot list bots or chat.'),
    },
    management: {
      title: 'Manage AI bots',
      access: 'chatbotManagement',
      command: part('bot-audit list', 'Audit entries only. The public API cannot manage bots.'),
    },
  }),
  ...pages('agent-rewind', 'ai_resilience', {
    explorer: {
      command: part(
        'agent-rewind dashboard',
        'Alerts and audit entries only. The public API cannot list agents.',
      ),
    },
    inventory: {},
    action_history: { command: part('agent-audit list', "Audit entries only, not the agents' own actions.") },
    management: {},
  }),
};
