import { defineEnum, defineList, defineResource, type NodeOf } from '#core/model';
import { add, disableIoc, enableIoc, remove } from './intel-feed/actions';
import { addIoc, edit, removeIoc } from './intel-feed/edit';
import { allFeeds, feedEntries, idOf, type Feed } from './intel-feed/queries';
import { disableRules, enableRules } from './intel-feed/rules';

const feedType = defineEnum(
  'feed type',
  {
    RUBRIK: {},
    CUSTOM: {},
    CROWDSTRIKE: { label: 'CrowdStrike' },
    MISP: { label: 'MISP' },
    RZL: { label: 'RZL' },
    TAXII_2_1: { label: 'TAXII 2.1' },
  },
  'FeedType',
);

const feedStatus = defineEnum(
  'feed status',
  {
    ACTIVE: 'success',
    IMPORTING_IOCS: { label: 'Importing', tone: 'progress' },
    INVALID_CREDENTIALS: 'critical',
    NEW_DISABLED_IOCS_INGESTED: { label: 'New disabled indicators', tone: 'warning' },
  },
  'FeedStatus',
);

const entryType = defineEnum(
  'indicator type',
  { HASH: {}, FILE_PATTERN: {}, YARA: { label: 'YARA' } },
  'ThreatFeedType',
);

const entryStatus = defineEnum(
  'indicator status',
  {
    ACTIVE: 'success',
    DISABLED_BY_USER: 'warning',
    DISABLED_BY_RUBRIK: { label: 'Disabled by Rubrik', tone: 'muted' },
    DELETED: 'muted',
  },
  'FeedEntryStatus',
);

const iocs = defineList<NodeOf<typeof feedEntries>>()({
  summary: "A feed's indicators of compromise",
  examples: [
    'intel-feed iocs "Rubrik Threat Intelligence"',
    'intel-feed iocs "Incident response" --type hash --status active',
  ],
  access: 'intelFeeds',
  filters: {
    feed: {
      type: 'reference',
      to: 'intel-feed',
      required: true,
      positional: true,
      help: 'The feed: a name or an id',
    },
    type: { type: 'choice', of: entryType, many: true, help: 'Only this kind of indicator' },
    status: { type: 'choice', of: entryStatus, many: true, help: 'Only with this status' },
  },
  list: ({ api }, { filters: { feed, type, status } }) =>
    api.pages(feedEntries, {
      providerId: feed.id,
      threatFeedType: type,
      feedEntryStatusFilter: status && { statuses: status },
    }),
  fields: {
    id: (entry) => entry.intelId,
    indicator: (entry) => entry.hashInfo?.hash ?? entry.yaraInfo?.name,
    type: { kind: 'enum', of: entryType, value: (entry) => entry.iocType },
    hashType: (entry) => entry.hashInfo?.hashType,
    threatFamily: (entry) => entry.threatFamily || null,
    status: { kind: 'enum', of: entryStatus, value: (entry) => entry.iocStatus },
    disabledBy: (entry) => entry.disabledInfo?.disabledBy,
    updatedAt: { kind: 'time', value: (entry) => entry.lastUpdatedTime },
  },
  columns: ['indicator', 'status', 'threatFamily'],
});

export default defineResource<Feed>()({
  name: 'intel-feed',
  room: 'radar',
  summary: 'Sources of indicators for hunts and monitoring',
  examples: ['intel-feed list', 'intel-feed get "Incident response"'],
  access: 'intelFeeds',
  route: 'radar/intel_feed',
  rowRoute: (feed) =>
    feed.providerInfo?.providerType === 'CUSTOM'
      ? `radar/intel_feed/custom/${idOf(feed)}`
      : 'radar/intel_feed/vendor',

  list: allFeeds,
  fields: {
    id: idOf,
    name: (feed) => feed.providerInfo?.name,
    type: { kind: 'enum', of: feedType, value: (feed) => feed.providerInfo?.providerType },
    status: { kind: 'enum', of: feedStatus, value: (feed) => feed.feedStatus },
    description: (feed) => feed.description || null,
    activeHashes: { kind: 'number', label: 'Hashes', value: (feed) => feed.feedStats?.activeHashes },
    activeYaraRules: {
      kind: 'number',
      label: 'YARA rules',
      value: (feed) => feed.feedStats?.activeYaraRules,
    },
    disabledHashes: { kind: 'number', value: (feed) => feed.feedStats?.notEnabledHashes },
    disabledYaraRules: {
      kind: 'number',
      label: 'Disabled YARA rules',
      value: (feed) => feed.feedStats?.notEnabledYaraRules,
    },
    autoQuarantine: { kind: 'boolean', value: (feed) => feed.autoQuarantineMetadata?.autoQuarantine },
    confidence: {
      kind: 'number',
      value: (feed) => feed.autoQuarantineMetadata?.confidenceScore?.confidenceScore,
    },
    addedBy: (feed) => feed.addedBy,
    updatedAt: { kind: 'time', value: (feed) => feed.lastUpdatedTime },
  },
  columns: ['name', 'type', 'status', 'activeHashes', 'activeYaraRules', 'updatedAt'],
  children: [
    { title: 'Indicators', resource: 'intel-feed', verb: 'iocs', filters: (feed) => ({ feed: idOf(feed) }) },
  ],
  views: { iocs },
  actions: {
    add,
    edit,
    delete: remove,
    'add-ioc': addIoc,
    'remove-ioc': removeIoc,
    'enable-ioc': enableIoc,
    'disable-ioc': disableIoc,
    'enable-yara': enableRules,
    'disable-yara': disableRules,
  },
});
