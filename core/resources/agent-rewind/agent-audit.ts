import { defineSlice } from '#core/engine/dashboards/slice';
import audit from '#core/resources/data-protection/audit';

export default defineSlice(audit, {
  name: 'agent-audit',
  room: 'agent-rewind',
  title: 'Agent audit log',
  summary: "Audit entries about AI agents' policies and violations",
  route: 'ai_resilience/action_history',
  example: '739a5060-d96c-499e-a3a4-00b5ebb38b9d',
  only: {
    objectType: [
      'AGENT_CLOUD_ALERT',
      'AGENT_CLOUD_CONNECTION',
      'AGENT_CLOUD_POLICY',
      'AGENT_CLOUD_VIOLATION',
      'AGENT_OPERATIONS_MODEL_ROUTER',
    ],
  },
});
