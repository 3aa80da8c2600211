import { defineLanding } from '#core/engine/dashboards/define';
import policy from './risk-policy';
import violation from './violation';

export default defineLanding({
  room: 'posture',
  summary: 'Which sensitive data is at risk, worst first',
  route: 'posture/data_risks',
  access: 'posture',
  figures: {
    critical: { opens: { resource: violation, filters: { severity: 'critical' } }, tone: 'critical' },
    high: { opens: { resource: violation, filters: { severity: 'high' } }, tone: 'critical' },
    activeViolations: { opens: { resource: violation }, tone: 'warning' },
    enabledPolicies: { opens: { resource: policy, filters: { enabled: true } } },
  },
  tables: {
    violations: {
      opens: { resource: violation },
      columns: ['name', 'severity', 'subject', 'policy', 'status'],
    },
  },
});
