import { defineReported } from './shared/reported';

export default defineReported({
  name: 'jira-project',
  summary: 'Jira projects',
  objectTypes: ['JIRA_PROJECT'],
  example: 'Service Desk',
});
