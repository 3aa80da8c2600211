import { defineResource } from '#core/model';
import { create, edit, remove } from './report-schedule/actions';
import { scheduleList, type Schedule } from './report/schedules';

export default defineResource<Schedule>()({
  ...scheduleList,
  name: 'report-schedule',
  room: 'reports',
  summary: 'When reports are mailed, and to whom',
  examples: ['report-schedule list', 'report-schedule get "Morning compliance"'],
  route: 'reports',
  isId: (text) => /^\d+$/.test(text),
  narrowBy: ['report'],
  distinguishBy: ['schedule', 'recipients'],
  actions: { create, edit, delete: remove },
});
