import { INFERRED, pages, part, whole, type RouteTable } from '../route';

const NO_CHARTS = 'The headline figures, without charts.';
const summary = part('status', NO_CHARTS);

export const DASHBOARDS: RouteTable = {
  dashboard: { path: 'dashboard', access: 'overview', command: summary },
  'global-dashboard': {
    path: 'global_dashboard',
    access: 'globalDashboard',
    command: part('global-dashboard dashboard', NO_CHARTS),
  },
  'gps-dashboard': {
    path: 'gps_dashboard_v2',
    title: 'GPS dashboard',
    command: part('gps dashboard', NO_CHARTS),
  },
  'cdp-dashboard': {
    path: 'cdp_dashboard',
    title: 'CDP dashboard',
    command: part('gps cdp', 'No history. For the lag of one VM, use `cdp-vm health`.'),
  },
  'ncd-dashboard': {
    path: 'ncd_dashboard',
    title: 'NAS Cloud Direct dashboard',
    command: part('gps cloud-direct', 'Charts only the jobs.'),
  },
  'cloud-workloads-dashboard': {
    path: 'cloud_workloads_dashboard',
    access: 'cloudWorkloadsDashboard',
    command: part('gps cloud', 'The present figures, with no history.'),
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
      "The console's words for categories are not published: see `score list`.",
    ),
  },
};
