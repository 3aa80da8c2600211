import { INFERRED, part, sharing, whole, type RouteTable } from '../route';

export const EVENTS: RouteTable = {
  ...sharing(
    { access: 'activities' },
    {
      events: { path: 'events/logs', aliases: ['events'], command: whole('event list') },
      event: {
        path: 'events/details/:activitySeriesId',
        about: { event: 'activitySeriesId', job: 'activitySeriesId' },
        command: part(
          'event get :activitySeriesId',
          'The API gives no incident id, category or recovery type.',
        ),
      },
      'audit-log': { path: 'events/auditlog', aliases: ['events/auditlogs'], command: whole('audit list') },
      'job-monitoring': {
        path: 'job_monitoring{/:tab}',
        ...INFERRED,
        values: { tab: ['in_progress', 'scheduled', 'completed', 'failed', 'canceled'] },
        command: whole('job list --state :tab'),
      },
    },
  ),
  downloads: {
    path: 'events/downloads',
    aliases: ['download_center'],
    title: 'Download center',
    access: 'downloads',
    command: whole('download list'),
  },
  'quorum-requests': { path: 'quorum_auth_requests', command: whole('quorum-request list'), ...INFERRED },
  'quorum-request': {
    path: 'quorum_auth_requests/:requestId/details',
    command: part('quorum-request get :requestId', 'rsctl does not show every kind of change.'),
  },
  'quorum-request-history': {
    path: 'quorum_auth_requests/:requestId/request_history',
    command: whole('quorum-request get :requestId'),
  },
  'quorum-history': {
    path: 'quorum_auth_requests/request_history',
    aliases: ['request_history'],
    command: whole('quorum-request list'),
  },
};
