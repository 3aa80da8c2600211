import { pages, part, type RouteSpec, type RouteTable } from '../route';

/** The console spells this prefix in two ways. */
const identity = (page: string, more?: Partial<RouteSpec>): RouteSpec => ({
  path: `identity_resiliency/${page}`,
  aliases: [`identity_resilience/${page}`],
  access: 'identity',
  ...more,
});

export const IDENTITY_AND_AI: RouteTable = {
  'identity-setup': identity('setup'),
  'identity-dashboard': identity('dashboard'),
  'identity-violations': identity('violations{/:violationId}'),
  'identity-identities': identity('identities{/:identityId}', { title: 'Identities' }),
  'identity-policies': identity('policies{/:policyId}'),
  'identity-activity-log': identity('activity_log'),
  'identity-alerts': identity('alerts'),
  'identity-risks': identity('risks'),
  'identity-threats': identity('threats'),
  'identity-reports': identity('reports'),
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
