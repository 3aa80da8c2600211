import { dirname } from 'node:path';
import { codeOf, messageOf, RsctlError, usageError } from '#core/base/errors';
import { writeThroughDraft } from '#core/base/files/write';
import { csvLines } from '#core/format/delimited';
import { valueOf } from '#core/model/field';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/console/session';
import { listFields, readList, type ListOptions } from './listing';

export interface ExportOptions extends Pick<ListOptions, 'filters' | 'sort'> {
  /** Absolute. */
  path: string;
  overwrite?: boolean;
  /** A filter that the console cannot apply. */
  keeps?: (row: unknown) => boolean;
  /** Hears how many rows are written so far. */
  onProgress?: (count: number) => void;
}

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such folder',
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
  ENOSPC: 'the disk is full',
};

/** Streams a whole list to a file as `-o csv` prints it, and counts the rows. The file has its name only once it is whole. */
export async function exportCsv(session: Session, view: ListView, options: ExportOptions): Promise<number> {
  const { path, overwrite, keeps, onProgress, filters, sort } = options;
  const fields = listFields(view);
  const lines = await csvLines();
  const refuseTaken = overwrite ? undefined : () => usageError(`${path} exists already.`);
  let count = 0;
  try {
    await writeThroughDraft({ folder: dirname(path), signal: session.signal, refuseTaken }, async (file) => {
      await file.appendFile(lines([fields.map((field) => field.key)]));
      for await (const page of readList(session, view, { filters, sort })) {
        const rows = keeps ? page.rows.filter(keeps) : page.rows;
        await file.appendFile(lines(rows.map((row) => fields.map((field) => valueOf(field, row)))));
        count += rows.length;
        onProgress?.(count);
      }
      return { path };
    });
    return count;
  } catch (error) {
    if (error instanceof RsctlError) throw error.reword(`${error.message} Nothing was saved.`);
    const reason = REASONS[codeOf(error) ?? ''] ?? messageOf(error);
    throw new RsctlError('failed', `Cannot write ${path}: ${reason}.`, { cause: error });
  }
}
