import { defineLanding } from '#core/engine/dashboards/define';
import { num, query, type Session } from '#core/model';
import anomaly from './anomaly';
import snooze from './snooze';
import threatHunt from './threat-hunt';
import threatMatch from './threat-match';

const investigations = query(
  'overallRansomwareInvestigationSummary',
  { historyNumHours: 'Int!' },
  { analysisSuccessCount: num, analysisFailureCount: num },
);

const pastDay = ({ api }: Session) => api.send(investigations, { historyNumHours: 24 });

export default defineLanding({
  room: 'radar',
  summary: 'Whether anything is under attack',
  access: 'radar',
  route: 'radar/dashboard',
  figures: {
    openAnomalies: { opens: { resource: anomaly }, tone: 'critical' },
    matchedWorkloads: {
      label: 'Workloads with threat matches',
      opens: { resource: threatMatch },
      tone: 'malicious',
    },
    snoozedFolders: { opens: { resource: snooze, filters: { status: 'active' } } },
    analyses: {
      label: 'Analyses in 24 hours',
      load: async (_, once) => (await once(pastDay))?.analysisSuccessCount,
    },
    failedAnalyses: {
      label: 'Failed analyses, 24 hours',
      tone: 'warning',
      load: async (_, once) => (await once(pastDay))?.analysisFailureCount,
    },
  },
  tables: {
    anomalies: {
      opens: { resource: anomaly },
      columns: ['name', 'severity', 'detectedAt', 'encryption', 'suspiciousFiles'],
    },
    hunts: {
      label: 'Latest hunts',
      opens: { resource: threatHunt },
      columns: ['name', 'result', 'status', 'startedAt'],
    },
  },
});
