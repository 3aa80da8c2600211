import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { acceptedRequestId, requestStatus } from '#core/engine/jobs/request-status';
import { formatBytes } from '#core/format/units';
import { asSent, bool, change, defineAction, mutation, num, query, str, type Data } from '#core/model';
import type { Values } from '#core/model/input';
import {
  isAlwaysMounted,
  isOpen,
  volume,
  volumeById,
  type Volume,
} from '#core/workloads/types/managed-volume/volume';
import { assertSomeChange, deletingSnapshots, refuseUnless, showsAll, snapshotsFact } from '../shared/edits';
import { bytesOf, SCRIPT_KEYS, scripting, scriptingIn, sharing, size } from './inputs';

const command = { scriptCommand: str, timeout: num };
const settings = {
  ...volume,
  subnet: str,
  host: { id: str },
  nfsSettings: { isTlsEnabled: bool, version: str },
  clientConfig: {
    username: str,
    channelHostMountPaths: [str],
    shouldCancelBackupOnPreBackupScriptFailure: bool,
    backupScript: command,
    preBackupScript: command,
    successfulPostBackupScript: command,
    failedPostBackupScript: command,
  },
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

const commandOf = (given: string | undefined, had?: Data<typeof command> | null) =>
  given === 'none' ? undefined : (given ?? (had?.scriptCommand || undefined));

/** The API makes every edit say whether each other script is to go. */
const clientPatch = (had: Data<typeof settings>['clientConfig'], given: Values<typeof scripting>) => ({
  clientHostId: given.host?.id,
  channelHostMountPaths: given.mountPath,
  username: given.username ?? had?.username,
  backupScriptCommand: given.script ?? had?.backupScript?.scriptCommand,
  backupScriptTimeout: had?.backupScript?.timeout,
  preBackupScriptCommand: commandOf(given.preScript, had?.preBackupScript),
  preBackupScriptTimeout: had?.preBackupScript?.timeout,
  postBackupScriptOnBackupSuccessCommand: commandOf(given.postScript, had?.successfulPostBackupScript),
  postBackupScriptOnBackupSuccessTimeout: had?.successfulPostBackupScript?.timeout,
  postBackupScriptOnBackupFailureCommand: commandOf(given.failureScript, had?.failedPostBackupScript),
  postBackupScriptOnBackupFailureTimeout: had?.failedPostBackupScript?.timeout,
  shouldCancelBackupOnPreBackupScriptFailure:
    given.stopOnPreScriptError ?? had?.shouldCancelBackupOnPreBackupScriptFailure,
  shouldDisablePreBackupScript: given.preScript === 'none',
  shouldDisablePostBackupScriptOnBackupSuccess: given.postScript === 'none',
  shouldDisablePostBackupScriptOnBackupFailure: given.failureScript === 'none',
});

export const edit = defineAction<Volume>()({
  ...changing,
  summary: "Change a volume's name, clients, host or scripts. A list replaces the one before",
  examples: ['managed-volume edit pg-dumps --client db-02.acme.example --yes'],
  risk: 'reversible',
  targets: 'one',
  inputs: { name: { type: 'text', help: 'Its new name' }, ...sharing, ...scripting },
  unused: (row) =>
    Promise.resolve([
      ...(isSmb(row) ? ['nfsVersion'] : ['smbDomain', 'smbUser']),
      ...(isAlwaysMounted(row) ? [...SCRIPT_KEYS, 'subnet'] : []),
    ]),
  async plan({ api }, row, given) {
    const { name, client, smbDomain, smbUser, username, script, host, mountPath, subnet, nfsVersion } = given;
    assertSomeChange(given);
    refuseUnless(isSmb(row), 'an SMB volume', { smbDomain, smbUser });
    refuseUnless(!isAlwaysMounted(row), 'an SLA-based volume', { ...scriptingIn(given), subnet });
    refuseUnless(!isSmb(row), 'an NFS volume', { nfsVersion });
    if (host && host.row.cluster?.id !== row.cluster?.id)
      throw usageError(`${host.name} is not registered with ${row.cluster?.name}.`);
    if (mountPath && mountPath.length !== row.numChannels)
      throw usageError(`Give --mount-path once for each of the ${row.numChannels} channels.`);
    if (host && !client && !row.clientNamePatterns?.includes(host.name))
      throw usageError(
        `${host.name} is not named among those that may mount ${row.name}.`,
        'Give the new list with --client.',
      );
    const before = await api.send(settingsOf, { fid: row.id ?? '' });
    if (!before?.id) throw new RsctlError('failed', `The console did not give the settings of ${row.name}.`);
    const { smbShare: smb, nfsSettings: nfs } = before;
    if (nfs?.isTlsEnabled && nfsVersion?.endsWith('3'))
      throw usageError(`${row.name} uses TLS, which needs NFS version 4.`);
    const config =
      (client ?? smbDomain ?? smbUser ?? nfsVersion) === undefined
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
                  nfsSettings:
                    (nfsVersion ?? nfs)
                      ? { isTlsEnabled: nfs?.isTlsEnabled, version: nfsVersion ?? asSent(nfs?.version) }
                      : undefined,
                }),
          };
    const slaClientConfig = SCRIPT_KEYS.some((key) => given[key] !== undefined)
      ? clientPatch(before.clientConfig, given)
      : undefined;
    const warnings = present([
      (client ?? smbDomain ?? smbUser) && 'This changes who may mount it.',
      !!(host ?? mountPath ?? subnet ?? nfsVersion) && 'This changes where or how it is mounted.',
    ]);
    return change(
      update,
      { input: { id: row.id, update: { name, subnet, config, slaClientConfig } } },
      {
        summary: `Change ${row.name}`,
        facts: {
          Name: name,
          Clients: client?.join(', '),
          Domain: smbDomain,
          Users: smbUser?.join(', '),
          User: username,
          Script: script,
          'Script before': given.preScript,
          'Script after': given.postScript,
          'Script after a failure': given.failureScript,
          Host: host?.name,
          'Mount paths': mountPath?.join(', '),
          Subnet: subnet,
          'NFS version': nfsVersion?.slice(-1),
        },
        warnings,
        risk: warnings.length > 0 ? 'disruptive' : undefined,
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
              [given.preScript, now?.clientConfig?.preBackupScript?.scriptCommand || 'none'],
              [given.postScript, now?.clientConfig?.successfulPostBackupScript?.scriptCommand || 'none'],
              [given.failureScript, now?.clientConfig?.failedPostBackupScript?.scriptCommand || 'none'],
              [given.stopOnPreScriptError, now?.clientConfig?.shouldCancelBackupOnPreBackupScriptFailure],
              [mountPath, now?.clientConfig?.channelHostMountPaths],
              [host?.id, now?.host?.id],
              [subnet, now?.subnet],
              [nfsVersion, now?.nfsSettings?.version],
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
