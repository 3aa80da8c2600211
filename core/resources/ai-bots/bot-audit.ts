import { defineSlice } from '#core/engine/dashboards/slice';
import audit from '#core/resources/data-protection/audit';

export default defineSlice(audit, {
  name: 'bot-audit',
  room: 'ai-bots',
  title: 'Bot audit log',
  summary: 'Audit entries about AI bots',
  route: 'ai_bots/management',
  example: '5bb803d0-85cc-4349-84a8-214acddb109c',
  only: { objectType: ['CHATBOT'] },
});
