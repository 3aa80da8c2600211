import { present } from '#core/base/collections';
import { change, defineAction, defineResource, mutation, opaque } from '#core/model';
import { create } from './webhook/create';
import { disable, enable, test } from './webhook/delivery';
import { edit } from './webhook/edit';
import { authType, provider, readWebhooks, shownUrl, status, type Webhook } from './webhook/read';
import { preview, templates } from './webhook/templates';

const deleteWebhook = mutation('deleteWebhookV2', { input: 'DeleteWebhookV2Input!' }, opaque);

const remove = defineAction<Webhook>()({
  summary: 'Delete a webhook',
  examples: ['webhook delete siem --yes'],
  risk: 'destructive',
  access: 'webhooksManage',
  plan: (_, hook) =>
    change(
      deleteWebhook,
      { input: { id: hook.id } },
      {
        summary: `Delete the webhook ${hook.name}`,
        facts: { URL: shownUrl(hook) },
        verify: {
          shows: async (after) => !(await readWebhooks(after)).some(({ id }) => id === hook.id),
          lookWith: 'webhook list',
        },
      },
    ),
});

export default defineResource<Webhook>()({
  name: 'webhook',
  room: 'settings',
  summary: 'Webhooks that receive events',
  examples: ['webhook list', 'webhook get siem'],
  access: 'webhooks',
  route: 'settings/notifications/webhooks',
  isId: (text) => /^\d+$/.test(text),
  list: (session) => readWebhooks(session),
  fields: {
    id: (hook) => hook.id?.toString(),
    name: (hook) => hook.name,
    status: { kind: 'enum', of: status, value: (hook) => hook.status },
    provider: { kind: 'enum', of: provider, value: (hook) => hook.providerType },
    url: shownUrl,
    authentication: { kind: 'enum', of: authType, value: (hook) => hook.authType },
    description: (hook) => hook.description || null,
    eventSeverities: {
      kind: 'list',
      value: (hook) =>
        present(hook.subscriptionType?.eventSubscription?.severities).map((severity) =>
          severity.replace('SEVERITY_', ''),
        ),
    },
    objectTypes: { kind: 'list', value: (hook) => hook.subscriptionType?.eventSubscription?.objectTypes },
    auditSeverities: {
      kind: 'list',
      value: (hook) => present(hook.subscriptionType?.auditSubscription?.severities),
    },
    lastError: (hook) => hook.lastFailedErrorInfo?.errorMessage,
    createdBy: (hook) => hook.createdBy,
    createdAt: { kind: 'time', value: (hook) => hook.createdAt },
  },
  columns: ['name', 'status', 'url', 'provider'],
  views: { templates },
  actions: { create, edit, enable, disable, test, preview, delete: remove },
});
