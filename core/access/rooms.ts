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

/** The first path segments that lead into each room but the default. */
const PREFIXES: Partial<Record<Room, readonly string[]>> = {
  classification: ['classification', 'sonar'],
  posture: ['posture', 'dspm'],
  radar: ['radar'],
  saas: ['saas'],
  'app-flows': ['appflows'],
  'ai-bots': ['ai_bots'],
  'agent-rewind': ['ai_resilience'],
  identity: ['identity_resilience', 'identity_resiliency'],
  'command-center': ['dscc'],
  'global-dashboard': ['global_dashboard'],
  gps: ['gps', 'gps_dashboard_v2'],
  reports: ['reports', 'dynamic_report'],
  settings: ['settings', 'user_preferences', 'support_tunnel'],
};

export function roomOf(path: string): Room {
  const first = /\w+/.exec(path)?.[0] ?? '';
  return (Object.keys(ROOMS) as Room[]).find((room) => PREFIXES[room]?.includes(first)) ?? DEFAULT_ROOM;
}
