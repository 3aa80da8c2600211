import { defineSlice } from '../../dashboards/slice';
import audit from '../data-protection/audit';

export default defineSlice(audit, {
  name: 'bot-audit',
  room: 'ai-bots',
  title: 'Bot audit log',
  summary: 'Audit entries about AI bots',
  route: 'ai_bots/management',
  only: { objectType: ['CHATBOT'] },
});
