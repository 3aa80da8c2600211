import { bool, change, defineAction, mutation, str } from '#core/model';
import { readWebhooks, shownUrl, type Webhook } from './read';

export const verdict = { isSuccessful: bool, 'error: errorInfo': { errorMessage: str } };
const setStatus = mutation('updateWebhookStatus', { input: 'UpdateWebhookStatusInput!' }, verdict);
const sendTest = mutation(
  'sendTestMessageToExistingWebhook',
  { input: 'SendTestMessageToExistingWebhookInput!' },
  verdict,
);

const switchTo = (status: 'ENABLED' | 'DISABLED', verb: string, example: string) =>
  defineAction<Webhook>()({
    summary: `${verb} a webhook`,
    examples: [example],
    risk: status === 'ENABLED' ? 'reversible' : 'disruptive',
    access: 'webhooksManage',
    plan(_, hook) {
      if (hook.status === status) return { unchanged: `It is already ${status.toLowerCase()}.` };
      return change(
        setStatus,
        { input: { id: hook.id, status } },
        {
          summary: `${verb} the webhook ${hook.name}`,
          facts: { URL: shownUrl(hook) },
          verify: {
            shows: async (after) =>
              (await readWebhooks(after)).some((now) => now.id === hook.id && now.status === status),
            lookWith: 'webhook list',
          },
        },
      );
    },
  });

export const enable = switchTo('ENABLED', 'Enable', 'webhook enable old-chat');
export const disable = switchTo('DISABLED', 'Disable', 'webhook disable siem --yes');

export const test = defineAction<Webhook>()({
  summary: 'Have the console send a test message',
  examples: ['webhook test siem'],
  risk: 'reversible',
  access: 'webhooksManage',
  plan: (_session, hook) =>
    change(
      sendTest,
      { input: { id: hook.id } },
      { summary: `Send a test message to ${hook.name}`, facts: { URL: shownUrl(hook) } },
    ),
});
