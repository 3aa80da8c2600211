import { randomBytes } from 'node:crypto';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from '#core/base/clock';
import { groupBy } from '#core/base/collections';
import { codeOf, messageOf } from '#core/base/errors';
import { isLocked } from '#core/base/files/lock';
import type { Host } from '#core/base/host';
import { folderFor } from '#core/base/state/folders';
import { DamagedFileError } from '#core/base/state/store';
import { parseRun, type RecordedRun } from './format';

export const KEPT_FOR_DAYS = 30;

const FILE_NAME = /^([0-9a-z]{9}-[0-9a-f]{4}(?:\.\d+\.\d+)?)(\.gaps)?\.ndjson$/;

export interface RunFile extends RecordedRun {
  path: string;
  /** How long the file was when it was read. Once it is longer, someone else has gone on with the run. */
  size: number;
  isRunning: boolean;
}

export function journalFolder(host: Host): string | undefined {
  const state = folderFor('state', host);
  return state && join(state, 'journal');
}

/** Ids sort by the real time, also where the clock is pinned. */
export const newRunId = () => `${Date.now().toString(36).padStart(9, '0')}-${randomBytes(2).toString('hex')}`;

export const isRunId = (text: string) => FILE_NAME.test(`${text}.ndjson`);

/** Each step of a runbook is a run of its own, and one that a resume adds to has several. */
export const partId = (run: string, step: number, count: number) => `${run}.${step}.${count}`;

export const isPart = (id: string) => id.includes('.');

export const withGaps = (path: string) => path.replace(/(\.gaps)?\.ndjson$/, '.gaps.ndjson');

/** Oldest first. */
async function filesIn(folder: string | undefined) {
  if (!folder) return [];
  const names = await readdir(folder).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
    throw new DamagedFileError(folder, messageOf(error), 'Check who owns it, and its permissions.');
  });
  return names.sort().flatMap((name) => {
    const [, id] = FILE_NAME.exec(name) ?? [];
    return id ? [{ id, path: join(folder, name) }] : [];
  });
}

/** Newest first. Each is read only when it is asked for. */
export async function runFiles(host: Host): Promise<{ id: string; read(): Promise<RunFile> }[]> {
  return (await filesIn(journalFolder(host))).reverse().map(({ id, path }) => ({
    id,
    async read() {
      const bytes = await readFile(path).catch((error: unknown) => {
        throw new DamagedFileError(path, messageOf(error), 'Check who owns it, and its permissions.');
      });
      const run = parseRun(id, path, bytes.toString(), path === withGaps(path));
      return { ...run, path, size: bytes.length, isRunning: !run.endedAt && (await isLocked(path)) };
    },
  }));
}

export async function partsOf(host: Host, run: string) {
  const parts = (await runFiles(host)).filter(({ id }) => id.startsWith(`${run}.`));
  return parts.reverse().map((part) => ({ ...part, step: Number(part.id.split('.')[1]) }));
}

/** Stops at the first young file, so that a long journal does not slow every change. */
export async function prune(folder: string): Promise<void> {
  // A runbook that had lost a part would send that again, so they go together.
  for (const files of groupBy(await filesIn(folder), ({ id }) => id.split('.')[0]).values()) {
    const paths = files.map(({ path }) => path).reverse();
    for (const path of paths) if (Date.now() - (await stat(path)).mtimeMs < KEPT_FOR_DAYS * DAY) return;
    for (const path of paths.flatMap((one) => [one, `${one}.lock`]))
      await rm(path, { force: true, recursive: true });
  }
}
