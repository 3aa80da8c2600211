import { present } from '#core/base/collections';
import { asSent, change, defineAction, defineResource, mutation, opaque } from '#core/model';
import { alertSeverity, minSeverityOf } from './integration/alerts';
import { MANAGE, read, status, type, type Integration } from './integration/read';
import { create, edit, enable } from './integration/write';

const deleteIntegration = mutation('deleteIntegration', { input: 'DeleteIntegrationInput!' }, opaque);

export default defineResource<Integration>()({
  name: 'integration',
  room: 'settings',
  summary: 'Connections to security and ticketing products',
  examples: ['integration list', 'integration list --type splunk', 'integration get service-desk'],
  route: 'settings/integrations',
  isId: (text) => /^\d+$/.test(text),
  filters: { type: { type: 'choice', of: type, many: true, help: 'Only of this type' } },
  narrowBy: ['type'],
  list: (session, { filters }) => read(session, filters.type),
  fields: {
    id: (one) => one.id?.toString(),
    name: (one) => one.name,
    type: { kind: 'enum', of: type, value: (one) => one.integrationType },
    status: { kind: 'enum', of: status, value: (one) => one.enabled },
    minSeverity: { kind: 'enum', label: 'Least severity', of: alertSeverity, value: minSeverityOf },
    createdAt: { kind: 'time', value: (one) => one.createdAt },
    updatedAt: { kind: 'time', value: (one) => one.updatedAt },
  },
  columns: ['name', 'type', 'status', 'updatedAt'],
  actions: {
    create,
    edit,
    enable,
    delete: defineAction<Integration>()({
      summary: 'Delete an integration',
      examples: ['integration delete service-desk --yes'],
      risk: 'destructive',
      access: MANAGE,
      plan(_, { id, name, integrationType }) {
        return change(
          deleteIntegration,
          { input: { id } },
          {
            summary: `Delete the integration ${name}`,
            facts: { Type: integrationType && type.describe(integrationType).label },
            warnings: ['Setting it up again needs its credentials.'],
            verify: {
              shows: async (after) =>
                !(await read(after, present([asSent(integrationType)]))).some((one) => one.id === id),
              lookWith: 'integration list',
            },
          },
        );
      },
    }),
  },
});
