import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { chooseOne } from '#core/base/choose';
import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import type { Values } from '#core/model/input';
import type { Session } from '#core/console/session';
import type { DatabaseFile } from '../../declaration/database';
import type { Workload } from '../../declaration/workload';
import type { COPY } from './index';

const restoreFiles = query(
  'allMssqlDatabaseRestoreFiles',
  { input: 'MssqlGetRestoreFilesV1Input!' },
  { items: [{ logicalName: str, fileType: str, originalPath: str, originalName: str }] },
);

export async function filesOf(session: Session, workload: Workload, at: number): Promise<DatabaseFile[]> {
  const time = iso(at);
  const items = present(
    (await session.api.send(restoreFiles, { input: { id: workload.id, time } }))?.items ?? [],
  );
  if (items.length === 0) throw new RsctlError('failed', `The console listed no files of ${workload.name}.`);
  return items.map((file) => ({
    name: file.logicalName ?? '',
    kind: file.fileType?.replace('MSSQL_DATABASE_FILE_TYPE_', ''),
    folder: file.originalPath,
    fileName: file.originalName,
  }));
}

/** The API takes a folder and a file name apart. A drive or a root keeps its separator. */
function parseMove(text: string) {
  const [, name, path] = /^([^=]+)=(.+)$/.exec(text)?.map((part) => part.trim()) ?? [];
  if (!name || !path)
    throw usageError(`--move: "${text}" is not LOGICAL=PATH.`, 'Write it like Sales_log=L:\\Logs.');
  if (!/\.[mnl]df$/i.test(path)) return { name, path, place: { exportPath: path } };
  const [, folder, separator = '', newFilename] = /^(.*)([\\/])(.+)$/.exec(path) ?? [];
  if (folder === undefined) throw usageError(`--move: "${path}" names no folder.`, 'Give the whole path.');
  const exportPath = /^(\w:)?$/.test(folder) ? folder + separator : folder;
  return { name, path, place: { exportPath, newFilename } };
}

type Places = Pick<Values<typeof COPY>, 'path' | 'logPath' | 'move'>;

/** Where the files of a copy go. With `--move` each is listed, since that list overrides the folders. */
export async function placeFiles(
  session: Session,
  workload: Workload,
  inputs: Places,
  timeOf: () => number | Promise<number>,
) {
  const { path, logPath = path, move } = inputs;
  if (!move) {
    const config = { targetDataFilePath: path, targetLogFilePath: logPath };
    return { config, facts: { Folder: path, 'Log folder': inputs.logPath } };
  }
  const asked = move.map(parseMove);
  const files = await filesOf(session, workload, await timeOf());
  const moves = new Map<DatabaseFile, (typeof asked)[number]>();
  for (const one of asked) {
    const file = chooseOne(`file of ${workload.name}`, one.name, files, { flag: '--move' });
    if (moves.has(file)) throw usageError(`--move names ${file.name} twice.`);
    moves.set(file, one);
  }
  const placed = files.map((file) => {
    const moved = moves.get(file);
    if (moved) return { ...moved, name: file.name };
    const folder = file.kind === 'LOG' ? logPath : path;
    if (folder) return { name: file.name, path: folder, place: { exportPath: folder } };
    throw usageError(
      `The file ${file.name} has no place.`,
      'Give it a --move too, or give --path for all the others.',
    );
  });
  return {
    config: { targetFilePaths: placed.map(({ name, place }) => ({ logicalName: name, ...place })) },
    facts: { Files: placed.map((file) => `${file.name} to ${file.path}`).join(', ') },
  };
}
