import { usageError } from '#core/base/errors';

export const size = { type: 'text', required: true, help: 'Its size, such as 500GiB or 2TB' } as const;

export const sharing = {
  client: { type: 'text', many: true, help: 'A host name, pattern or address that may mount it' },
  smbDomain: { type: 'text', help: 'SMB: the Active Directory domain' },
  smbUser: { type: 'text', many: true, help: 'SMB: a user who may mount it' },
} as const;

export const scripting = {
  username: { type: 'text', help: 'SLA-based: the user that runs the script' },
  script: { type: 'text', help: 'SLA-based: the command that writes the backup' },
} as const;

export function bytesOf(text: string): number {
  const [, amount, prefix = '', binary] = /^(\d+(?:\.\d+)?) ?([MGTP])(i?)B$/i.exec(text.trim()) ?? [];
  const bytes = Math.round(
    Number(amount) * (binary ? 1024 : 1000) ** ('MGTP'.indexOf(prefix.toUpperCase()) + 2),
  );
  if (Number.isSafeInteger(bytes) && bytes > 0) return bytes;
  throw usageError(`--size: "${text}" is not a size.`, 'Give a number and a unit, such as 500GiB or 2TB.');
}
