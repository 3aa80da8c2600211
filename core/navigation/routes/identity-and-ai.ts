import { pages, type RouteSpec, type RouteTable } from '../route';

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
    my_bots: { title: 'My bots' },
    management: { title: 'Manage AI bots', access: 'chatbotManagement' },
  }),
  ...pages('agent-rewind', 'ai_resilience', {
    explorer: {},
    inventory: {},
    action_history: {},
    management: {},
  }),
};
