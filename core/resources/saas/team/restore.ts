import { usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { change, defineAction, mutation, str } from '#core/model';
import { itemsToRestore } from '../shared/drive';
import type { M365Item } from '../shared/m365';
import { asRestore, prepareRestore, restoreInputs } from '../shared/restore';
import { channelType, isCalled, openChannel } from './channels';

const restoreFiles = mutation(
  'restoreO365TeamsFiles',
  { input: 'RestoreO365TeamsFilesInput!' },
  { taskchainId: str },
);

export const restore = defineAction<M365Item>()({
  ...asRestore,
  summary: "Restore a channel's files, but not its conversations",
  examples: [
    'team restore "Operations Team" --snapshot latest --channel General --path /Notes.txt --yes --wait',
    'team restore "Operations Team" --at 2d --channel Incidents --new-channel Recovered --dry-run',
  ],
  inputs: {
    channel: { type: 'text', required: true, help: 'The channel: a name or an id' },
    ...restoreInputs('team'),
    path: { type: 'text', many: true, help: 'Only this file or folder' },
    newChannel: { type: 'text', help: 'Restore into a new channel of this name' },
  },
  async plan(given, team, inputs) {
    const newName = inputs.newChannel?.trim();
    if (newName === '') throw usageError('--new-channel is empty.');
    if (newName && inputs.overwrite)
      throw usageError('--overwrite only restores in place, so it cannot go with --new-channel.');
    const { session, snapshot, destination, isOriginal, mode, warnings, specFor, snapshotNumber } =
      await prepareRestore(given, team, inputs);
    if (!isOriginal && !newName) throw usageError('A restore into another team needs --new-channel.');

    const { channel, name, drive, all } = await openChannel(session, team, snapshot.id, inputs.channel);
    if (channel.isArchived && !newName)
      throw usageError(`${name} is gone from Microsoft 365.`, 'Restore its files with --new-channel.');
    if (newName && isOriginal && all.some((one) => !one.isArchived && isCalled(one, newName)))
      throw usageError(`${team.name} already has a channel "${newName}".`, 'Choose another name.');
    const chosen = await drive.choose(inputs);
    warnings.push(...chosen.warnings);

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
    const { facts, ...review } = specFor(chosen.items);
    return change(
      restoreFiles,
      { input },
      {
        ...review,
        summary: inputs.overwrite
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
  },
});
