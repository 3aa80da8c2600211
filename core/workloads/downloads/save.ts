import { lstat, mkdir, type FileHandle } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { messageOf, RsctlError, usageError } from '#core/base/errors';
import { writeThroughDraft } from '#core/base/files/write';
import { formatBytes, formatPercent } from '#core/format/units';
import type { Session } from '#core/console/session';
import { fetchFile, type FileReply } from './fetch';
import { nameInDisposition, safeFileName } from './file-name';
import { assertIsFile, SAMPLE_BYTES } from './verify';

const PROGRESS_INTERVAL = 200;

/** To spread into the inputs of whatever saves a file. */
export const saveOptions = {
  dir: { type: 'text', needsWait: true, help: 'The folder to save in (default: the current one)' },
  overwrite: { type: 'boolean', needsWait: true, help: 'Replace a file of the same name' },
} as const;

export type Download = ({ url: string } | { path: string }) & {
  /** Made safe here. Defaults to the name that the reply gives. */
  name?: string | null;
  /** Defaults to the current folder, and is made if it is missing. */
  folder?: string;
  overwrite?: boolean;
};

export interface SavedFile {
  path: string;
  sizeBytes: number;
}

/** `~` is read here, since no shell stands between a form and this. */
export function folderOf({ host }: Session, folder = '.'): string {
  const { home, cwd } = host;
  return resolve(cwd, home ? folder.replace(/^~(?=$|\/)/, () => home) : folder);
}

const taken = (path: string) =>
  usageError(`${path} exists already.`, 'Replace it with --overwrite, or choose another folder with --dir.');

async function receive(session: Session, reply: FileReply, file: FileHandle, name: string): Promise<number> {
  const { 'content-length': length, 'content-encoding': encoding = 'identity' } = reply.headers;
  const total = length && encoding === 'identity' ? Number(length) : undefined;
  let size = 0;
  let [start, end] = [Buffer.alloc(0), Buffer.alloc(0)];
  let shownAt = -Infinity;
  for await (const chunk of reply.body) {
    if (size < SAMPLE_BYTES) start = Buffer.concat([start, chunk]);
    end = Buffer.concat([end.subarray(-SAMPLE_BYTES), chunk]);
    await file.appendFile(chunk);
    size += chunk.length;
    if (session.clock.ticks() - shownAt < PROGRESS_INTERVAL) continue;
    shownAt = session.clock.ticks();
    const of = total ? ` of ${formatBytes(total)} (${formatPercent((100 * size) / total)})` : '';
    session.notify({ level: 'info', isProgress: true, message: `${formatBytes(size)}${of}  ${name}` });
  }
  if (total !== undefined && size !== total)
    throw new RsctlError('unreachable', `The download broke off after ${size} of ${total} bytes.`);
  assertIsFile({ name, headers: reply.headers, size, start, end });
  return size;
}

/** Streams a file to disk, for its owner's eyes only. It has its name only once it is whole. */
export async function saveDownload(session: Session, download: Download): Promise<SavedFile> {
  const folder = folderOf(session, download.folder);
  try {
    const known = download.name && join(folder, safeFileName(download.name));
    if (known && !download.overwrite && (await lstat(known).catch(() => false))) throw taken(known);
    await mkdir(folder, { recursive: true });
    const refuseTaken = download.overwrite ? undefined : taken;
    return await writeThroughDraft({ folder, signal: session.signal, refuseTaken }, async (file) => {
      const reply = await fetchFile(session, 'url' in download ? download.url : download.path);
      const name = safeFileName(download.name || nameInDisposition(reply.headers['content-disposition']));
      return { path: join(folder, name), sizeBytes: await receive(session, reply, file, name) };
    });
  } catch (error) {
    if (error instanceof RsctlError) throw error.reword(`${error.message} Nothing was saved.`);
    throw new RsctlError('failed', `Cannot save in ${folder}: ${messageOf(error)}`, {
      hint: 'Choose another folder with --dir.',
      cause: error,
    });
  } finally {
    session.notify({ level: 'info', isProgress: true, message: '' });
  }
}
