import { deniedRoom } from '#core/access/closed-room';
import { defineLanding } from '#core/engine/dashboards/define';
import { clusterRows, complianceFigure, liveWorkloads } from '#core/resources/data-protection/shared/panels';
import cluster from '#core/resources/data-protection/cluster';
import event from '#core/resources/data-protection/event';

const critical = { resource: event, filters: { severity: 'critical' } };

export default defineLanding({
  room: 'global-dashboard',
  summary: 'The whole account: clusters, protection and critical events',
  route: 'global_dashboard',
  access: 'globalDashboard',
  // The console would answer a tenant with its own share, which would pass for the whole account.
  refuses: (session) => deniedRoom(session, 'global-dashboard'),
  figures: {
    compliancePercent: complianceFigure(),
    clusterCount: { label: 'Clusters', opens: { resource: cluster } },
    disconnectedClusters: {
      opens: { resource: cluster, filters: { status: 'disconnected' } },
      tone: 'critical',
    },
    protectedWorkloads: { opens: liveWorkloads({ protection: 'protected' }) },
    withoutSla: { label: 'No SLA', opens: liveWorkloads({ protection: 'no-sla' }), tone: 'warning' },
    outOfCompliance: { opens: liveWorkloads({ compliance: 'out' }), tone: 'critical' },
    criticalEventCount: { label: 'Critical events, 24 hours', opens: critical, tone: 'critical' },
  },
  tables: {
    criticalEvents: { opens: critical, columns: ['updatedAt', 'object', 'message'] },
    clusters: {
      opens: { resource: cluster },
      order: clusterRows.order,
      columns: ['name', 'status', 'health', 'usedPercent', 'protectedCount', 'location'],
    },
  },
});
