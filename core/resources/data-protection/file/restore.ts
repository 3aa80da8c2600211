import { groupBy, mapLimited, present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { defineUntargetedAction, type Session } from '#core/model';
import {
  quarantineOption,
  recoveryPointStep,
  selectSnapshot,
  type SelectedSnapshot,
} from '#core/workloads/snapshots/select';
import { followRequest } from '#core/workloads/kit/cluster';
import { chooseDestination, describeDestination } from '#core/workloads/kit/destinations';
import type { Workload } from '#core/workloads/workload';
import { findWorkloadType } from '#core/workloads/registry';
import { finderIn, type Entry } from './browse';
import { chooseFiles, countOf, fileChoice, inputsFor, typeLabelOf } from './choice';
import { comparable, hasDrive, isWindowsPath, fullFolder, segmentsOf } from '#core/workloads/kit/paths';

function guestOf(user: string | undefined, password: string | undefined) {
  if (user === undefined && password === undefined) return undefined;
  if (!user || !password) throw usageError('--guest-user and --guest-password-file go together.');
  const [, domainName, username = user] = /^([^\\]+)\\(.+)$/.exec(user) ?? [];
  return { username, password, domainName };
}

/** The folder as the workload's system writes it. */
function destinationOf(to: string, entries: Entry[]): string {
  const folder = fullFolder(
    '--to',
    to,
    entries.some((entry) => hasDrive(entry.path)),
  );
  const names = groupBy(entries, ({ name, path }) => comparable(name, isWindowsPath(path)));
  const clash = [...names.values()].find((namesakes) => namesakes.length > 1);
  if (clash) {
    const paths = clash.map((entry) => entry.path).join(' and ');
    throw usageError(`${paths} would overwrite each other in ${to}.`, 'Restore them to different folders.');
  }
  return folder;
}

/** What the folder held under the same names. The live disk cannot be read, so the snapshot stands in for it. */
async function occupantsOf(session: Session, snapshot: SelectedSnapshot, folder: string, entries: Entry[]) {
  const paths = entries.map(({ path }) => [...segmentsOf(folder), ...segmentsOf(path).slice(-1)]);
  return present(await mapLimited(paths, 6, finderIn(session, snapshot)));
}

async function otherHost(session: Session, workload: Workload, text: string) {
  const places = (await findWorkloadType(workload.objectType)?.recovery?.load())?.destinations;
  const host = chooseDestination('host', text, (await places?.host?.({ session, workload })) ?? []);
  session.settle?.({ host: host.id });
  return host;
}

export const restore = defineUntargetedAction({
  summary: 'Put files from a snapshot back on their workload',
  examples: [
    'file restore app-01 /etc/hosts --snapshot latest --dry-run',
    'file restore finance-share D:/Finance --at 2d --to D:/Restored --yes --wait',
  ],
  risk: 'destructive',
  access: { anyOf: ['RESTORE', 'RESTORE_TO_ORIGIN', 'EXPORT_FILES', 'GRANULAR_RECOVERY'] },
  startsJob: true,
  prefill: inputsFor,
  inputs: {
    ...fileChoice,
    to: { type: 'text', help: 'Restore into this folder on the workload, not over the originals' },
    host: {
      type: 'reference',
      to: 'destination',
      perTarget: { kind: 'host' },
      narrowBy: { workload: 'workload' },
      help: 'Filesets, NAS and volume groups: restore to this other host or share',
    },
    guestUser: { type: 'text', help: 'vSphere: the account in the guest, as user or DOMAIN\\user' },
    guestPasswordFile: { type: 'secret', help: "vSphere: a file with that account's password" },
    agent: { type: 'boolean', help: 'vSphere: restore through the backup agent, not VMware Tools' },
    ...quarantineOption,
  },
  steps: [
    { title: 'Files', inputs: ['workload', 'path', 'cluster', 'type', 'location'] },
    recoveryPointStep,
    {
      title: 'Destination',
      inputs: ['to', 'host', 'agent', 'guestUser', 'guestPasswordFile'],
      warnings: [{ when: { to: false }, text: 'With no folder given, the originals are overwritten.' }],
    },
  ],

  async plan(session, inputs) {
    const workload = inputs.workload.row;
    const { name, state } = workload;
    const type = findWorkloadType(workload.objectType);
    const recovery = typeof type?.files === 'function' && (await type.files());
    if (!recovery || !recovery.restore)
      throw usageError(`${name}: rsctl cannot restore files to this type (${typeLabelOf(workload)}).`);
    if (inputs.host !== undefined && !recovery.restoresElsewhere)
      throw usageError(`${name}: --host is only for filesets, NAS and volume groups.`);
    if (state !== 'active' && inputs.host === undefined) {
      const reason = state === 'replica' ? 'it is a replica' : 'its source is gone';
      throw usageError(
        `${name}: ${reason}, so there is nowhere to restore to.`,
        recovery.restoresElsewhere
          ? 'Name another with --host, or get the files with: rsctl file download'
          : 'Get the files with: rsctl file download',
      );
    }
    const guest = guestOf(inputs.guestUser, inputs.guestPasswordFile);
    if ((guest ?? inputs.agent) && !recovery.signsInToGuest)
      throw usageError(`${name}: --guest-user and --agent are only for vSphere VMs.`);
    if (guest && inputs.agent) throw usageError('--agent needs no --guest-user. Give one or the other.');

    const snapshot = await selectSnapshot(session, workload, inputs);
    const { entries, order, facts, warnings, target } = await chooseFiles(session, snapshot, inputs);
    const folder = inputs.to && destinationOf(inputs.to, entries);
    const host = inputs.host === undefined ? undefined : await otherHost(session, workload, inputs.host);
    // Nothing shows what another host holds.
    const replaced = folder ? (host ? [] : await occupantsOf(session, snapshot, folder, entries)) : entries;
    const where = host ? `of ${name} to ${host.name}` : `on ${name}`;
    const isOverwrite = replaced.length > 0;
    return recovery.restore({
      ...order,
      folder,
      host,
      guest,
      useAgent: inputs.agent,
      changeSpec: {
        summary: `Restore ${countOf(entries)} ${where} ${folder ? `into ${folder}` : host ? 'at the same paths' : 'in place'}`,
        target,
        risk: isOverwrite || host ? 'destructive' : 'disruptive',
        facts: {
          ...facts,
          Host: host && describeDestination(host),
          Replaces: replaced.map((entry) => entry.path).join(', '),
          'Guest account': inputs.guestUser,
        },
        warnings: [
          isOverwrite
            ? `What is at these paths on ${host?.name ?? name} now is overwritten, with any changes since the snapshot.`
            : `Files of the same name in ${folder} are overwritten, if there are any.`,
          ...warnings,
        ],
        outcome: await followRequest(session, workload, type, 'RECOVERY'),
      },
    });
  },
});
