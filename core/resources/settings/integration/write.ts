import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { asSent, change, defineAction, defineUntargetedAction, mutation, num, opaque } from '#core/model';
import type { Session } from '#core/model';
import type { Values } from '#core/model/input';
import { alertSettings, MIN_SEVERITY, minSeverityOf, takesAlerts } from './alerts';
import { configOf, hasSettings, KINDS, SETTINGS, settingsOf, unusedBy } from './kinds';
import { MANAGE, read, type, type Integration } from './read';

const createIntegration = mutation('createIntegration', { input: 'CreateIntegrationInput!' }, { id: num });
const updateIntegration = mutation('updateIntegration', { input: 'UpdateIntegrationInput!' }, opaque);
const enableIntegration = mutation('enableIntegration', { input: 'EnableIntegrationInput!' }, opaque);

const shown = (id: Integration['id'], holds: (now: Integration) => boolean) => ({
  shows: async (after: Session) => (await read(after)).some((now) => now.id === id && holds(now)),
  lookWith: `integration get ${id}`,
});

const exportWarnings = ({ vm, share, path }: Values<typeof SETTINGS>) =>
  present([
    (vm ?? share) && `Files with sensitive data will be copied to ${path} on ${(vm ?? share)?.name}.`,
    share && 'The API says little of how a share is named here. Check the integration in the console.',
  ]);

export const create = defineUntargetedAction({
  summary: 'Set up an integration',
  examples: ['integration create workforce --type okta --url https://acme.okta.example --yes'],
  risk: 'disruptive',
  access: MANAGE,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'Its name' },
    type: { type: 'choice', of: type, required: true, help: 'The product' },
    ...SETTINGS,
    minSeverity: MIN_SEVERITY,
  },
  steps: [
    { title: 'Integration', inputs: ['name', 'type'] },
    ...Object.keys(KINDS).map((key) => ({
      title: type.describe(key).label,
      inputs: [...settingsOf(key), ...(takesAlerts(key) ? (['minSeverity'] as const) : [])],
      when: { type: key },
    })),
  ],
  async plan(session, { name, type: integrationType, minSeverity, ...inputs }) {
    const settings = alertSettings(integrationType, minSeverity);
    const { label } = type.describe(integrationType);
    if ((await read(session)).some((one) => one.name === name))
      throw usageError(`There is already an integration named ${name}.`);
    const config = await configOf(session, integrationType, label, inputs);
    return change(
      createIntegration,
      { input: { name, integrationType, config, settings } },
      {
        summary: `Set up the integration ${name}`,
        target: { id: null, name },
        facts: {
          Type: label,
          URL: inputs.url,
          'Service account': inputs.serviceAccount?.name,
          Webhook: inputs.webhook?.name,
          'Least severity': minSeverity?.toLowerCase(),
        },
        warnings: exportWarnings(inputs),
        outcome: (reply) => ({ data: { integrationId: reply?.id?.toString() ?? null } }),
        verify: {
          shows: async (after) => (await read(after, [integrationType])).some((one) => one.name === name),
          lookWith: 'integration list',
        },
      },
    );
  },
});

export const edit = defineAction<Integration>()({
  summary: 'Rename an integration, set its least severity, or replace its whole connection',
  examples: [
    'integration edit endpoint-alerts --client-id falcon-2 --client-secret-file password.txt --yes',
    'integration edit endpoint-alerts --min-severity high --yes',
  ],
  risk: 'disruptive',
  access: MANAGE,
  targets: 'one',
  inputs: { name: { type: 'text', help: 'Its new name' }, ...SETTINGS, minSeverity: MIN_SEVERITY },
  unused: ({ integrationType }) =>
    Promise.resolve([
      ...unusedBy(integrationType ?? ''),
      ...(takesAlerts(integrationType ?? '') ? [] : ['minSeverity']),
    ]),
  async plan(session, old, { name = old.name ?? '', minSeverity, ...inputs }) {
    const kind = old.integrationType ?? '';
    const settings = minSeverity === minSeverityOf(old) ? undefined : alertSettings(kind, minSeverity);
    const { splunk, googleSecops, crowdStrike } = old.config ?? {};
    const siem = splunk ?? googleSecops;
    // What a kind only may have is kept, since leaving it out would clear it.
    const kept = {
      ...inputs,
      url: inputs.url ?? (crowdStrike?.crowdstrikeTenantUrl || undefined),
      soar: inputs.soar ?? (siem?.configType?.includes('SOAR') || undefined),
      webhook:
        inputs.webhook ?? (siem?.webhookId ? { id: String(siem.webhookId), name: '', row: null } : undefined),
    };
    const config = hasSettings(inputs)
      ? await configOf(session, kind, type.describe(kind).label, kept)
      : undefined;
    if (!config && !settings && name === old.name) return { unchanged: 'It is already set so.' };
    return change(
      updateIntegration,
      {
        input: {
          id: old.id,
          name,
          integrationType: asSent(kind),
          config,
          settings: settings ?? asSent(old.settings ?? undefined),
        },
      },
      {
        summary: `Change the integration ${old.name}`,
        facts: {
          Name: name === old.name ? undefined : name,
          Connection: config && 'replaced',
          'Least severity': settings && minSeverity?.toLowerCase(),
        },
        warnings: exportWarnings(inputs),
        verify: shown(
          old.id,
          (now) => now.name === name && (!settings || minSeverityOf(now) === minSeverity),
        ),
      },
    );
  },
});

export const enable = defineAction<Integration>()({
  summary: 'Enable an integration',
  examples: ['integration enable log-search'],
  risk: 'reversible',
  access: MANAGE,
  refuses: (one) =>
    one.enabled === 'ENABLED_STATUS_UNSUPPORTED' ? 'Its type is never enabled or disabled.' : undefined,
  plan: (_, { id, name, enabled }) =>
    enabled === 'ENABLED'
      ? { unchanged: 'It is already enabled.' }
      : change(
          enableIntegration,
          { input: { id } },
          {
            summary: `Enable the integration ${name}`,
            verify: shown(id, (now) => now.enabled === 'ENABLED'),
          },
        ),
});
