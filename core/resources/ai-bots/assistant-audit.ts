import { defineSlice } from '#core/engine/dashboards/slice';
import audit from '#core/resources/data-protection/audit';

export default defineSlice(audit, {
  name: 'assistant-audit',
  room: 'ai-bots',
  title: 'Assistant audit log',
  summary: "Audit entries about the console's assistant",
  route: 'events/auditlog',
  example: 'b9da01ba-5e22-4daf-a0c5-c2a12b55025e',
  only: { type: ['RUBY_AI'] },
});
