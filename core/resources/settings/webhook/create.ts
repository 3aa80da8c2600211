import { eventSeverity, eventType } from '#core/enums/activity';
import { RsctlError, usageError } from '#core/base/errors';
import { change, defineUntargetedAction, mutation, num, str, type InputOf } from '#core/model';
import { loggedTypes } from '#core/resources/data-protection/event/object-types';
import { workloadType } from '#core/workloads/registry';
import { provider, shownUrl } from './read';
import { addressOf, authOf, RECEIVER } from './receiver';
import { templateFor } from './templates';
import { afterTrial, TEST_FIRST } from './trial';

const createWebhook = mutation(
  'createWebhookV2',
  { input: 'CreateWebhookV2Input!' },
  { webhook: { id: num }, errorInfo: { errorMessage: str } },
);

export const SEVERITIES: InputOf<'EventSeverity'>[] = [
  'SEVERITY_CRITICAL',
  'SEVERITY_WARNING',
  'SEVERITY_INFO',
];
export const EVERY_OBJECT = { objectTypes: [], isSubscribedToAllObjectTypes: true };
export const OBJECT_TYPE = {
  type: 'choice',
  of: workloadType,
  many: true,
  help: 'Only events of workloads of these types',
} as const;
export const objectsOf = (types: string[] | undefined) =>
  types ? { objectTypes: loggedTypes(types) ?? [], isSubscribedToAllObjectTypes: false } : EVERY_OBJECT;
export const levelsOf = (severities: readonly string[]) =>
  severities.map((key) => key.replace('SEVERITY_', '') as InputOf<'AuditSeverity'>);

export const create = defineUntargetedAction({
  summary: 'Create a webhook',
  examples: [
    'webhook create alerts --url https://hooks.acme.example/rubrik --severity critical --audit --yes',
    'webhook create vms --url https://hooks.acme.example/vms --object-type vsphere --test --yes',
  ],
  risk: 'disruptive',
  access: 'webhooksManage',
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'Its name' },
    ...RECEIVER,
    provider: { type: 'choice', of: provider, default: 'custom', help: 'What receives them' },
    severity: { type: 'choice', of: eventSeverity, many: true, help: 'Only these severities (default: all)' },
    eventType: {
      type: 'choice',
      of: eventType,
      many: true,
      help: 'Only events of these types (default: all)',
    },
    objectType: OBJECT_TYPE,
    audit: { type: 'boolean', help: 'Send audit entries as well as events' },
    eventTemplate: { type: 'text', help: 'The name or id of the template for events' },
    auditTemplate: { type: 'text', help: 'The name or id of the template for audit entries' },
    description: { type: 'text', help: 'What it is for' },
    test: TEST_FIRST,
  },
  async plan(session, inputs) {
    const { name, description } = inputs;
    const url = addressOf(session, inputs);
    if (!url) throw usageError('Give either --url or --url-file.');
    if (inputs.auditTemplate && !inputs.audit) throw usageError('--audit-template needs --audit.');
    const authInfo = authOf(inputs) ?? {
      authType: inputs.urlFile ? ('URL' as const) : ('AUTH_TYPE_UNSPECIFIED' as const),
    };
    const severities = inputs.severity ?? SEVERITIES;
    const levels = levelsOf(severities);
    const events = await templateFor(session, 'EVENT', inputs.eventTemplate);
    const audits = inputs.audit ? await templateFor(session, 'AUDIT', inputs.auditTemplate) : undefined;
    const subscriptionType = {
      eventSubscription: {
        ...objectsOf(inputs.objectType),
        eventTypes: inputs.eventType ?? [],
        isSubscribedToAllEvents: !inputs.eventType,
        severities,
        templateInfo: { templateId: events.id },
      },
      auditSubscription: audits && {
        ...EVERY_OBJECT,
        auditTypes: [],
        isSubscribedToAllAudits: true,
        severities: levels,
        templateInfo: { templateId: audits.id },
      },
    };
    const receiver = { url, providerType: inputs.provider, serverCertificate: inputs.certificate, authInfo };
    const save = change(
      createWebhook,
      { input: { payload: { name, description, ...receiver, subscriptionType } } },
      {
        summary: `Create the webhook ${name}`,
        target: { id: null, name },
        facts: {
          URL: shownUrl({ url, authType: inputs.urlFile ? 'URL' : authInfo.authType }),
          Severities: levels.join(', ').toLowerCase(),
          'Object types': inputs.objectType?.map((type) => workloadType.describe(type).label).join(', '),
          'Event template': events.name,
          'Audit template': audits?.name,
        },
        warnings: [
          `${audits ? 'Events and audit entries' : 'Events'} will leave the console for this address.`,
        ],
        outcome(reply) {
          const id = reply?.webhook?.id;
          const complaint = session.secrets.maskText(reply?.errorInfo?.errorMessage ?? '');
          if (id == null) throw new RsctlError('failed', `The console made no webhook. ${complaint}`.trim());
          if (complaint)
            throw new RsctlError('partial', `Webhook ${id} was made, but the console reports: ${complaint}`, {
              hint: `Try it with: rsctl webhook test ${id}`,
            });
          return { data: { webhookId: String(id) } };
        },
      },
    );
    return inputs.test ? afterTrial(session, receiver, save) : save;
  },
});
