import { defineLanding } from '#core/engine/dashboards/define';
import download from './download';
import report from './report';

export default defineLanding({
  room: 'reports',
  summary: 'Reports, their schedules, and files ready to download',
  route: 'reports',
  access: 'reports',
  figures: {
    reportCount: { label: 'Reports', opens: { resource: report } },
    scheduleCount: { label: 'Schedules', opens: { resource: report, verb: 'schedules' } },
    readyDownloads: { opens: { resource: download, filters: { status: 'ready' } } },
    failedDownloads: { opens: { resource: download, filters: { status: 'failed' } }, tone: 'warning' },
  },
  tables: {
    reports: {
      label: 'Last changed',
      opens: { resource: report, sort: '-updatedAt' },
      columns: ['name', 'category', 'updatedAt'],
    },
    downloads: { opens: { resource: download }, columns: ['name', 'status', 'createdAt'] },
  },
});
