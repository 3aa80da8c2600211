import { defineSlice } from '../../dashboards/slice';
import audit from '../data-protection/audit';

export default defineSlice(audit, {
  name: 'assistant-audit',
  room: 'ai-bots',
  title: 'Assistant audit log',
  summary: "Audit entries about the console's assistant",
  route: 'events/auditlog',
  only: { type: ['RUBY_AI'] },
});
