import { isDeepStrictEqual } from 'node:util';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { eventSeverity, eventType } from '#core/enums/activity';
import { asSent, bool, change, defineAction, mutation, num, query, str } from '#core/model';
import type { Data, Session } from '#core/model';
import { EVERY_OBJECT, levelsOf, OBJECT_TYPE, objectsOf, SEVERITIES } from './create';
import { provider, shownUrl, type Webhook } from './read';
import { addressOf, authOf, RECEIVER } from './receiver';
import { templateFor } from './templates';
import { afterTrial, TEST_FIRST } from './trial';

const templateInfo = { templateId: num, customTemplate: str };
const common = { objectTypes: [str], isSubscribedToAllObjectTypes: bool, severities: [str], templateInfo };
const whole = {
  name: str,
  url: str,
  description: str,
  providerType: str,
  authType: str,
  serverCertificate: str,
  serviceAccountId: str,
  subscriptionType: {
    eventSubscription: { ...common, eventTypes: [str], isSubscribedToAllEvents: bool },
    auditSubscription: { ...common, auditTypes: [str], isSubscribedToAllAudits: bool },
    identityActivitySubscription: { actionTypes: [str], activityProviders: [str], templateInfo },
  },
};
const byId = query('webhookById', { input: 'Int!' }, whole);
const update = mutation(
  'updateWebhookV2',
  { input: 'UpdateWebhookV2Input!' },
  { errorInfo: { errorMessage: str } },
);

async function readWhole(session: Session, { id, name }: Webhook) {
  const hook = await session.api.send(byId, { input: Number(id) });
  if (!hook?.url) throw new RsctlError('failed', `The console did not send the settings of ${name}.`);
  if (shownUrl(hook)?.includes('***')) session.secrets.add(hook.url);
  return hook;
}

const sorted = (values?: readonly (string | null)[] | null) =>
  present(values).sort().join(', ').toLowerCase();

function described(hook: Data<typeof whole>): Record<string, string> {
  const { eventSubscription: events, auditSubscription: audits } = hook.subscriptionType ?? {};
  return {
    Name: hook.name ?? '',
    URL: shownUrl(hook) ?? '',
    Description: hook.description || 'none',
    Provider: provider.describe(hook.providerType ?? '').label,
    Events: events ? sorted(events.severities).replaceAll('severity_', '') : 'none',
    'Event types': sorted(events?.eventTypes) || 'all',
    'Object types': sorted(events?.objectTypes) || 'all',
    'Event template': String(events?.templateInfo?.templateId ?? 'none'),
    'Audit entries': audits ? sorted(audits.severities) : 'none',
    'Audit template': String(audits?.templateInfo?.templateId ?? 'none'),
  };
}

export const edit = defineAction<Webhook>()({
  summary: 'Change a webhook, keeping what you do not name',
  examples: ['webhook edit siem --severity critical --audit --yes'],
  risk: 'disruptive',
  access: 'webhooksManage',
  targets: 'one',
  inputs: {
    name: { type: 'text', help: 'Its new name' },
    description: { type: 'text', help: 'What it is for' },
    provider: { type: 'choice', of: provider, help: 'What receives the messages' },
    severity: {
      type: 'choice',
      of: eventSeverity,
      many: true,
      replaces: true,
      help: 'Only these severities',
    },
    eventType: {
      type: 'choice',
      of: eventType,
      many: true,
      replaces: true,
      help: 'Only events of these types',
    },
    allEventTypes: { type: 'boolean', help: 'Send events of every type' },
    objectType: OBJECT_TYPE,
    allObjectTypes: { type: 'boolean', help: 'Send events of every type of object' },
    audit: { type: 'boolean', negatable: true, help: 'Send audit entries as well as events' },
    eventTemplate: { type: 'text', help: 'The name or id of the template for events' },
    auditTemplate: { type: 'text', help: 'The name or id of the template for audit entries' },
    ...RECEIVER,
    test: TEST_FIRST,
  },
  prefill({ subscriptionType }: Webhook) {
    const { eventSubscription: events, auditSubscription } = subscriptionType ?? {};
    const listed = (values?: readonly (string | null)[] | null) =>
      values?.length ? present(values) : undefined;
    return {
      audit: !!auditSubscription,
      severity: listed(events?.severities),
      eventType: listed(events?.eventTypes),
    };
  },
  async plan(session, hook, inputs) {
    const { severity, eventTemplate, auditTemplate, allEventTypes, urlFile, certificate } = inputs;
    if (inputs.eventType && allEventTypes)
      throw usageError('--event-type cannot be used with --all-event-types.');
    if (inputs.objectType && inputs.allObjectTypes)
      throw usageError('--object-type cannot be used with --all-object-types.');
    const objects = inputs.objectType || inputs.allObjectTypes ? objectsOf(inputs.objectType) : undefined;
    const address = addressOf(session, inputs);
    const { authType, ...old } = await readWhole(session, hook);
    const becomesSecret = urlFile && authType === 'AUTH_TYPE_UNSPECIFIED';
    const authInfo = authOf(inputs) ?? (becomesSecret ? ({ authType: 'URL' } as const) : undefined);
    const url = address ?? old.url ?? '';
    if (url.includes('***'))
      throw usageError(
        'The address is partly hidden, so it cannot be kept.',
        'Give all of it with --url-file.',
      );

    const template = async (
      kind: 'EVENT' | 'AUDIT',
      name?: string,
      kept?: Data<typeof templateInfo> | null,
    ) => (!name && kept) || { templateId: (await templateFor(session, kind, name)).id, customTemplate: null };
    const { eventSubscription: events, auditSubscription: audits } = old.subscriptionType ?? {};
    const types = allEventTypes ? [] : inputs.eventType;
    const hasAudits = inputs.audit ?? !!audits;
    if (auditTemplate && !hasAudits) throw usageError('--audit-template needs --audit.');
    const severities = severity ?? (events ? present(events.severities) : SEVERITIES);
    const subscriptionType = {
      identityActivitySubscription: old.subscriptionType?.identityActivitySubscription ?? null,
      eventSubscription:
        events || types || objects || eventTemplate
          ? {
              ...(events ?? { ...EVERY_OBJECT, eventTypes: [], isSubscribedToAllEvents: true }),
              ...(types && { eventTypes: types, isSubscribedToAllEvents: types.length === 0 }),
              ...objects,
              severities,
              templateInfo: await template('EVENT', eventTemplate, events?.templateInfo),
            }
          : null,
      auditSubscription: hasAudits
        ? {
            ...(audits ?? { ...EVERY_OBJECT, auditTypes: [], isSubscribedToAllAudits: true }),
            severities: audits && !severity ? audits.severities : levelsOf(severities),
            templateInfo: await template('AUDIT', auditTemplate, audits?.templateInfo),
          }
        : null,
    };
    if (!Object.values(subscriptionType).some(Boolean))
      throw usageError('That would leave it nothing to send.', `Use: rsctl webhook disable ${hook.id}`);
    const next = {
      ...old,
      url,
      name: inputs.name ?? old.name,
      description: inputs.description ?? old.description,
      providerType: inputs.provider ?? old.providerType,
      serverCertificate: certificate ?? old.serverCertificate,
      subscriptionType,
    };
    const hiding = urlFile ? 'URL' : authType;
    const before = described({ ...old, authType: hiding });
    const wanted = described({ ...next, authType: hiding });
    const changed = Object.entries(wanted).filter(([label, value]) => before[label] !== value);
    if (changed.length === 0 && url === old.url && !authInfo && !certificate)
      return { unchanged: 'It is already set so.' };
    const isElsewhere = !URL.canParse(old.url ?? '') || new URL(url).origin !== new URL(old.url ?? '').origin;
    const hasCredentials = authType !== 'URL' && authType !== 'AUTH_TYPE_UNSPECIFIED';
    if (inputs.test && hasCredentials && !authInfo)
      throw usageError(
        '--test needs the credentials again, as they cannot be read back.',
        `Give them, or save first and then use: rsctl webhook test ${hook.id}`,
      );
    const save = change(
      update,
      { input: { id: hook.id, updateAuthInfo: !!authInfo, payload: { ...asSent(next), authInfo } } },
      {
        summary: `Change the webhook ${hook.name}`,
        facts: {
          ...Object.fromEntries(changed.map(([label, value]) => [label, `${before[label]} -> ${value}`])),
          Credentials: authInfo && 'replaced',
          Certificate: certificate && 'replaced',
        },
        warnings: present([
          isElsewhere &&
            hasCredentials &&
            !authInfo &&
            'Its present credentials will be sent to the new address.',
        ]),
        outcome(reply, { secrets }) {
          const complaint = secrets.maskText(reply?.errorInfo?.errorMessage ?? '');
          if (complaint)
            throw new RsctlError('failed', `The console reports: ${complaint}`, {
              hint: `See what it kept with: rsctl webhook get ${hook.id}`,
            });
          return {};
        },
        verify: {
          shows: async (after) =>
            isDeepStrictEqual(described({ ...(await readWhole(after, hook)), authType: hiding }), wanted),
          lookWith: `webhook get ${hook.id}`,
        },
      },
    );
    if (!inputs.test) return save;
    const { providerType, serverCertificate } = next;
    const receiver = { url, providerType, serverCertificate, authInfo: authInfo ?? { authType } };
    return afterTrial(session, asSent(receiver), save);
  },
});
