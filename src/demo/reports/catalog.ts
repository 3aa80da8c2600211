import { defineState, found, type World } from '../kit';
import type { DataFilter } from './data-views';

const template = (
  name: string,
  type: string,
  category: string,
  dataView: string,
  table: string,
  description: string,
) => ({
  name,
  type,
  category,
  dataView,
  table,
  description,
});

const COMPLIANCE = template(
  'SLA compliance',
  'COMPLIANCE_REPORT',
  'AUDIT_AND_COMPLIANCE',
  'OBJECT_COMPLIANCE',
  'COMPLIANCE_ALL_TABLE',
  'Whether each object meets its SLA',
);
const AUDIT = template(
  'Audit',
  'AUDIT_REPORT',
  'AUDIT_AND_COMPLIANCE',
  'AUDIT_LIST',
  'AUDIT_ALL_TABLE',
  'What users did',
);
const CAPACITY = template(
  'Object capacity',
  'OBJECT_CAPACITY_REPORT',
  'CAPACITY_MANAGEMENT',
  'OBJECT_CAPACITY',
  'OBJECT_CAPACITY_ALL_TABLE',
  'The size of each object',
);
const TASKS = template(
  'Protection tasks',
  'PROTECTION_TASKS_DETAIL_REPORT',
  'HEALTH_AND_PERFORMANCE',
  'TASK_DETAILS',
  'PROTECTION_TASKS_DETAIL_TABLE',
  'Each job, and how it ended',
);

export const TEMPLATES = [COMPLIANCE, AUDIT, CAPACITY, TASKS];

export interface Report {
  id: number;
  name: string;
  template: typeof COMPLIANCE;
  filters: DataFilter[];
  room?: string;
}

const REPORTS: Report[] = [
  { id: 11, name: 'SLA compliance', template: COMPLIANCE, filters: [] },
  { id: 12, name: 'Object capacity', template: CAPACITY, filters: [] },
  {
    id: 14,
    name: 'Failed backups',
    template: TASKS,
    filters: [
      { name: 'job_type', values: ['Backup'] },
      { name: 'job_status', values: ['Failure'] },
    ],
  },
  { id: 17, name: 'Quarterly audit', template: AUDIT, filters: [] },
  {
    id: 23,
    name: '月次 SLA 違反',
    template: COMPLIANCE,
    filters: [{ name: 'compliance_status', values: ['Out of compliance'] }],
  },
  {
    id: 24,
    name: 'Threat hunts',
    template: TASKS,
    filters: [{ name: 'job_type', values: ['Threat hunt'] }],
    room: 'DATA_THREAT_ANALYTICS',
  },
];

export const savedReports = defineState('reports', () => [...REPORTS]);

export const savedReport = (world: World, id: number) =>
  found(
    savedReports(world).find((report) => report.id === id),
    'Report',
    String(id),
  );

/** Also one that was deleted, whose files stay. */
export const reportById = (id: number) =>
  found(
    REPORTS.find((report) => report.id === id),
    'Report',
    String(id),
  );

export interface Schedule {
  id: number;
  reportId: number;
  title: string;
  recipientEmails: string[];
  userIds?: string[];
  updatedAt?: number;
  [setting: string]: unknown;
}

export const schedules = defineState('report schedules', (): Schedule[] => [
  {
    id: 1,
    reportId: 11,
    title: 'Morning compliance',
    dailyTime: '07:00:00.000',
    recipientEmails: ['backup-team@acme.example'],
  },
  {
    id: 2,
    reportId: 12,
    title: 'Capacity review',
    weeklyDays: ['MONDAY', 'THURSDAY'],
    weeklyTime: '08:30:00.000',
    recipientEmails: ['storage@acme.example'],
  },
  {
    id: 3,
    reportId: 11,
    title: 'For the auditors',
    monthlyDate: 1,
    monthlyTime: '06:00:00.000',
    recipientEmails: ['auditor@acme.example'],
  },
]);
