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
    command: part('identity dashboard', 'Shows and sets the mark. Make roles with `role create`.'),
  }),
  'identity-dashboard': identity('dashboard', {
    command: whole('identity dashboard'),
  }),
  'identity-violations': identity('violations', { command: whole('identity-violation list') }),
  'identity-violation': identity('violations/:violationId', {
    command: whole('identity-violation get :violationId'),
  }),
  'identity-identities': identity('identities', { title: 'Identities', command: whole('principal list') }),
  'identity-identity': identity('identities/:identityId', {
    title: 'Identity',
    command: whole('principal get :identityId'),
  }),
  'identity-policies': identity('policies', {
    command: whole('identity-policy list'),
  }),
  'identity-policy': identity('policies/:policyId', { command: whole('identity-policy get :policyId') }),
  'identity-activity-log': identity('activity_log', {
    command: whole('identity-activity list'),
  }),
  'identity-alerts': identity('alerts', { command: whole('identity-alert list') }),
  'identity-risks': identity('risks', { command: whole('identity-violation by-policy') }),
  'identity-threats': identity('threats', {
    command: part(
      'identity-threat list',
      'Shows what CrowdStrike and Defender raise. For the rest, use `identity-alert list`.',
    ),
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
