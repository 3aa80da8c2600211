import { isDeepStrictEqual } from 'node:util';
import { HOUR } from '#core/base/clock';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { asSent, change, defineAction, defineEnum, defineUntargetedAction, idsOf } from '#core/model';
import { mutation, opaque, query, str, type Session } from '#core/model';
import type { Values } from '#core/model/input';
import { listed } from '#core/resources/data-protection/cluster/addresses';
import { listingOf, readDigests, recipientsOf, type Digest } from './read';

const me = query('currentUser', {}, { id: str });
const createDigests = mutation(
  'createDistributionListDigestBatch',
  { input: 'CreateDistributionListDigestBatchInput!' },
  opaque,
);
const modifyDigests = mutation(
  'modifyDistributionListDigestBatch',
  { input: 'ModifyDistributionListDigestBatchInput!' },
  opaque,
);
const createOwn = mutation('createEventDigestBatch', { input: 'CreateEventDigestBatchInput!' }, opaque);
const modifyOwn = mutation('modifyEventDigestBatch', { input: 'ModifyEventDigestBatchInput!' }, opaque);

const severity = defineEnum(
  'digest severity',
  { Critical: {}, Warning: {}, Info: {} },
  'ActivitySeverityEnum',
);

const SETTINGS = {
  recipient: { type: 'text', many: true, replaces: true, help: 'An email address; replaces the list' },
  every: { type: 'duration', help: 'How often it is sent, in whole hours or days' },
  immediate: { type: 'boolean', help: 'Send each event as it happens' },
  severity: { type: 'choice', of: severity, many: true, replaces: true, help: 'Only these severities' },
  events: { type: 'boolean', negatable: true, help: 'Include events' },
  audit: { type: 'boolean', negatable: true, help: 'Include audit entries' },
  cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only from these clusters' },
} as const;

const NEW: Digest = {
  digestId: null,
  digestName: null,
  creatorEmailAddress: null,
  recipientUserId: null,
  frequency: 24,
  isImmediate: false,
  includeEvents: true,
  includeAudits: false,
  clusterUuids: [],
  eventDigestConfig: null,
};

function merged(old: Digest, { recipient, every, immediate, ...inputs }: Values<typeof SETTINGS>): Digest {
  if (every !== undefined && immediate) throw usageError('--every cannot be used with --immediate.');
  if (every !== undefined && (every < HOUR || every % HOUR !== 0))
    throw usageError(
      '--every must be a whole number of hours.',
      'Give one such as 6h or 7d, or --immediate.',
    );
  const emailAddresses = recipient ? listed(recipient) : recipientsOf(old);
  const wrong = emailAddresses.find((address) => !/^[^\s@]+@[^\s@]+$/.test(address));
  if (wrong !== undefined) throw usageError(`--recipient: "${wrong}" is not an email address.`);
  if (old.userId && recipient) throw usageError("--recipient does not apply to a user's own digest.");
  if (!old.userId && emailAddresses.length === 0) throw usageError('A digest needs a --recipient.');
  const includeEvents = inputs.events ?? old.includeEvents;
  const includeAudits = inputs.audit ?? old.includeAudits;
  if (!includeEvents && !includeAudits) throw usageError('A digest needs --events or --audit.');
  const clusters = idsOf(inputs.cluster);
  const config = old.eventDigestConfig ?? {
    activitySeverity: [...severity.keys],
    activityStatus: [],
    activityType: [],
    auditType: [],
    clusters: [],
    objectType: [],
  };
  return {
    ...old,
    ...(immediate && { isImmediate: true, frequency: 0 }),
    ...(every && { isImmediate: false, frequency: every / HOUR }),
    includeEvents,
    includeAudits,
    clusterUuids: clusters ?? old.clusterUuids,
    eventDigestConfig: {
      ...config,
      emailAddresses,
      activitySeverity: inputs.severity ?? config.activitySeverity,
      clusters: clusters ?? config.clusters,
    },
  };
}

const factsOf = (one: Digest) => ({
  Name: one.digestName,
  Recipients: recipientsOf(one).sort().join(', ') || undefined,
  Sent: one.isImmediate ? 'immediately' : `every ${one.frequency} h`,
  Holds: present([one.includeEvents && 'events', one.includeAudits && 'audit entries']).join(', '),
  Severities: present(one.eventDigestConfig?.activitySeverity).sort().join(', ').toLowerCase() || 'all',
  Clusters: present(one.clusterUuids).sort().join(', ') || 'all',
});
const isSame = (one: Digest, other: Digest) => isDeepStrictEqual(factsOf(one), factsOf(other));

const inputOf = (one: Digest) => ({
  digestId: one.digestId ?? undefined,
  digestName: one.digestName,
  frequencyHours: one.frequency,
  isImmediate: one.isImmediate,
  includeEvents: one.includeEvents,
  includeAudits: one.includeAudits,
  recipientUserId: one.recipientUserId,
  clusterUuids: present(one.clusterUuids),
  eventDigestConfig: asSent(one.eventDigestConfig),
});

const reviewOf = (next: Digest) => ({
  facts: factsOf(next),
  verify: {
    shows: async (after: Session) => (await readDigests(after, next.userId)).some((now) => isSame(now, next)),
    lookWith: listingOf(next),
  },
});

async function freeName(session: Session, name: string, userId?: string) {
  if ((await readDigests(session, userId)).some(({ digestName }) => digestName === name))
    throw usageError(`There is already a digest named ${name}.`);
  return name;
}

export const create = defineUntargetedAction({
  summary: 'Create an email digest, by default daily and of all events',
  examples: [
    'email-digest create weekly --recipient ops@acme.example --every 7d --severity critical --yes',
    'email-digest create mine --user owner@acme.example --immediate --yes',
  ],
  risk: 'disruptive',
  access: 'emailSettingsManage',
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'Its name' },
    ...SETTINGS,
    recipient: { type: 'text', many: true, help: 'An email address' },
    user: { type: 'reference', to: 'user', help: 'The user whose own digest it is, in place of --recipient' },
  },
  async plan(session, { name, user, ...inputs }) {
    const userId = user?.id;
    const recipientUserId = userId ?? (await session.api.send(me, {}))?.id;
    if (!recipientUserId)
      throw new RsctlError('failed', 'The console did not say who you are, which a digest needs.');
    const next = merged(
      { ...NEW, userId, recipientUserId, digestName: await freeName(session, name, userId) },
      inputs,
    );
    const variables = { input: { digests: [inputOf(next)] } };
    const review = {
      summary: `Create the email digest ${name}${user ? ` for ${user.name}` : ''}`,
      target: { id: null, name },
      ...reviewOf(next),
    };
    return userId ? change(createOwn, variables, review) : change(createDigests, variables, review);
  },
});

export const edit = defineAction<Digest>()({
  summary: 'Change an email digest, keeping what you do not name',
  examples: ['email-digest edit daily-summary --every 12h --audit --yes'],
  risk: 'disruptive',
  access: 'emailSettingsManage',
  targets: 'one',
  inputs: { name: { type: 'text', help: 'Its new name' }, ...SETTINGS },
  unused: (one) => Promise.resolve(one.userId ? ['recipient'] : []),
  prefill: (one: Digest) => ({
    ...(!one.userId && { recipient: recipientsOf(one) }),
    events: !!one.includeEvents,
    audit: !!one.includeAudits,
  }),
  async plan(session, old, { name, ...inputs }) {
    const digestName =
      name && name !== old.digestName ? await freeName(session, name, old.userId) : old.digestName;
    const next = merged({ ...old, digestName }, inputs);
    if (isSame(old, next)) return { unchanged: 'It is already set so.' };
    const variables = { input: { digests: [inputOf(next)] } };
    const review = { summary: `Change the email digest ${old.digestName}`, ...reviewOf(next) };
    return old.userId ? change(modifyOwn, variables, review) : change(modifyDigests, variables, review);
  },
});
