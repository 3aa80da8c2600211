import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { acceptedRequestId, requestStatus } from '#core/engine/jobs/request-status';
import { formatBytes } from '#core/format/units';
import { asSent, bool, change, defineAction, mutation, num, query, str, type Data } from '#core/model';
import {
  isAlwaysMounted,
  isOpen,
  volume,
  volumeById,
  type Volume,
} from '#core/workloads/types/managed-volume/volume';
import { assertSomeChange, deletingSnapshots, refuseUnless, showsAll, snapshotsFact } from '../shared/edits';
import { bytesOf, scripting, sharing, size } from './inputs';

const settings = {
  ...volume,
  nfsSettings: { isTlsEnabled: bool, version: str },
  clientConfig: { username: str, backupScript: { scriptCommand: str } },
};
const settingsOf = query('managedVolume', { fid: 'UUID!' }, settings);
const update = mutation('updateManagedVolume', { input: 'UpdateManagedVolumeInput!' }, { numChannels: num });
const grow = mutation('resizeManagedVolume', { input: 'ResizeManagedVolumeInput!' }, requestStatus);
const destroy = mutation(
  'deleteManagedVolume',
  { input: 'DeleteManagedVolumeInput!' },
  { asyncRequestStatus: requestStatus },
);

const changing = {
  access: { anyOf: ['MANAGE_DATA_SOURCE'] },
  refuses(row: Volume) {
    if (row.isReplica) return 'it is a replica. Use its primary.';
    if (row.isRelic) return 'it was deleted, and only its snapshots are left.';
    return isOpen(row) ? 'it is open, and something may be writing to it.' : undefined;
  },
} as const;

const isSmb = ({ protocol }: Volume) => protocol === 'MANAGED_VOLUME_SHARE_TYPE_SMB';

/** The API makes every edit say whether each other script is to go. */
const clientPatch = (client: Data<typeof settings>['clientConfig'], username?: string, script?: string) => ({
  username: username ?? client?.username,
  backupScriptCommand: script ?? client?.backupScript?.scriptCommand,
  shouldDisablePreBackupScript: false,
  shouldDisablePostBackupScriptOnBackupFailure: false,
  shouldDisablePostBackupScriptOnBackupSuccess: false,
});

export const edit = defineAction<Volume>()({
  ...changing,
  summary: "Change a volume's name, clients or script. A list replaces the one before",
  examples: ['managed-volume edit pg-dumps --client db-02.acme.example --yes'],
  risk: 'reversible',
  targets: 'one',
  inputs: { name: { type: 'text', help: 'Its new name' }, ...sharing, ...scripting },
  unused: (row) =>
    Promise.resolve([
      ...(isSmb(row) ? [] : ['smbDomain', 'smbUser']),
      ...(isAlwaysMounted(row) ? ['username', 'script'] : []),
    ]),
  async plan({ api }, row, given) {
    const { name, client, smbDomain, smbUser, username, script } = given;
    assertSomeChange(given);
    refuseUnless(isSmb(row), 'an SMB volume', { smbDomain, smbUser });
    refuseUnless(!isAlwaysMounted(row), 'an SLA-based volume', { username, script });
    const before = await api.send(settingsOf, { fid: row.id ?? '' });
    if (!before?.id) throw new RsctlError('failed', `The console did not give the settings of ${row.name}.`);
    const { smbShare: smb, nfsSettings: nfs } = before;
    const config =
      (client ?? smbDomain ?? smbUser) === undefined
        ? undefined
        : {
            hostPatterns: client ?? present(before.clientNamePatterns),
            ...(isSmb(row)
              ? {
                  smbDomainName: smbDomain ?? smb?.domainName,
                  smbValidUsers: smbUser ?? present(smb?.validUsers),
                  smbValidIps: client ?? present(smb?.validIps),
                }
              : {
                  nfsSettings: nfs
                    ? { isTlsEnabled: nfs.isTlsEnabled, version: asSent(nfs.version) }
                    : undefined,
                }),
          };
    const slaClientConfig =
      (username ?? script) ? clientPatch(before.clientConfig, username, script) : undefined;
    return change(
      update,
      { input: { id: row.id, update: { name, config, slaClientConfig } } },
      {
        summary: `Change ${row.name}`,
        facts: {
          Name: name,
          Clients: client?.join(', '),
          Domain: smbDomain,
          Users: smbUser?.join(', '),
          User: username,
          Script: script,
        },
        warnings: config ? ['This changes who may mount it.'] : [],
        risk: config ? 'disruptive' : undefined,
        verify: {
          async shows(after) {
            const now = await after.api.send(settingsOf, { fid: row.id ?? '' });
            return showsAll([
              [name, now?.name],
              [client?.toSorted(), present(now?.clientNamePatterns).sort()],
              [smbDomain, now?.smbShare?.domainName],
              [smbUser?.toSorted(), present(now?.smbShare?.validUsers).sort()],
              [username, now?.clientConfig?.username],
              [script, now?.clientConfig?.backupScript?.scriptCommand],
            ]);
          },
          lookWith: `managed-volume get ${row.id}`,
          tries: 10,
        },
      },
    );
  },
});

export const resize = defineAction<Volume>()({
  ...changing,
  summary: 'Make a volume larger, which cannot be undone',
  examples: ['managed-volume resize pg-dumps --size 4TiB --yes --wait'],
  risk: 'destructive',
  startsJob: true,
  inputs: { size },
  plan(_session, { id, name, cluster, provisionedSize }, given) {
    const [was, newSize] = [provisionedSize ?? 0, bytesOf(given.size)];
    if (newSize === was) return { unchanged: 'Already as asked.' };
    if (newSize < was) throw usageError(`${name} has ${formatBytes(was)}, and a volume can only grow.`);
    return change(
      grow,
      { input: { id, size: { newSize } } },
      {
        summary: `Grow ${name} from ${formatBytes(was)} to ${formatBytes(newSize)}`,
        outcome: (request) => ({
          job: jobHandle('volume', 'resize', cluster?.id ?? '', acceptedRequestId(request)),
        }),
      },
    );
  },
});

export const remove = defineAction<Volume>()({
  ...changing,
  summary: 'Delete managed volumes',
  examples: ['managed-volume delete pg-dumps --yes'],
  risk: 'destructive',
  inputs: deletingSnapshots,
  plan: (_session, { id, name, cluster }, { deleteSnapshots }) =>
    change(
      destroy,
      { input: { id, preserveSnapshots: !deleteSnapshots } },
      {
        summary: `Delete ${name} from ${cluster?.name}`,
        facts: snapshotsFact(deleteSnapshots),
        outcome({ asyncRequestStatus: request }) {
          if (request) acceptedRequestId(request);
          return {};
        },
        verify: {
          async shows({ api }) {
            const now = await api.find(volumeById, { fid: id ?? '' });
            return !now || now.isRelic === true;
          },
          lookWith: `managed-volume get ${id}`,
          tries: 10,
          notYet: 'Requested, but not shown yet.',
        },
      },
    ),
});
