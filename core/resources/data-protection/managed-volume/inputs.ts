import { usageError } from '#core/base/errors';
import { defineEnum, noun } from '#core/model';
import type { Values } from '#core/model/input';
import type { Host } from '../host/queries';

const nfsVersion = defineEnum(
  'NFS version',
  {
    MANAGED_VOLUME_NFS_VERSION_NF_SV3: { label: 'NFSv3', word: '3' },
    MANAGED_VOLUME_NFS_VERSION_NF_SV4: { label: 'NFSv4', word: '4' },
  },
  'ManagedVolumeNFSVersion',
);

export const size = { type: 'text', required: true, help: 'Its size, such as 500GiB or 2TB' } as const;

export const sharing = {
  client: {
    type: 'text',
    many: true,
    replaces: true,
    help: 'A host name, pattern or address that may mount it',
  },
  subnet: { type: 'text', help: 'The subnet that it is served on' },
  nfsVersion: { type: 'choice', of: nfsVersion, help: 'NFS: the version' },
  smbDomain: { type: 'text', help: 'SMB: the Active Directory domain' },
  smbUser: { type: 'text', many: true, help: 'SMB: a user who may mount it' },
} as const;

export const scripting = {
  host: { type: 'reference', to: noun<Host>('host'), help: 'SLA-based: the host that mounts it' },
  mountPath: { type: 'text', many: true, help: 'SLA-based: where the host mounts it, once for each channel' },
  username: { type: 'text', help: 'SLA-based: the user that runs the script' },
  script: { type: 'text', help: 'SLA-based: the command that writes the backup' },
  preScript: { type: 'text', help: 'SLA-based: the command before a backup, or none' },
  postScript: { type: 'text', help: 'SLA-based: the command after a good backup, or none' },
  failureScript: { type: 'text', help: 'SLA-based: the command after a failed backup, or none' },
  stopOnPreScriptError: {
    type: 'boolean',
    negatable: true,
    help: 'SLA-based: take no backup if --pre-script fails',
  },
} as const;

export const SCRIPT_KEYS = Object.keys(scripting) as (keyof typeof scripting)[];

export const scriptingIn = (given: Values<typeof scripting>) =>
  Object.fromEntries(SCRIPT_KEYS.map((key) => [key, given[key]]));

export function bytesOf(text: string): number {
  const [, amount, prefix = '', binary] = /^(\d+(?:\.\d+)?) ?([MGTP])(i?)B$/i.exec(text.trim()) ?? [];
  const bytes = Math.round(
    Number(amount) * (binary ? 1024 : 1000) ** ('MGTP'.indexOf(prefix.toUpperCase()) + 2),
  );
  if (Number.isSafeInteger(bytes) && bytes > 0) return bytes;
  throw usageError(`--size: "${text}" is not a size.`, 'Give a number and a unit, such as 500GiB or 2TB.');
}
