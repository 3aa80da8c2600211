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
    command: part(
      'identity dashboard',
      'rsctl sets the mark with `identity complete-setup`, and makes roles with `role create`.',
    ),
  }),
  'identity-dashboard': identity('dashboard', {
    command: whole('identity dashboard'),
  }),
  'identity-violations': identity('violations{/:violationId}', {
    about: { 'identity-violation': 'violationId' },
    command: whole('identity-violation list'),
  }),
  'identity-identities': identity('identities{/:identityId}', {
    title: 'Identities',
    about: { principal: 'identityId' },
    command: whole('principal list'),
  }),
  'identity-policies': identity('policies{/:policyId}', {
    about: { 'identity-policy': 'policyId' },
    command: whole('identity-policy list'),
  }),
  'identity-activity-log': identity('activity_log', {
    command: whole('identity-activity list'),
  }),
  'identity-alerts': identity('alerts', { command: whole('identity-alert list') }),
  'identity-risks': identity('risks', { command: whole('identity-violation by-policy') }),
  'identity-threats': identity('threats', {
    command: part(
      'identity-threat list',
      'rsctl has only those of CrowdStrike and Defender here, and the rest in `identity-alert list`.',
    ),
  }),
  'identity-reports': identity('reports', { command: whole('report list --room identity') }),
  ...pages('ai-bots', 'ai_bots', {
    legal: { title: 'AI bots: legal terms' },
    my_bots: {
      title: 'My bots',
      command: part('ai-bots dashboard', 'The API has only audit entries, and cannot list bots or chat.'),
    },
    management: {
      title: 'Manage AI bots',
      access: 'chatbotManagement',
      command: part('bot-audit list', 'The API has only audit entries, and cannot manage bots.'),
    },
  }),
  ...pages('agent-rewind', 'ai_resilience', {
    explorer: {
      command: part(
        'agent-rewind dashboard',
        'The API has only alerts and audit entries, and cannot list agents.',
      ),
    },
    inventory: {},
    action_history: {
      command: part('agent-audit list', "The API has only audit entries, not the agents' own actions."),
    },
    management: {},
  }),
};
