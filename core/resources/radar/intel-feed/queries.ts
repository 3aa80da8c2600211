import { present } from '#core/base/collections';
import { bool, num, pagedQuery, query, str, type Data, type Session } from '#core/model';

const feed = {
  providerInfo: { providerId: str, name: str, providerType: str },
  description: str,
  addedBy: str,
  autoQuarantineMetadata: { autoQuarantine: bool, confidenceScore: { confidenceScore: num } },
  feedStatus: str,
  lastUpdatedTime: str,
  feedStats: { activeHashes: num, activeYaraRules: num, notEnabledHashes: num, notEnabledYaraRules: num },
};

export type Feed = Data<typeof feed>;

const threatFeeds = query('threatFeeds', {}, { feeds: [feed] });

export const allFeeds = async ({ api }: Pick<Session, 'api'>) =>
  present((await api.send(threatFeeds, {}))?.feeds);

export const idOf = (one: Feed) => one.providerInfo?.providerId ?? '';

export const feedEntries = pagedQuery(
  'iocFeedEntries',
  {
    providerId: 'String!',
    threatFeedType: '[ThreatFeedType!]',
    feedEntryStatusFilter: 'FeedEntryStatusFilter',
  },
  {
    intelId: str,
    iocType: str,
    iocStatus: str,
    threatFamily: str,
    lastUpdatedTime: str,
    hashInfo: { hash: str, hashType: str },
    yaraInfo: { name: str },
    disabledInfo: { disabledBy: str },
  },
);
