import { defineReported } from './shared/reported';

export default defineReported({
  name: 'google-drive',
  summary: 'Google Workspace user drives and shared drives',
  objectTypes: ['GOOGLE_WORKSPACE_USER_DRIVE', 'GOOGLE_WORKSPACE_SHARED_DRIVE'],
  example: 'Research Drive',
});
