import { defineList, noun } from '#core/model';
import { browsedSnapshot, snapshotSelector } from '#core/workloads/snapshots/select';
import { channelsOf, channelType, openChannel, type Channel } from '#core/workloads/types/m365/channels';
import { ENTRY_COLUMNS, entryFields, type Entry } from '#core/workloads/types/m365/drive';
import type { M365Item } from '#core/workloads/types/m365/objects';
import { asWorkload } from '../shared/item';

const teamFilters = {
  team: {
    type: 'reference',
    to: noun<M365Item>('team'),
    positional: true,
    required: true,
    narrowBy: { org: 'org' },
    help: 'The team: a name or an id',
  },
  org: { type: 'reference', to: 'm365-org', help: 'Only in this organization' },
  ...snapshotSelector,
} as const;

export const channels = defineList<Channel>()({
  summary: 'List the channels of a team as they were in a snapshot',
  examples: ['team channels "Operations Team"'],
  access: asWorkload.access,
  filters: teamFilters,
  async list(session, { filters }) {
    const snapshot = await browsedSnapshot(session, filters.team.row, filters);
    return channelsOf(session, filters.team.row, snapshot.id);
  },
  fields: {
    id: (channel) => channel.id,
    name: (channel) => channel.name,
    type: { kind: 'enum', of: channelType, value: (channel) => channel.membershipType },
    isRelic: { kind: 'boolean', value: (channel) => channel.isArchived },
  },
  columns: ['name', 'type', 'isRelic', 'id'],
});

export const browse = defineList<Entry>()({
  summary: 'List a folder of a channel as it was in a snapshot',
  examples: ['team browse "Operations Team" --channel General --path /Documents'],
  access: asWorkload.access,
  filters: {
    ...teamFilters,
    channel: { type: 'text', required: true, help: 'The channel: a name or an id' },
    path: { type: 'text', default: '/', help: 'The folder to list' },
  },
  async list(session, { filters }) {
    const snapshot = await browsedSnapshot(session, filters.team.row, filters);
    const { drive } = await openChannel(session, filters.team.row, snapshot.id, filters.channel);
    return drive.list(filters.path);
  },
  fields: entryFields,
  columns: ENTRY_COLUMNS,
});
