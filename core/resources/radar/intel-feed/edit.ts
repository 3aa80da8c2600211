import { usageError } from '#core/base/errors';
import { change, defineAction, mutation, opaque, type Session } from '#core/model';
import { describeIndicators, indicatorInputs, indicatorsFrom, parseHashes } from '../shared/indicators';
import { entriesOf } from './actions';
import { allFeeds, feedEntries, idOf, type Feed } from './queries';

const updateFeed = mutation('updateFeed', { input: 'UpdateFeedInput!' }, opaque);
const updateEntries = mutation('updateCustomIntelFeed', { input: 'UpdateCustomIntelFeedInput!' }, opaque);

const access = 'intelFeeds';
const isCustom = (feed: Feed) => feed.providerInfo?.providerType === 'CUSTOM';
const refuses = (feed: Feed) => (isCustom(feed) ? undefined : 'its indicators come from its vendor.');

const stateOf = ({ providerInfo, description, autoQuarantineMetadata: auto }: Feed) => ({
  Name: providerInfo?.name ?? '',
  Description: description ?? '',
  'Auto-quarantine': auto?.autoQuarantine ? 'on' : 'off',
  Confidence: auto?.confidenceScore?.confidenceScore?.toString() ?? 'not set',
});
const isSame = (a: Feed, b: Feed) => JSON.stringify(stateOf(a)) === JSON.stringify(stateOf(b));

export const edit = defineAction<Feed>()({
  summary: 'Rename a feed, or have its matches quarantined',
  examples: ['intel-feed edit "Incident response" --auto-quarantine --yes'],
  risk: 'disruptive',
  access,
  targets: 'one',
  inputs: {
    name: { type: 'text', help: 'A new name' },
    description: { type: 'text', help: 'What the feed is for' },
    autoQuarantine: { type: 'boolean', negatable: true, help: 'Whether matches are quarantined unasked' },
    confidence: { type: 'integer', min: 0, max: 100, help: 'The confidence score for auto-quarantine' },
  },
  async plan(session, feed, { name, description, autoQuarantine, confidence }) {
    const old = feed.autoQuarantineMetadata;
    const auto = {
      autoQuarantine: autoQuarantine ?? old?.autoQuarantine,
      confidenceScore: confidence === undefined ? old?.confidenceScore : { confidenceScore: confidence },
    };
    const next = {
      providerInfo: { name: name ?? feed.providerInfo?.name },
      description: description ?? feed.description,
      autoQuarantineMetadata: auto,
    };
    if (isSame(feed, next)) return { unchanged: 'It is already as asked.' };
    const providerId = idOf(feed);
    const isNamesake = (other: Feed) => other.providerInfo?.name === name && idOf(other) !== providerId;
    if (name !== undefined && (await allFeeds(session)).some(isNamesake))
      throw usageError(`There is already a feed named "${name}".`, 'Choose another name.');
    const input = {
      providerId,
      ...(name !== undefined && { name: { name } }),
      ...(description !== undefined && { description: { description } }),
      ...((autoQuarantine ?? confidence) !== undefined && { autoQuarantineMetadata: auto }),
    };
    return change(
      updateFeed,
      { input },
      {
        summary: `Change the intel feed "${feed.providerInfo?.name}"`,
        facts: stateOf(next),
        verify: {
          shows: async (after) =>
            (await allFeeds(after)).some((one) => idOf(one) === providerId && isSame(one, next)),
          lookWith: `intel-feed get ${providerId}`,
        },
      },
    );
  },
});

async function heldBy({ api }: Session, providerId: string) {
  const all = await api.all(feedEntries, { providerId });
  const entries = all.filter(({ iocStatus }) => iocStatus !== 'DELETED');
  return {
    hashes: new Set(entries.map(({ hashInfo }) => hashInfo?.hash?.toLowerCase())),
    others: entries.filter(({ iocType }) => iocType !== 'HASH').length,
  };
}

export const addIoc = defineAction<Feed>()({
  summary: 'Add indicators to a feed of your own',
  examples: ['intel-feed add-ioc "Incident response" --hash 0b9c2625dc21ef05f6ad4ddf47c5f203'],
  risk: 'reversible',
  access,
  targets: 'one',
  inputs: { ...indicatorInputs, family: { type: 'text', help: 'The threat family of these indicators' } },
  refuses,
  async plan(session, feed, inputs) {
    const providerId = idOf(feed);
    const indicators = indicatorsFrom(inputs);
    if (indicators.length === 0)
      throw usageError('There is nothing to add.', 'Give --hash, --hash-file, --pattern or --yara.');
    const before = await heldBy(session, providerId);
    if (indicators.every(({ iocValue }) => before.hashes.has(iocValue)))
      return { unchanged: 'The feed already has them.' };
    const added = indicators.filter(({ iocValue }) => !before.hashes.has(iocValue));
    return change(
      updateEntries,
      { input: { providerId, entriesToAdd: entriesOf(added, inputs.family) } },
      {
        summary: `Add ${describeIndicators(added)} to "${feed.providerInfo?.name}"`,
        verify: {
          // The text of a rule or pattern cannot be read back, so those are counted.
          async shows(after) {
            const now = await heldBy(after, providerId);
            return added.every(({ iocKind, iocValue }) =>
              iocKind === 'IOC_HASH' ? now.hashes.has(iocValue) : now.others > before.others,
            );
          },
          lookWith: `intel-feed iocs ${providerId}`,
        },
      },
    );
  },
});

export const removeIoc = defineAction<Feed>()({
  summary: 'Remove hashes from a feed of your own',
  examples: [
    'intel-feed add-ioc "Incident response" --hash 0b9c2625dc21ef05f6ad4ddf47c5f203 && rsctl intel-feed remove-ioc "Incident response" --hash 0b9c2625dc21ef05f6ad4ddf47c5f203 --yes',
  ],
  risk: 'disruptive',
  access,
  targets: 'one',
  inputs: { hash: { ...indicatorInputs.hash, required: true } },
  refuses,
  async plan(session, feed, { hash }) {
    const providerId = idOf(feed);
    const entriesToRemove = [...new Set(parseHashes(hash))];
    const { hashes } = await heldBy(session, providerId);
    const stray = entriesToRemove.find((one) => !hashes.has(one));
    if (stray) throw usageError(`${stray} is not in the feed.`, `See: rsctl intel-feed iocs ${providerId}`);
    return change(
      updateEntries,
      { input: { providerId, entriesToRemove } },
      {
        summary: `Remove hashes from "${feed.providerInfo?.name}"`,
        facts: { Hashes: entriesToRemove.join(', ') },
        warnings: ['This feed will no longer match files with these hashes.'],
        verify: {
          async shows(after) {
            const now = await heldBy(after, providerId);
            return !entriesToRemove.some((one) => now.hashes.has(one));
          },
          lookWith: `intel-feed iocs ${providerId}`,
        },
      },
    );
  },
});
