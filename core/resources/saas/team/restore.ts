import { usageError } from '#core/base/errors';
import { defineAction } from '#core/model';
import { planTeam } from '#core/workloads/types/m365/team';
import type { M365Item } from '#core/workloads/types/m365/objects';
import { asRestore, prepareRestore, restoreInputs } from '../shared/restore';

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
  async plan(session, team, inputs) {
    const newName = inputs.newChannel?.trim();
    if (newName === '') throw usageError('--new-channel is empty.');
    if (newName && inputs.overwrite)
      throw usageError('--overwrite only restores in place, so it cannot go with --new-channel.');
    const { channel, path } = inputs;
    return planTeam(await prepareRestore(session, team, inputs), { channel, path, newName });
  },
});
