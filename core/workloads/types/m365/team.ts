import { usageError } from '#core/base/errors';
import { mutation } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { jobHandle } from '#core/engine/jobs/handle';
import { change } from '#core/model/action';
import { channelType, isCalled, openChannel } from './channels';
import { itemsToRestore } from './drive';
import type { Restore } from './restore';

const restoreFiles = mutation(
  'restoreO365TeamsFiles',
  { input: 'RestoreO365TeamsFilesInput!' },
  { taskchainId: str },
);

interface TeamChoice {
  channel: string;
  path?: readonly string[];
  /** The channel to make for the files. */
  newName?: string;
}

export async function planTeam(restore: Restore, { channel: wanted, path, newName }: TeamChoice) {
  const { session, source: team, snapshot, destination, isOriginal, allowQuarantined } = restore;
  const { flags, mode, specFor, snapshotNumber } = restore;
  if (!isOriginal && !newName) throw usageError(`A restore into another team needs ${flags.newChannel}.`);

  const { channel, name, drive, all } = await openChannel(session, team, snapshot.id, wanted);
  if (channel.isArchived && !newName)
    throw usageError(`${name} is gone from Microsoft 365.`, `Restore its files with ${flags.newChannel}.`);
  if (newName && isOriginal && all.some((one) => !one.isArchived && isCalled(one, newName)))
    throw usageError(`${team.name} already has a channel "${newName}".`, 'Choose another name.');
  const chosen = await drive.choose({ path, allowQuarantined, flag: flags.path });

  const snapshotNum = await snapshotNumber();
  const channelMembershipType = channel.membershipType;
  const channelInfo = {
    TeamID: team.id,
    ChannelID: channel.id,
    ChannelName: channel.name,
    ChannelNaturalId: channel.naturalId,
    ChannelFolderName: channel.folderName,
    channelMembershipType,
  };
  const input = {
    ...mode,
    ...itemsToRestore(chosen.entries, { snapshotId: snapshot.id, snapshotNum }, { channelInfo }),
    snapshotSequenceNum: snapshotNum,
    channelRecoveryType: channelMembershipType,
    // Someone who has left a private channel since the snapshot must not get its files back.
    recoverWithLatestPermissions: true,
    shouldCreateDestChannel: Boolean(newName),
    destTeamsChannelInfo: !newName
      ? undefined
      : {
          TeamID: destination.id,
          ChannelName: newName,
          channelMembershipType,
        },
  };
  const { facts, ...review } = specFor(chosen.items, chosen.warnings);
  return change(
    restoreFiles,
    { input },
    {
      ...review,
      summary: restore.overwrite
        ? `Restore the files of ${name} in place, overwriting the current ones`
        : `Restore a copy of the files of ${name} into ${destination.name} / ${newName ?? channel.name}`,
      facts: {
        ...facts,
        Channel: `${channel.name} (${channelType.describe(channelMembershipType).word})`,
        'New channel': newName,
      },
      outcome: ({ taskchainId }) => ({ job: jobHandle('taskchain', taskchainId) }),
    },
  );
}
