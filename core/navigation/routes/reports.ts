import { part, sharing, type RouteTable } from '../route';

export const REPORTS: RouteTable = sharing(
  { access: 'reports' },
  {
    reports: {
      path: 'reports',
      command: part('report list', 'The API cannot create or edit a report.'),
    },
    'report-create': { path: 'reports/create/:focus', access: 'reportCreate' },
    report: {
      path: 'reports/:reportId',
      about: { report: 'reportId' },
      command: part('report view :reportId', 'rsctl shows the rows, without charts.'),
    },
    'report-sla': {
      path: 'reports/sla/:id',
      title: 'SLA report',
      within: { sla: 'id' },
      command: part(
        'workload list --sla :id',
        'rsctl shows the workloads and their compliance, without charts.',
      ),
    },
    'report-email-link': {
      path: 'reports/:reportId/rowIds/:rowIds',
      redirect: {
        summary: 'The report',
        to: ({ reportId = '' }) => `reports/${encodeURIComponent(reportId)}`,
      },
      command: part('report view :reportId', 'rsctl shows all rows, not only those of the link.'),
    },
    'dynamic-report': {
      path: 'dynamic_report/:reportId',
      about: { report: 'reportId' },
      command: part('report view :reportId', 'rsctl shows the rows, without charts.'),
    },
    'dynamic-report-create': {
      path: 'dynamic_report/create/:dataViewType',
      access: 'reportCreate',
      command: part('report query :dataViewType', 'The API can run the report, but not save it.'),
    },
    monitoring: {
      path: 'monitoring/:report{/:subReport}',
      command: part(
        'report monitoring :report',
        'rsctl has the rows of jobs, compliance and capacity, without subreports.',
      ),
    },
  },
);
