import { JOB_EVENT_TYPES, UNDER_WAY } from '#core/enums/activity';
import cluster from '#core/resources/data-protection/cluster';
import event from '#core/resources/data-protection/event';
import type { Panels } from '#core/model/panel';
import { clusterRows, complianceFigure, liveWorkloads } from '#core/resources/data-protection/shared/panels';

const late = liveWorkloads({ compliance: 'out' });
const withoutSla = liveWorkloads({ protection: 'no-sla' });
const failed = { resource: event, filters: { status: ['FAILURE'], type: JOB_EVENT_TYPES } };
const running = { resource: event, filters: { status: UNDER_WAY, type: JOB_EVENT_TYPES, since: 'all' } };

/** The dashboard that the terminal UI starts on. */
export const HOME_PANELS = {
  figures: {
    outOfCompliance: { opens: late, tone: 'critical' },
    failedJobCount: { label: 'Failed jobs, past 24 hours', opens: failed, tone: 'critical' },
    disconnectedClusters: {
      opens: { resource: cluster, filters: { status: 'disconnected' } },
      tone: 'critical',
    },
    noSla: { label: 'No SLA', opens: withoutSla, tone: 'warning' },
    compliancePercent: complianceFigure(),
    inCompliance: { opens: liveWorkloads({ compliance: 'in' }), tone: 'success' },
    workloadCount: { label: 'Workloads', opens: liveWorkloads() },
    runningJobCount: { label: 'Running jobs', opens: running, tone: 'progress' },
  },
  tables: {
    clusters: clusterRows,
    failedJobs: {
      label: 'Failed jobs, past 24 hours',
      opens: failed,
      columns: ['object', 'type', 'updatedAt', 'errorMessage'],
    },
    lateWorkloads: {
      label: 'Out of compliance',
      opens: late,
      columns: ['name', 'sla', 'lastBackupAt', 'cluster', 'type'],
    },
    runningJobs: { opens: running, columns: ['object', 'type', 'progress', 'startedAt', 'cluster'] },
    unprotected: { label: 'No SLA', opens: withoutSla, columns: ['name', 'type', 'cluster', 'location'] },
  },
} satisfies Panels;
