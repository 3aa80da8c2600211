import { chooseOne } from '#core/base/choose';
import { RsctlError } from '#core/base/errors';
import {
  bool,
  defineEnum,
  defineList,
  noun,
  pagedQuery,
  str,
  type NodeOf,
  type Session,
  type InputOf,
} from '#core/model';
import { browsedSnapshot, snapshotSelector } from '#core/workloads/snapshots/select';
import { ENTRY_COLUMNS, entryFields, entryShape, fold, openDrive, type Entry } from '../shared/drive';
import { asWorkload } from '../shared/item';
import { orgIdOf, type M365Item } from '../shared/m365';

const IN_SNAPSHOT = { snappableFid: 'UUID!', snapshotFid: 'UUID!', orgId: 'UUID!' } as const;

const channelList = pagedQuery(
  'browseTeamsChannels',
  { ...IN_SNAPSHOT, channelMembershipTypeFilter: 'ChannelMembershipType!' },
  {
    id: str,
    name: str,
    naturalId: str,
    folderId: str,
    folderName: str,
    membershipType: str,
    isArchived: bool,
  },
);
const folderEntries = pagedQuery(
  'browseTeamsDrive',
  { ...IN_SNAPSHOT, folderId: 'String', teamsDriveSearchFilter: 'OnedriveSearchFilter' },
  entryShape,
);

export const channelType = defineEnum(
  'channel type',
  { STANDARD: {}, PRIVATE: {}, SHARED: {} },
  'ChannelMembershipType',
);

type Channel = NodeOf<typeof channelList>;

const inSnapshot = (team: M365Item, snapshotFid: string) => ({
  snappableFid: team.id,
  snapshotFid,
  orgId: orgIdOf(team),
});

const channelsOf = ({ api }: Session, team: M365Item, snapshotId: string) =>
  api.all(channelList, { ...inSnapshot(team, snapshotId), channelMembershipTypeFilter: 'ALL' });

export const isCalled = (channel: Channel, name: string) => fold(channel.name ?? '') === fold(name);

/** One channel of a team's snapshot, by name or id, with its files. */
export async function openChannel(session: Session, team: M365Item, snapshotId: string, wanted: string) {
  const all = await channelsOf(session, team, snapshotId);
  const channel = chooseOne(`channel in this snapshot of ${team.name}`, wanted, all);
  const where = `${team.id} --snapshot ${snapshotId}`;
  const { id, folderId: top, folderName, membershipType } = channel;
  const name = `${team.name} / ${channel.name}`;
  // Without its folder, the console would list the files of the whole team.
  if (!id || !top || !membershipType)
    throw new RsctlError('failed', `The console did not say where ${name} keeps its files.`);
  const teamsDriveSearchFilter = {
    channelId: id,
    channelFolderName: folderName,
    channelMembershipType: membershipType as InputOf<'ChannelMembershipType'>,
  };
  const drive = openDrive({
    name,
    browseWith: `team browse ${where} --channel ${id}`,
    readFolder: (folderId = top) =>
      session.api.all(folderEntries, { ...inSnapshot(team, snapshotId), folderId, teamsDriveSearchFilter }),
  });
  return {
    channel: { ...channel, membershipType: teamsDriveSearchFilter.channelMembershipType },
    name,
    drive,
    all,
  };
}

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
