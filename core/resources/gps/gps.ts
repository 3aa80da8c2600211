import { defineLanding } from '#core/engine/dashboards/define';
import { clusterRows, complianceFigure, liveWorkloads } from '#core/resources/data-protection/shared/panels';
import event from '#core/resources/data-protection/event';
import cdpVm from './cdp-vm';
import { cdp } from './shared/cdp';
import { cloud } from './shared/cloud';
import { cloudDirect } from './shared/cloud-direct';

const late = liveWorkloads({ compliance: 'out' });

export default defineLanding({
  room: 'gps',
  title: 'GPS',
  summary: 'Whether backups keep to their SLA domains',
  route: 'gps_dashboard_v2',
  access: 'clusters',
  views: { cdp, cloud, 'cloud-direct': cloudDirect },
  figures: {
    compliancePercent: complianceFigure(),
    inCompliance: { opens: liveWorkloads({ compliance: 'in' }) },
    outOfCompliance: { opens: late, tone: 'critical' },
    failedBackups: {
      label: 'Failed backups, 24 hours',
      opens: { resource: event, filters: { type: 'backup', status: 'failure' } },
      tone: 'critical',
    },
    failedCdpVms: {
      label: 'Failed CDP VMs',
      opens: { resource: cdpVm, filters: { status: 'failed' } },
      tone: 'critical',
    },
  },
  tables: {
    lateWorkloads: {
      label: 'Out of compliance',
      opens: late,
      columns: ['name', 'sla', 'lastBackupAt', 'cluster'],
    },
    clusters: {
      label: 'Clusters, shortest runway first',
      opens: { ...clusterRows.opens, sort: 'runwayDays' },
      trend: clusterRows.trend,
      columns: ['name', 'status', 'usedPercent', 'runwayDays'],
    },
  },
});
