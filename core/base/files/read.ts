import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { codeOf, messageOf, RsctlError, usageError } from '../errors';
import type { Host } from '../host';

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
};

/** Cron and quoted arguments leave `~` as it is. */
export function resolvePath({ cwd, home }: Pick<Host, 'cwd' | 'home'>, path: string): string {
  return resolve(cwd, home ? path.replace(/^~(?=$|\/)/, () => home) : path);
}

/** Reads a file that the user named; `-` is standard input. */
export async function readUserFile(host: Host, path: string, limit = MAX_FILE_BYTES): Promise<string> {
  const name = path === '-' ? 'standard input' : path;
  const source = path === '-' ? host.stdin : createReadStream(resolvePath(host, path));
  if (!source) throw usageError('Standard input is not available here.', 'Name a file instead.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source as AsyncIterable<Uint8Array | string>) {
      const bytes = Buffer.from(chunk);
      size += bytes.length;
      if (size > limit)
        throw usageError(`Cannot read ${name}: it is larger than the limit of ${limit >> 10} KiB.`);
      chunks.push(bytes);
    }
  } catch (error) {
    if (error instanceof RsctlError) throw error;
    throw usageError(`Cannot read ${name}: ${REASONS[codeOf(error) ?? ''] ?? messageOf(error)}.`);
  }
  // Every noun loads this module, and few runs read a file.
  const { decodeText } = await import('./decode');
  const text = decodeText(Buffer.concat(chunks));
  // Lines that end in CR alone would be one line to PEM and YARA.
  return text.includes('\n') ? text : text.replaceAll('\r', '\n');
}

/** Without the empty lines that an editor leaves at its end. Spaces on its last line may be part of a password. */
export const readSecretFile = async (host: Host, path: string, limit?: number) => {
  const lines = (await readUserFile(host, path, limit)).split('\n');
  const last = lines.findLastIndex((line) => line.trim() !== '');
  return lines
    .slice(0, last + 1)
    .join('\n')
    .replace(/\r+$/, '');
};
