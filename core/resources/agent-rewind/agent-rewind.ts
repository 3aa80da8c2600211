import { defineLanding } from '#core/engine/dashboards/define';
import agentAlert from './agent-alert';
import agentAudit from './agent-audit';

export default defineLanding({
  room: 'agent-rewind',
  summary: 'Alerts and audit entries about AI agents',
  route: 'ai_resilience/explorer',
  access: 'activities',
  note: 'Only the browser can list agents or rewind them.',
  figures: {
    alertCount: { label: 'Alerts, 7 days', opens: { resource: agentAlert }, tone: 'warning' },
    auditEntries: { label: 'Audit entries, 7 days', opens: { resource: agentAudit } },
  },
  tables: {
    alerts: { opens: { resource: agentAlert }, columns: ['updatedAt', 'severity', 'message'] },
    auditLog: { opens: { resource: agentAudit }, columns: ['occurredAt', 'user', 'message'] },
  },
});
