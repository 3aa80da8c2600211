import { defineEnum, defineList, defineResource, table } from '#core/model';
import { remove, send } from './report/actions';
import { exportReport } from './report/export';
import { columnsOf, readTemplates, reportCategory, reports } from './report/queries';
import type { Report, Template } from './report/queries';
import { monitoring, query } from './report/query';
import { rows } from './report/rows';
import { schedules } from './report/schedules';

const ROOMS = {
  radar: 'DATA_THREAT_ANALYTICS',
  classification: 'REPORT_ROOM_DSPM',
  identity: 'REPORT_ROOM_IR',
  saas: 'REPORT_ROOM_SAAS',
} as const;
const reportRoom = defineEnum('room', {
  radar: {},
  classification: {},
  identity: {},
  saas: { label: 'SaaS' },
});

const filters = {
  name: { type: 'text', help: 'Only those whose name contains this' },
  category: { type: 'choice', of: reportCategory, help: 'Only in this category' },
  room: { type: 'choice', of: reportRoom, help: "Only this room's" },
} as const;

const templates = defineList<Template>()({
  summary: 'List the kinds of report that the console can make',
  examples: ['report templates'],
  access: 'reports',
  filters,
  list: (session, { filters: { name, category, room } }) =>
    readTemplates(session, { searchTerm: name, reportCategory: category, reportRoom: room && ROOMS[room] }),
  fields: {
    name: (template) => template.name,
    type: { kind: 'enum', value: (template) => template.reportViewType },
    category: { kind: 'enum', of: reportCategory, value: (template) => template.category },
    description: (template) => template.description,
    columns: { kind: 'list', value: columnsOf },
  },
  columns: ['name', 'category', 'description'],
});

export default defineResource<Report>()({
  name: 'report',
  room: 'reports',
  summary: 'Saved reports, with their rows, exports and schedules',
  examples: ['report list', 'report get "Failed backups"'],
  access: 'reports',
  route: 'reports',
  rowRoute: (report) => `reports/${report.id}`,

  filters,
  sorts: {
    name: 'NAME',
    createdAt: 'CREATED_AT',
    updatedAt: 'UPDATED_AT',
    schedules: 'SCHEDULED_REPORTS_COUNT',
  },
  list: ({ api }, { filters: { name, category, room }, sortBy = 'NAME', sortOrder = 'ASC' }) =>
    api.pages(reports, {
      filter: { searchTerm: name, reportCategory: category, reportRoom: room && ROOMS[room] },
      sortBy,
      sortOrder,
    }),
  isId: (text) => /^\d+$/.test(text),

  fields: {
    id: (report) => report.id?.toString(),
    name: (report) => report.name,
    type: { kind: 'enum', value: (report) => report.reportViewType },
    category: { kind: 'enum', of: reportCategory, value: (report) => report.reportCategory },
    schedules: { kind: 'number', value: (report) => report.scheduledReportsCount },
    createdAt: { kind: 'time', value: (report) => report.createdAt },
    createdBy: (report) => report.createdBy,
    updatedAt: { kind: 'time', value: (report) => report.updatedAt },
    updatedBy: (report) => report.updatedBy,
    filters: table((report: Report) => report.reportFilters, {
      name: (filter) => filter.name,
      values: { kind: 'list', value: (filter) => filter.values },
    }),
  },
  columns: ['name', 'category', 'schedules', 'updatedAt', 'type', 'id'],
  distinguishBy: ['type', 'createdBy'],

  views: { view: rows, query, monitoring, templates, schedules },
  actions: { export: exportReport, send, delete: remove },
  children: [
    { title: 'Rows', resource: 'report', verb: 'view', filters: ({ id }) => ({ report: String(id) }) },
    {
      title: 'Schedules',
      resource: 'report-schedule',
      filters: ({ id }) => ({ report: String(id) }),
    },
  ],
});
