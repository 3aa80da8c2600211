import { part, sharing, type RouteTable } from '../route';

export const REPORTS: RouteTable = sharing(
  { access: 'reports' },
  {
    reports: { path: 'reports', command: part('report list', 'Does not create, edit or delete reports.') },
    'report-create': { path: 'reports/create/:focus', access: 'reportCreate' },
    report: {
      path: 'reports/:reportId',
      about: { report: 'reportId' },
      command: part('report view :reportId', 'Rows only, without charts.'),
    },
    'report-sla': {
      path: 'reports/sla/:id',
      title: 'SLA report',
      within: { sla: 'id' },
      command: part('workload list --sla :id', 'The workloads and their compliance, without charts.'),
    },
    'report-email-link': {
      path: 'reports/:reportId/rowIds/:rowIds',
      redirect: {
        summary: 'The report',
        to: ({ reportId = '' }) => `reports/${encodeURIComponent(reportId)}`,
      },
    },
    'dynamic-report': {
      path: 'dynamic_report/:reportId',
      about: { report: 'reportId' },
      command: part('report view :reportId', 'Rows only, without charts.'),
    },
    'dynamic-report-create': { path: 'dynamic_report/create/:dataViewType', access: 'reportCreate' },
    monitoring: { path: 'monitoring/:report{/:subReport}' },
  },
);
