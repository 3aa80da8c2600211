import { usageError } from '#core/base/errors';
import { asSent, change, defineAction, defineUntargetedAction, mutation, num, opaque } from '#core/model';
import type { Session } from '#core/model';
import { configOf, hasSettings, KINDS, SETTINGS, settingsOf, unusedBy } from './kinds';
import { MANAGE, read, type, type Integration } from './read';

const createIntegration = mutation('createIntegration', { input: 'CreateIntegrationInput!' }, { id: num });
const updateIntegration = mutation('updateIntegration', { input: 'UpdateIntegrationInput!' }, opaque);
const enableIntegration = mutation('enableIntegration', { input: 'EnableIntegrationInput!' }, opaque);

const shown = (id: Integration['id'], holds: (now: Integration) => boolean) => ({
  shows: async (after: Session) => (await read(after)).some((now) => now.id === id && holds(now)),
  lookWith: `integration get ${id}`,
});

export const create = defineUntargetedAction({
  summary: 'Set up an integration',
  examples: ['integration create workforce --type okta --url https://acme.okta.example --yes'],
  risk: 'disruptive',
  access: MANAGE,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'Its name' },
    type: { type: 'choice', of: type, required: true, help: 'The product' },
    ...SETTINGS,
  },
  steps: [
    { title: 'Integration', inputs: ['name', 'type'] },
    ...Object.keys(KINDS).map((key) => ({
      title: type.describe(key).label,
      inputs: settingsOf(key),
      when: { type: key },
    })),
  ],
  async plan(session, { name, type: integrationType, ...inputs }) {
    const { label } = type.describe(integrationType);
    if ((await read(session)).some((one) => one.name === name))
      throw usageError(`There is already an integration named ${name}.`);
    const config = await configOf(session, integrationType, label, inputs);
    return change(
      createIntegration,
      { input: { name, integrationType, config } },
      {
        summary: `Set up the integration ${name}`,
        target: { id: null, name },
        facts: {
          Type: label,
          URL: inputs.url,
          'Service account': inputs.serviceAccount?.name,
          Webhook: inputs.webhook?.name,
        },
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
  summary: 'Rename an integration, or replace its whole connection',
  examples: ['integration edit endpoint-alerts --client-id falcon-2 --client-secret-file password.txt --yes'],
  risk: 'disruptive',
  access: MANAGE,
  targets: 'one',
  inputs: { name: { type: 'text', help: 'Its new name' }, ...SETTINGS },
  unused: (one) => Promise.resolve(unusedBy(one.integrationType ?? '')),
  async plan(session, old, { name = old.name ?? '', ...inputs }) {
    const kind = old.integrationType ?? '';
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
    if (!config && name === old.name) return { unchanged: 'It is already set so.' };
    return change(
      updateIntegration,
      {
        input: {
          id: old.id,
          name,
          integrationType: asSent(kind),
          config,
          settings: asSent(old.settings ?? undefined),
        },
      },
      {
        summary: `Change the integration ${old.name}`,
        facts: { Name: name === old.name ? undefined : name, Connection: config && 'replaced' },
        verify: shown(old.id, (now) => now.name === name),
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
