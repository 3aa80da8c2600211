import { describeChoices } from '#core/base/choose';
import { RsctlError, usageError } from '#core/base/errors';
import type { PlannedChange } from '#core/model/action';
import type { DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import { channelsOf } from './channels';
import type { OPTIONS } from './index';
import { mailboxItems, planMailbox } from './mailbox-items';
import { allOfType, m365ById, type M365Type } from './objects';
import { planDrive } from './onedrive';
import { planPst } from './pst';
import { assertLive, openRestore, type Restore } from './restore';
import { choosePart, planSite } from './site';
import { planTeam } from './team';

interface Inputs {
  item?: string[];
  name?: string;
  channel?: string;
  pst?: boolean;
  dir?: string;
  allowQuarantined?: boolean;
}

type Order = Pick<RecoveryOrder, 'session' | 'workload' | 'snapshot'> & { inputs: Inputs };
type Plan = (restore: Restore, inputs: Inputs) => Promise<PlannedChange>;

const flags = { path: '--item', newChannel: 'workload export --name' };

/** Every part of these requests comes from a flag or from the snapshot. */
const RESERVED = [
  ...[
    'actionType',
    'inplaceRestoreConfig',
    'snappableType',
    'sourceSnappableUuid',
    'destinationSnappableUuid',
  ],
  ...['restoreConfig', 'mailboxUuid', 'orgUuid', 'snapshotUuid', 'restoreConfigs', 'snapshotSequenceNum'],
  ...['filesToRestore', 'foldersToRestore', 'destTeamsChannelInfo', 'shouldCreateDestChannel'],
];

/** `restore` overwrites in place. `export` makes a copy, in the original or in the one that `--to` names. */
function recoveryOf(objectType: M365Type, plan: Plan) {
  async function itemOf({ session }: Order, { id, name }: { id: string; name: string }) {
    const found = await m365ById(session, objectType, id);
    const item =
      found && !found.org ? (await allOfType(session, objectType)).find((one) => one.id === id) : found;
    if (item) return item;
    throw new RsctlError('failed', `The console did not say which organization holds ${name}.`);
  }

  async function planned(order: Order, overwrite: boolean, to?: { id: string; name: string }) {
    const { session, inputs } = order;
    const source = await itemOf(order, order.workload);
    const destination = to ? await itemOf(order, to) : source;
    if (!inputs.pst) assertLive(destination);
    const snapshot = await order.snapshot();
    const { allowQuarantined } = inputs;
    return plan(
      openRestore({ session, source, destination, snapshot, overwrite, allowQuarantined, flags }),
      inputs,
    );
  }

  const method = { optionsAt: 'input', reserved: RESERVED, hasOnlySchema: true } as const;
  return {
    destinations: {
      to: async ({ session }: DestinationQuery) =>
        (await allOfType(session, objectType))
          .filter(({ state }) => state === 'active')
          .map(({ id, name, own, org }) => ({
            id,
            name,
            location: own.userPrincipalName ?? own.url ?? org?.name,
          })),
    },
    restore: { ...method, plan: (order: Order) => planned(order, true) },
    export: {
      ...method,
      plan: async (order: Order & Pick<RecoveryOrder<typeof OPTIONS.onedrive.export>, 'destination'>) =>
        planned(order, false, await order.destination('to')),
    },
  };
}

function nameOf({ name }: Inputs) {
  if (name?.trim() === '') throw usageError('--name is empty.');
  return name?.trim();
}

export const mailbox: Recovery<typeof OPTIONS.mailbox> = recoveryOf(
  'O365Mailbox',
  (restore, { item, pst, dir }) => {
    const items = mailboxItems(item);
    if (!pst && dir !== undefined) throw usageError('--dir needs --pst.');
    if (!pst) return planMailbox(restore, items);
    if (!restore.isOriginal) throw usageError('--pst makes a file, so it cannot go with --to.');
    if (items.events.length + items.contacts.length > 0)
      throw usageError('--pst takes only messages and folders.');
    return planPst(restore, items.mail, dir);
  },
);

export const onedrive: Recovery<typeof OPTIONS.onedrive> = recoveryOf('O365Onedrive', (restore, { item }) =>
  planDrive(restore, item),
);

export const site: Recovery<typeof OPTIONS.site> = recoveryOf('O365Site', async (restore, inputs) => {
  const [text, another] = inputs.item ?? [];
  if (another !== undefined) throw usageError('A site takes one --item at a time.');
  const part = text === undefined ? undefined : await choosePart(restore, text);
  const day = restore.snapshot.date.slice(0, 10);
  const name = nameOf(inputs) ?? `${part?.name ?? restore.source.name} ${day}`;
  return planSite(restore, restore.overwrite ? undefined : name, part);
});

export const team: Recovery<typeof OPTIONS.team> = recoveryOf('O365Teams', async (restore, inputs) => {
  const { session, source, snapshot } = restore;
  const { channel, item: path } = inputs;
  if (channel !== undefined) return planTeam(restore, { channel, path, newName: nameOf(inputs) });
  throw usageError(
    "--channel is required: a team's files are recovered one channel at a time.",
    describeChoices(await channelsOf(session, source, snapshot.id)),
  );
});
