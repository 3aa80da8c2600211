import { defineSlice } from '#core/engine/dashboards/slice';
import event from '#core/resources/data-protection/event';

export default defineSlice(event, {
  name: 'agent-alert',
  room: 'agent-rewind',
  summary: 'Security alerts about AI agents',
  route: 'ai_resilience/explorer',
  example: 'a9cad836-6082-4357-8205-ea838e0deddd',
  only: { type: ['AGENT_CLOUD_SECURITY_ALERT'] },
});
