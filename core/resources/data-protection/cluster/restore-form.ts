import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { spelledOut } from '#core/base/spelling';
import { requireSecret } from '#core/engine/read/secret';
import { change, defineAction, mutation, str } from '#core/model';
import { whyUnreachable, type ClusterRef } from './shared';

const [name, hostname, username] = [
  [{ name: str }],
  [{ 'name: hostname': str }],
  [{ 'name: username': str }],
];

const generate = mutation(
  'generateConfigProtectionRestoreForm',
  { input: 'GenerateConfigProtectionRestoreFormInput!' },
  {
    configurationTypes: [str],
    configurations: {
      guestOsCredentials: username,
      kmipServers: [{ 'name: serverAddress': str }],
      ldapServers: name,
      nasHosts: hostname,
      objectStoreArchivalLocations: name,
      organizations: name,
      replicationTargets: [{ 'name: targetClusterAddress': str }],
      reports: name,
      roles: name,
      s3ArchivalLocations: name,
      slaDomains: name,
      smtpSettings: [{ 'name: smtpHostname': str }],
      snmpSettings: username,
      users: username,
      vcenterServers: hostname,
      winAndUnixHosts: hostname,
    },
  },
);

/** The API asks this by a mutation, though it restores nothing. */
export const restoreForm = defineAction<ClusterRef>()({
  summary: "Show what a backup of a cluster's configuration would restore",
  examples: ['cluster restore-form london-01 --backup london-01-config.zip --password-file password.txt'],
  risk: 'reversible',
  access: 'configProtection',
  targets: 'one',
  refuses: whyUnreachable,
  inputs: {
    backup: { type: 'text', required: true, help: "The name of the backup's file" },
    passwordFile: { type: 'secret', help: 'A file with the passphrase that encrypts it' },
  },
  async plan(session, { id }, { backup, passwordFile }) {
    const encryptionPassword = await requireSecret(
      session,
      passwordFile,
      'passwordFile',
      "The backup's passphrase",
    );
    return change(
      generate,
      { input: { clusterUuid: id, restoreFormRequest: { backupFileName: backup, encryptionPassword } } },
      {
        summary: `Read the configuration backup ${backup}`,
        outcome({ configurationTypes, configurations }) {
          const parts = present(configurationTypes).map((type) =>
            type.replace('CONFIGURATION_TYPES_', '').toLowerCase().replaceAll('_', '-'),
          );
          if (parts.length === 0)
            throw new RsctlError('failed', `The cluster found nothing to restore in ${backup}.`);
          const contents = Object.entries(configurations ?? {}).flatMap(([kind, all]) =>
            present(all).map((one) => `${spelledOut(kind).replace('Vcenter', 'vCenter')}: ${one.name}`),
          );
          return {
            message: `Nothing was restored. It holds: ${parts.join(', ')}`,
            data: { parts, contents },
          };
        },
      },
    );
  },
});
