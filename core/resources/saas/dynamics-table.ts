import { defineReported } from './shared/reported';

export default defineReported({
  name: 'dynamics-table',
  summary: 'Dynamics 365 tables',
  objectTypes: ['D365_DATAVERSE_TABLE'],
  example: 'Contacts',
});
