import { defineLanding } from '#core/engine/dashboards/define';
import { viewOf } from '#core/engine/dashboards/load';
import { complianceFigure, liveWorkloads } from '#core/resources/data-protection/shared/panels';
import { pagesOf } from '#core/engine/read/listing';
import { timeRange } from '#core/model';
import type { ListView } from '#core/model/view';
import event, { type Event } from '#core/resources/data-protection/event';
import m365Org from './m365-org';
import saasOrg from './saas-org';

const SAAS_TYPE = /^(O365|M365|SALESFORCE|JIRA|ATLASSIAN|D365|GOOGLE_?WORKSPACE)/i;

const events = viewOf({ resource: event });

const recoveries: ListView = {
  ...events,
  summary: 'Restores, mass recoveries and seeding of SaaS apps, wherever they were started',
  examples: ['saas recoveries --since 7d'],
  filters: timeRange('30d'),
  async *list(session, query) {
    const filters = { ...query.filters, type: ['RECOVERY', 'BULK_RECOVERY', 'SEEDING'] };
    for await (const { rows, last } of pagesOf(session, events, { ...query, filters }))
      yield { rows: (rows as Event[]).filter((row) => SAAS_TYPE.test(row.objectType ?? '')), last };
  },
};

const workloads = (filters = {}) => liveWorkloads({ category: 'saas', ...filters });

const behind = workloads({ compliance: 'out' });

export default defineLanding({
  room: 'saas',
  title: 'SaaS',
  summary: 'Whether Microsoft 365 and the other SaaS apps are backed up',
  route: 'saas/apps/all',
  access: 'inventory',
  figures: {
    compliancePercent: complianceFigure({ category: 'saas' }),
    workloads: { opens: workloads() },
    outOfCompliance: { opens: behind, tone: 'critical' },
    unprotected: { opens: workloads({ protection: 'NoSla' }), tone: 'warning' },
    m365Orgs: { label: 'Microsoft 365 organizations', opens: { resource: m365Org } },
  },
  tables: {
    missedBackups: { opens: behind, columns: ['name', 'type', 'lastBackupAt', 'sla'] },
    otherApps: { opens: { resource: saasOrg }, columns: ['name', 'app', 'connection', 'status'] },
  },
  note: 'Apps other than Microsoft 365 are restored in the browser.',
  views: { recoveries },
});
