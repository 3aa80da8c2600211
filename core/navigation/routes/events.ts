import { INFERRED, part, sharing, whole, type RouteTable } from '../route';

export const EVENTS: RouteTable = {
  ...sharing(
    { access: 'activities' },
    {
      events: { path: 'events/logs', aliases: ['events'], command: whole('event list') },
      event: {
        path: 'events/details/:activitySeriesId',
        about: { event: 'activitySeriesId', job: 'activitySeriesId' },
        command: part('event get :activitySeriesId', 'Does not cancel.'),
      },
      'audit-log': { path: 'events/auditlog', aliases: ['events/auditlogs'] },
      'job-monitoring': {
        path: 'job_monitoring{/:tab}',
        ...INFERRED,
        values: { tab: ['in_progress', 'scheduled', 'completed', 'failed', 'canceled'] },
        command: part('event list', 'Not split by tab; use --status.'),
      },
    },
  ),
  downloads: {
    path: 'events/downloads',
    aliases: ['download_center'],
    title: 'Download center',
    access: 'downloads',
  },
  'quorum-requests': { path: 'quorum_auth_requests', ...INFERRED },
  'quorum-request': { path: 'quorum_auth_requests/:requestId/details' },
  'quorum-request-history': {
    path: 'quorum_auth_requests/:requestId/request_history',
  },
  'quorum-history': { path: 'quorum_auth_requests/request_history', aliases: ['request_history'] },
};
