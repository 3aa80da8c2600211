import { defineSlice } from '../../dashboards/slice';
import event from '../data-protection/event';

export default defineSlice(event, {
  name: 'agent-alert',
  room: 'agent-rewind',
  summary: 'Security alerts about AI agents',
  route: 'ai_resilience/explorer',
  only: { type: ['AGENT_CLOUD_SECURITY_ALERT'] },
});
