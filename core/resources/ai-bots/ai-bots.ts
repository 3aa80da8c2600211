import { defineLanding } from '#core/engine/dashboards/define';
import assistantAudit from './assistant-audit';
import botAudit from './bot-audit';

export default defineLanding({
  room: 'ai-bots',
  title: 'AI bots',
  summary: 'What was done with AI bots and the assistant',
  route: 'ai_bots/my_bots',
  access: { anyOf: ['VIEW_AUDIT_LOG'] },
  note: 'Only the browser can list, manage or chat with bots.',
  figures: {
    botEntries: { label: 'Bot entries, 7 days', opens: { resource: botAudit } },
    assistantEntries: { label: 'Assistant entries, 7 days', opens: { resource: assistantAudit } },
  },
  tables: {
    bots: { opens: { resource: botAudit }, columns: ['occurredAt', 'user', 'message'] },
    assistant: { opens: { resource: assistantAudit }, columns: ['occurredAt', 'user', 'message'] },
  },
});
