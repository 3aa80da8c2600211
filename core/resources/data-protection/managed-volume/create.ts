import { sameName } from '#core/base/choose';
import { usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { acceptedRequestId, requestStatus } from '#core/engine/jobs/request-status';
import { change, defineEnum, defineUntargetedAction, mutation } from '#core/model';
import type { Values } from '#core/model/input';
import { refuseUnless } from '../shared/edits';
import { bytesOf, SCRIPT_KEYS, scripting, scriptingIn, sharing, size } from './inputs';
import { kind, readVolumes } from './read';

const add = mutation(
  'addManagedVolume',
  { input: 'AddManagedVolumeInput!' },
  { asyncRequestStatus: requestStatus },
);

const protocol = defineEnum('share protocol', { NFS: { label: 'NFS' }, SMB: { label: 'SMB' } });

const application = defineEnum('managed volume application', {
  MANAGED_VOLUME_APPLICATION_TAG_ORACLE: { label: 'Oracle' },
  MANAGED_VOLUME_APPLICATION_TAG_ORACLE_INCREMENTAL: { label: 'Oracle incremental' },
  MANAGED_VOLUME_APPLICATION_TAG_MS_SQL: { label: 'SQL Server' },
  MANAGED_VOLUME_APPLICATION_TAG_MY_SQL: { label: 'MySQL' },
  MANAGED_VOLUME_APPLICATION_TAG_POSTGRE_SQL: { label: 'PostgreSQL' },
  MANAGED_VOLUME_APPLICATION_TAG_SAP_HANA: { label: 'SAP HANA' },
  MANAGED_VOLUME_APPLICATION_TAG_SAP_HANA_LOG: { label: 'SAP HANA log' },
  MANAGED_VOLUME_APPLICATION_TAG_DB_TRANSACTION_LOG: { label: 'Transaction log' },
  MANAGED_VOLUME_APPLICATION_TAG_RECOVER_X: { label: 'RecoverX' },
});

const inputs = {
  name: { type: 'text', positional: true, required: true, help: 'Its name' },
  cluster: { type: 'reference', to: 'cluster', required: true, help: 'The cluster that holds it' },
  kind: {
    type: 'choice',
    of: kind,
    required: true,
    help: 'Whether you open and close it, or its SLA domain runs a script',
  },
  size,
  channels: { type: 'integer', min: 1, help: 'How many shares it is spread over' },
  application: { type: 'choice', of: application, help: 'What writes to it, for which it is tuned' },
  protocol: { type: 'choice', of: protocol, default: 'nfs', help: 'How it is shared' },
  ...sharing,
  ...scripting,
  host: { ...scripting.host, narrowBy: { cluster: 'cluster' } },
} as const;

const scriptOf = (scriptCommand?: string) =>
  scriptCommand && scriptCommand !== 'none' ? { scriptCommand } : undefined;

function slaClientOf(given: Values<typeof inputs>) {
  const { kind: chosen, host, mountPath, username, script, channels, cluster } = given;
  refuseUnless(chosen === 'SLA_BASED', 'an SLA-based volume', scriptingIn(given));
  if (chosen !== 'SLA_BASED') return undefined;
  if (!host || !mountPath || !username || !script)
    throw usageError('An SLA-based volume needs --host, --mount-path, --username and --script.');
  if (host.row.cluster?.id !== cluster.id)
    throw usageError(`${host.name} is not registered with ${cluster.name}.`);
  if (channels && channels !== mountPath.length)
    throw usageError(`Give --mount-path once for each of the ${channels} channels.`);
  return {
    clientHostId: host.id,
    channelHostMountPaths: mountPath,
    username,
    backupScript: { scriptCommand: script },
    preBackupScript: scriptOf(given.preScript),
    postBackupScriptOnBackupSuccess: scriptOf(given.postScript),
    postBackupScriptOnBackupFailure: scriptOf(given.failureScript),
    shouldCancelBackupOnPreBackupScriptFailure: given.stopOnPreScriptError,
  };
}

export const create = defineUntargetedAction({
  summary: 'Create a managed volume',
  examples: [
    'managed-volume create mysql-dumps --cluster london-01 --kind always-mounted --size 500GiB --client db-02.acme.example --wait',
  ],
  risk: 'reversible',
  access: 'dataSourceSetup',
  startsJob: true,
  inputs,
  steps: [
    { title: 'Volume', inputs: ['name', 'cluster', 'kind', 'size', 'channels', 'application'] },
    { title: 'Share', inputs: ['protocol', 'client', 'subnet'] },
    { title: 'NFS', inputs: ['nfsVersion'], when: { protocol: 'NFS' } },
    { title: 'SMB', inputs: ['smbDomain', 'smbUser'], when: { protocol: 'SMB' } },
    { title: 'Script', inputs: SCRIPT_KEYS, when: { kind: 'SLA_BASED' } },
  ],
  async plan(session, given) {
    const { name, cluster, client, smbDomain, smbUser, host, nfsVersion } = given;
    const isSmb = given.protocol === 'SMB';
    refuseUnless(isSmb, 'an SMB volume', { smbDomain, smbUser });
    refuseUnless(!isSmb, 'an NFS volume', { nfsVersion });
    if (isSmb && (!smbDomain || !smbUser))
      throw usageError('An SMB volume needs --smb-domain and --smb-user.');
    const slaClientConfig = slaClientOf(given);
    const clients = client ?? (host && [host.name]);
    if (!clients) throw usageError('--client is required: who may mount the volume.');
    const managedVolumeConfig = {
      name,
      mvType: `MANAGED_VOLUME_TYPE_${given.kind}` as const,
      volumeSize: bytesOf(given.size),
      numChannels: given.channels ?? given.mountPath?.length,
      applicationTag: given.application,
      subnet: given.subnet,
      slaClientConfig,
      exportConfig: {
        shareType: `MANAGED_VOLUME_SHARE_TYPE_${given.protocol}` as const,
        managedVolumePatchConfig: {
          hostPatterns: clients,
          nfsSettings: nfsVersion && { version: nfsVersion },
          smbDomainName: smbDomain,
          smbValidUsers: smbUser,
          smbValidIps: isSmb ? clients : undefined,
        },
      },
    };
    const known = await readVolumes(session, name, [cluster.id]);
    if (known.some((one) => !one.isRelic && !one.isReplica && sameName(one.name ?? '', name)))
      throw usageError(`${cluster.name} already has a managed volume called ${name}.`);
    return change(
      add,
      { input: { clusterUuid: cluster.id, managedVolumeConfig } },
      {
        target: { id: null, name },
        summary: `Create ${name} on ${cluster.name}`,
        facts: { Kind: kind.describe(given.kind).label, Size: given.size, Clients: clients.join(', ') },
        outcome: ({ asyncRequestStatus: request }) =>
          request
            ? { job: jobHandle('volume', 'create', cluster.id, acceptedRequestId(request)) }
            : {
                pending: true,
                message: 'Requested, with no job to follow. Check with: rsctl managed-volume list',
              },
      },
    );
  },
});
