import { defineDashboard } from '#core/engine/dashboards/define';
import { complianceFigure, liveWorkloads } from '#core/resources/data-protection/shared/panels';

const scope = { category: 'cloud' };
const late = liveWorkloads({ ...scope, compliance: 'out' });

export const cloud = defineDashboard({
  summary: 'Whether cloud workloads keep to their SLA domains',
  examples: ['gps cloud'],
  access: 'cloudWorkloadsDashboard',
  figures: {
    compliancePercent: complianceFigure(scope),
    workloads: { opens: liveWorkloads(scope) },
    inCompliance: { opens: liveWorkloads({ ...scope, compliance: 'in' }) },
    outOfCompliance: { opens: late, tone: 'critical' },
  },
  tables: {
    lateWorkloads: {
      label: 'Out of compliance',
      opens: late,
      columns: ['name', 'type', 'sla', 'lastBackupAt'],
    },
  },
});
