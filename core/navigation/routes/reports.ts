import { part, sharing, type RouteTable } from '../route';

export const REPORTS: RouteTable = sharing(
  { access: 'reports' },
  {
    reports: {
      path: 'reports',
      command: part('report list', 'The public API cannot create or edit a report.'),
    },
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
    'dynamic-report-create': {
      path: 'dynamic_report/create/:dataViewType',
      access: 'reportCreate',
      command: part('report query :dataViewType', 'Runs the report. The public API cannot save it.'),
    },
    monitoring: {
      path: 'monitoring/:report{/:subReport}',
      command: part('report monitoring :report', 'Rows only, without charts.'),
    },
  },
);
