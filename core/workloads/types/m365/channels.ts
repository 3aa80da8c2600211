import { chooseOne } from '#core/base/choose';
import { RsctlError } from '#core/base/errors';
import { bool, defineEnum, pagedQuery, str, type InputOf, type NodeOf, type Session } from '#core/model';
import { entryShape, fold, openDrive } from './drive';
import { orgIdOf, type M365Item } from './objects';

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

export type Channel = NodeOf<typeof channelList>;

const inSnapshot = (team: M365Item, snapshotFid: string) => ({
  snappableFid: team.id,
  snapshotFid,
  orgId: orgIdOf(team),
});

export const channelsOf = ({ api }: Session, team: M365Item, snapshotId: string) =>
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
