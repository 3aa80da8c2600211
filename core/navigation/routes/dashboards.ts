import { INFERRED, pages, part, type RouteTable } from '../route';

const summary = part('status', 'The headline figures, without charts.');

export const DASHBOARDS: RouteTable = {
  dashboard: { path: 'dashboard', access: 'overview', command: summary },
  'global-dashboard': { path: 'global_dashboard', access: 'globalDashboard' },
  'gps-dashboard': { path: 'gps_dashboard_v2', title: 'GPS dashboard', command: summary },
  'cdp-dashboard': { path: 'cdp_dashboard', title: 'CDP dashboard' },
  'ncd-dashboard': { path: 'ncd_dashboard', title: 'NAS Cloud Direct dashboard' },
  'cloud-workloads-dashboard': { path: 'cloud_workloads_dashboard', access: 'cloudWorkloadsDashboard' },
  'custom-dashboard': { path: 'custom_dashboard', ...INFERRED },
  ...pages('healthcare', 'healthcare_dashboard', { iris_odb: {}, clarity_caboodle_db: {}, web_blob: {} }),
  'command-center': { path: 'dscc/dashboard' },
  'command-center-category': { path: 'dscc/category/:categoryUrlSlug/overview' },
};
