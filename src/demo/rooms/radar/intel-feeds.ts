import { DAY, HOUR, iso } from '#core/base/clock';
import {
  connection,
  definePart,
  defineState,
  filtered,
  found,
  invalid,
  oneOf,
  requires,
  stableUuid,
} from '../../kit';
import type { Context, PageArguments, World } from '../../kit';
import { DROPPER, ENCRYPTOR, type Indicator } from '../../estate/malware';

interface Entry {
  iocType: string;
  iocString: string;
  threatFamily?: string;
  disabledBy?: string;
}

interface Feed {
  providerId: string;
  name: string;
  providerType: string;
  description: string;
  addedBy: string;
  updatedAt: number;
  entries: Entry[];
  autoQuarantineMetadata?: object;
}

const hash = (iocString: string, threatFamily: string): Entry => ({
  iocType: 'HASH',
  iocString,
  threatFamily,
});

const feeds = defineState('intel-feeds', ({ anchor }) => {
  const seeds = [
    {
      name: 'Rubrik Threat Intelligence',
      providerType: 'RUBRIK',
      description: 'Curated hashes and YARA rules',
      addedBy: 'Rubrik',
      updatedAt: anchor - DAY,
      entries: [
        hash(ENCRYPTOR.sha256, ENCRYPTOR.family),
        { ...hash('0b9c2625dc21ef05f6ad4ddf47c5f203', 'RemoteAdmin'), disabledBy: 'admin@acme.example' },
        {
          iocType: 'YARA',
          iocString: 'rule Webshell_Generic { condition: false }',
          threatFamily: 'Webshell',
        },
      ],
    },
    {
      name: 'Incident response',
      providerType: 'CUSTOM',
      description: 'Indicators from the file server case',
      addedBy: 'admin@acme.example',
      updatedAt: anchor - 2 * HOUR,
      entries: [hash(DROPPER.sha256, DROPPER.family)],
    },
  ].map((seed): Feed => ({ ...seed, providerId: stableUuid('intel-feed', seed.name) }));
  return new Map(seeds.map((feed) => [feed.providerId, feed]));
});

const feedById = (world: World, id: string) => found(feeds(world).get(id), 'Intel feed', id);

export const indicatorsOfFeed = (world: World, id: string): Indicator[] =>
  feedById(world, id)
    .entries.filter((entry) => !entry.disabledBy)
    .map(({ iocType, iocString }) => ({ iocKind: `IOC_${iocType}`, iocValue: iocString }));

const statusOf = (entry: Entry) => (entry.disabledBy ? 'DISABLED_BY_USER' : 'ACTIVE');

function feedView(feed: Feed) {
  const count = (type: string, isActive: boolean) =>
    feed.entries.filter((entry) => entry.iocType === type && !entry.disabledBy === isActive).length;
  return {
    ...feed,
    providerInfo: feed,
    feedStatus: 'ACTIVE',
    lastUpdatedTime: iso(feed.updatedAt),
    feedStats: {
      activeHashes: count('HASH', true),
      activeYaraRules: count('YARA', true),
      notEnabledHashes: count('HASH', false),
      notEnabledYaraRules: count('YARA', false),
    },
  };
}

const HASH_TYPES: Record<number, string> = { 32: 'MD5', 40: 'SHA1', 64: 'SHA256' };

function entryView(feed: Feed, entry: Entry) {
  const { iocType, iocString, threatFamily = '', disabledBy } = entry;
  return {
    intelId: stableUuid('ioc', feed.providerId, iocString),
    iocType,
    threatFamily,
    iocStatus: statusOf(entry),
    lastUpdatedTime: iso(feed.updatedAt),
    disabledInfo: disabledBy ? { disabledBy } : null,
    hashInfo: iocType === 'HASH' ? { hash: iocString, hashType: HASH_TYPES[iocString.length] } : null,
    yaraInfo: iocType === 'YARA' ? { name: /rule\s+(\w+)/.exec(iocString)?.[1] ?? '' } : null,
  };
}

interface EntryArguments extends PageArguments {
  providerId: string;
  threatFeedType?: string[];
  feedEntryStatusFilter?: { statuses: string[] };
}

interface Update {
  providerId: string;
  name?: { name: string };
  description?: { description: string };
  autoQuarantineMetadata?: object;
  entriesToAdd?: Entry[];
  entriesToRemove?: string[];
}

function update({ input }: { input: Update }, context: Context) {
  requires(context, 'CREATE_THREAT_HUNT');
  const feed = feedById(context.world, input.providerId);
  const { name, description, autoQuarantineMetadata: auto, entriesToAdd = [], entriesToRemove = [] } = input;
  Object.assign(feed, name, description, { updatedAt: context.now });
  if (auto) feed.autoQuarantineMetadata = { autoQuarantine: false, ...auto };
  feed.entries = [
    ...feed.entries.filter(({ iocString }) => !entriesToRemove.includes(iocString)),
    ...entriesToAdd.map((entry) => ({ ...entry })),
  ];
  return null;
}

interface StatusChange {
  operation: string;
  iocHashWithProvider?: { iocHashHex: string; providerId: string };
  iocProviderWithThreatFeedType?: { type: string; providerId: string };
}

export default definePart({
  queries: {
    threatFeeds(_: unknown, context: Context) {
      requires(context, 'VIEW_THREAT_HUNT_RESULTS');
      return { feeds: [...feeds(context.world).values()].map(feedView) };
    },
    iocFeedEntries(args: EntryArguments, context: Context) {
      requires(context, 'VIEW_THREAT_HUNT_RESULTS');
      const feed = feedById(context.world, args.providerId);
      const entries = filtered(
        feed.entries,
        { type: args.threatFeedType, status: args.feedEntryStatusFilter?.statuses },
        { type: oneOf((entry) => entry.iocType), status: oneOf(statusOf) },
      );
      return connection(entries, args, (entry) => entryView(feed, entry));
    },
  },
  mutations: {
    updateFeed: update,
    updateCustomIntelFeed: update,
    addCustomIntelFeed(
      { input }: { input: { name: string; description?: string; entries: Entry[] } },
      context: Context,
    ) {
      requires(context, 'CREATE_THREAT_HUNT');
      const providerId = context.newId();
      feeds(context.world).set(providerId, {
        providerId,
        name: input.name,
        description: input.description ?? '',
        entries: input.entries.map((entry) => ({ ...entry })),
        providerType: 'CUSTOM',
        addedBy: context.user.email,
        updatedAt: context.now,
      });
      return { providerId };
    },
    deleteIntelFeed({ input: { providerId } }: { input: { providerId: string } }, context: Context) {
      requires(context, 'CREATE_THREAT_HUNT');
      if (feedById(context.world, providerId).providerType === 'RUBRIK')
        throw invalid('This feed is built in');
      feeds(context.world).delete(providerId);
      return null;
    },
    updateIocStatus({ input }: { input: StatusChange[] }, context: Context) {
      requires(context, 'CREATE_THREAT_HUNT');
      for (const { operation, iocHashWithProvider: one, iocProviderWithThreatFeedType: all } of input) {
        const { entries } = feedById(context.world, (one ?? all)?.providerId ?? '');
        const chosen = entries.filter(({ iocString, iocType }) =>
          one ? iocString === one.iocHashHex : iocType === all?.type,
        );
        if (one) found(chosen[0], 'IOC', one.iocHashHex);
        for (const entry of chosen)
          entry.disabledBy = operation === 'DISABLE' ? context.user.email : undefined;
      }
      return null;
    },
  },
});
