export const ROOMS = {
  'data-protection': 'Data protection',
  classification: 'Classification',
  posture: 'Data security posture',
  radar: 'Radar',
  saas: 'SaaS',
  'app-flows': 'App flows',
  'ai-bots': 'AI bots',
  'agent-rewind': 'Agent rewind',
  identity: 'Identity resiliency',
  'command-center': 'Command center',
  'global-dashboard': 'Global dashboard',
  gps: 'GPS',
  reports: 'Reports',
  settings: 'Settings',
} as const;

export type Room = keyof typeof ROOMS;

export const DEFAULT_ROOM: Room = 'data-protection';
