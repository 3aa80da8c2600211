import { sum } from '#core/base/collections';
import { defineLanding } from '#core/engine/dashboards/define';
import { num, query } from '#core/model';
import policy from './classification-policy';
import file from './sensitive-file';
import object from './sensitive-object';
import { hitsByDay, trend } from './shared/trend';

const summary = query(
  'dashboardSummary',
  { getWhitelistedResults: 'Boolean!' },
  { analyzerResults: [{ hits: { totalHits: num } }] },
);

export default defineLanding({
  room: 'classification',
  summary: 'Where sensitive data is, and how exposed',
  route: 'classification/dashboard',
  access: 'classification',
  figures: {
    highRiskObjects: { opens: { resource: object, filters: { risk: 'high' } }, tone: 'critical' },
    openFiles: {
      opens: { resource: file, filters: { exposure: ['public', 'open', 'inherited'] } },
      tone: 'warning',
    },
    hits: {
      opens: { resource: file },
      trend: { label: '7 days', load: hitsByDay },
      async load({ api }) {
        const results = (await api.send(summary, { getWhitelistedResults: false }))?.analyzerResults;
        return results && sum(results.map((one) => one.hits?.totalHits));
      },
    },
    policies: { opens: { resource: policy } },
  },
  tables: {
    files: {
      label: 'Sensitive files',
      opens: { resource: file },
      columns: ['path', 'workload', 'risk', 'hits', 'exposure'],
    },
  },
  views: { trend },
});
