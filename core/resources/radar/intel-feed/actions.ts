import { RsctlError, usageError } from '#core/base/errors';
import {
  change,
  defineAction,
  defineUntargetedAction,
  mutation,
  opaque,
  str,
  type Session,
} from '#core/model';
import {
  describeIndicators,
  indicatorInputs,
  indicatorsFrom,
  parseHashes,
  type Indicator,
} from '../shared/indicators';
import { allFeeds, feedEntries, idOf, type Feed } from './queries';

const addFeed = mutation('addCustomIntelFeed', { input: 'AddCustomIntelFeedInput!' }, { providerId: str });
const deleteFeed = mutation('deleteIntelFeed', { input: 'DeleteIntelFeedInput!' }, opaque);
export const updateStatus = mutation('updateIocStatus', { input: '[UpdateIocStatusInput!]!' }, opaque);

const access = 'intelFeeds';
const ENTRY_TYPES = { IOC_HASH: 'HASH', IOC_FILE_PATTERN: 'FILE_PATTERN', IOC_YARA: 'YARA' } as const;

export const entriesOf = (indicators: Indicator[], threatFamily: string | undefined) =>
  indicators.map(({ iocKind, iocValue }) => ({
    iocType: ENTRY_TYPES[iocKind],
    iocString: iocValue,
    threatFamily,
  }));

export const add = defineUntargetedAction({
  summary: 'Add a feed of your own indicators',
  examples: ['intel-feed add "Partner alert" --hash 5be24086d1f7a3c58e90b6424c1d8e7f --family Dropper'],
  risk: 'reversible',
  access,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: 'A name for the feed' },
    ...indicatorInputs,
    family: { type: 'text', help: 'The threat family of these indicators' },
    description: { type: 'text', help: 'What the feed is for' },
  },

  async plan(session, inputs) {
    const name = inputs.name.trim();
    const indicators = indicatorsFrom(inputs);
    if (!name) throw usageError('The name is empty.');
    if (indicators.length === 0)
      throw usageError('The feed would be empty.', 'Give --hash, --hash-file, --pattern or --yara.');
    if ((await allFeeds(session)).some((feed) => feed.providerInfo?.name === name))
      throw usageError(`There is already a feed named "${name}".`, 'Choose another name.');
    const entries = entriesOf(indicators, inputs.family);
    return change(
      addFeed,
      { input: { name, description: inputs.description, entries } },
      {
        target: { id: null, name },
        summary: `Add the intel feed "${name}"`,
        facts: { Indicators: describeIndicators(indicators) },
        outcome({ providerId }) {
          if (!providerId)
            throw new RsctlError('outcome-unknown', 'The console gave no id for the feed.', {
              hint: 'Look for it with: rsctl intel-feed list',
            });
          return { message: `Added the intel feed "${name}".`, data: { feedId: providerId } };
        },
      },
    );
  },
});

export const remove = defineAction<Feed>()({
  summary: 'Delete intel feeds and their indicators',
  examples: ['intel-feed delete "Incident response" --yes'],
  risk: 'destructive',
  access,
  refuses: (feed) => (feed.providerInfo?.providerType === 'RUBRIK' ? 'it is built in.' : undefined),

  plan: (_session, feed) =>
    change(
      deleteFeed,
      { input: { providerId: idOf(feed) } },
      {
        summary: `Delete the intel feed "${feed.providerInfo?.name}"`,
        warnings: ['Threat monitoring will no longer look for its indicators.'],
        outcome: () => ({ message: `Deleted the intel feed "${feed.providerInfo?.name}".` }),
        verify: {
          shows: async (after) => !(await allFeeds(after)).map(idOf).includes(idOf(feed)),
          lookWith: 'intel-feed list',
        },
      },
    ),
});

/** A vendor's feed is too large to read whole, but few of its hashes are disabled. */
async function disabledHashes({ api }: Session, providerId: string): Promise<Set<string | undefined>> {
  const entries = await api.all(feedEntries, {
    providerId,
    threatFeedType: ['HASH'],
    feedEntryStatusFilter: { statuses: ['DISABLED_BY_USER', 'DISABLED_BY_RUBRIK'] },
  });
  return new Set(entries.map((entry) => entry.hashInfo?.hash?.toLowerCase()));
}

function switchHashes(disables: boolean, summary: string, example: string) {
  const verb = disables ? 'Disable' : 'Enable';
  return defineAction<Feed>()({
    summary,
    examples: [example],
    targets: 'one',
    risk: disables ? 'disruptive' : 'reversible',
    access,
    inputs: { hash: { ...indicatorInputs.hash, required: true } },

    async plan(session, feed, inputs) {
      const providerId = idOf(feed);
      const hashes = [...new Set(parseHashes(inputs.hash))];
      const disabled = await disabledHashes(session, providerId);
      return hashes.map((iocHashHex) => {
        const target = { id: iocHashHex, name: iocHashHex };
        if (disabled.has(iocHashHex) === disables)
          return {
            target,
            unchanged: disables ? 'Already disabled.' : "It is not among the feed's disabled hashes.",
          };
        return change(
          updateStatus,
          {
            input: [
              { operation: disables ? 'DISABLE' : 'ENABLE', iocHashWithProvider: { iocHashHex, providerId } },
            ],
          },
          {
            target,
            summary: `${verb} ${iocHashHex} in "${feed.providerInfo?.name}"`,
            warnings: disables ? ['This feed will no longer match files with this hash.'] : [],
            outcome: () => ({ message: `${verb}d ${iocHashHex}.` }),
            verify: {
              shows: async (after) => (await disabledHashes(after, providerId)).has(iocHashHex) === disables,
              lookWith: `intel-feed iocs ${providerId}`,
            },
          },
        );
      });
    },
  });
}

export const enableIoc = switchHashes(
  false,
  "Match a feed's disabled hashes again",
  'intel-feed enable-ioc "Rubrik Threat Intelligence" --hash 0b9c2625dc21ef05f6ad4ddf47c5f203',
);

export const disableIoc = switchHashes(
  true,
  "Stop matching some of a feed's hashes",
  'intel-feed disable-ioc "Rubrik Threat Intelligence" --hash c41e8b07f2a96d35e0b7481fa3d92c6e5f08a1b4d7c3e92f6a05b8d14e7c3f20 --yes',
);
