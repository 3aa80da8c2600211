import { INFERRED, pages, part, whole, type RouteTable } from '../route';

const NO_HISTORY = 'rsctl shows the present figures, without their history.';
const summary = part('status', NO_HISTORY);

export const DASHBOARDS: RouteTable = {
  dashboard: { path: 'dashboard', access: 'overview', command: summary },
  'global-dashboard': {
    path: 'global_dashboard',
    access: 'globalDashboard',
    command: part('global-dashboard dashboard', NO_HISTORY),
  },
  'gps-dashboard': {
    path: 'gps_dashboard_v2',
    title: 'GPS dashboard',
    command: part('gps dashboard', NO_HISTORY),
  },
  'cdp-dashboard': {
    path: 'cdp_dashboard',
    title: 'CDP dashboard',
    command: part('gps cdp', NO_HISTORY),
  },
  'ncd-dashboard': {
    path: 'ncd_dashboard',
    title: 'NAS Cloud Direct dashboard',
    command: part('gps cloud-direct', 'rsctl charts only the jobs.'),
  },
  'cloud-workloads-dashboard': {
    path: 'cloud_workloads_dashboard',
    access: 'cloudWorkloadsDashboard',
    command: part('gps cloud', NO_HISTORY),
  },
  'custom-dashboard': { path: 'custom_dashboard', ...INFERRED },
  ...pages('healthcare', 'healthcare_dashboard', { iris_odb: {}, clarity_caboodle_db: {}, web_blob: {} }),
  'command-center': {
    path: 'dscc/dashboard',
    access: 'commandCenter',
    command: whole('command-center dashboard'),
  },
  'command-center-category': {
    path: 'dscc/category/:categoryUrlSlug/overview',
    access: 'commandCenter',
    command: part(
      'score get :categoryUrlSlug',
      "rsctl takes the words of `score list`, since the console's are not published.",
    ),
  },
};
