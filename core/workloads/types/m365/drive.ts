import { present, uniqueBy } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { bool, num, str, type Data } from '#core/console/api/shape';
import type { FieldSpecs } from '#core/model/field';

const versioned = {
  snapshotId: str,
  snapshotNum: num,
  o365QuarantineInfo: { isQuarantined: bool, containsQuarantinedFiles: bool },
};

export const entryShape = {
  __typename: str,
  id: str,
  name: str,
  size: num,
  modifiedTime: str,
  '... on O365OnedriveFile': versioned,
  '... on O365OnedriveFolder': versioned,
};

export type Entry = Data<typeof entryShape> & { path: string };

const isFolder = (entry: Entry) => entry.__typename === 'O365OnedriveFolder';

const isQuarantined = ({ o365QuarantineInfo: info }: Entry) =>
  info && (info.isQuarantined === true || info.containsQuarantinedFiles === true);

export const fold = (name: string) => name.normalize('NFC').toLowerCase();

export const entryFields = {
  id: (entry) => entry.id,
  name: (entry) => entry.name,
  path: (entry) => entry.path,
  type: { kind: 'enum', value: (entry) => (isFolder(entry) ? 'folder' : 'file') },
  sizeBytes: { kind: 'bytes', value: (entry) => entry.size },
  modifiedAt: { kind: 'time', value: (entry) => entry.modifiedTime },
  isQuarantined: { kind: 'boolean', value: isQuarantined },
} satisfies FieldSpecs<Entry>;

export const ENTRY_COLUMNS = ['path', 'type', 'sizeBytes', 'modifiedAt', 'isQuarantined'] as const;

interface Source {
  name: string;
  /** The command line that lists it, for hints. */
  browseWith: string;
  /** Without an id, the top folder. */
  readFolder(id?: string): Promise<Data<typeof entryShape>[]>;
}

export interface Choice {
  path?: readonly string[];
  allowQuarantined?: boolean;
  /** The flag that gave the paths. */
  flag: string;
}

/** One snapshot of a OneDrive or a channel. The API knows folders only by id, so a path is walked from the top. */
export function openDrive(drive: Source) {
  const read = new Map<string | undefined, Entry[]>();

  async function within(folder?: Entry): Promise<Entry[]> {
    const known = read.get(folder?.path);
    if (known) return known;
    if (folder && !folder.id)
      throw new RsctlError('failed', `The console sent ${folder.path} without its id.`);
    const rows = await drive.readFolder(folder?.id ?? undefined);
    const entries = rows.map((row) => ({ ...row, path: `${folder?.path ?? ''}/${row.name}` }));
    read.set(folder?.path, entries);
    return entries;
  }

  /** Undefined for the top. */
  async function at(path: string): Promise<Entry | undefined> {
    let entry: Entry | undefined;
    for (const name of path.split('/').filter(Boolean)) {
      const entries: Entry[] = entry && !isFolder(entry) ? [] : await within(entry);
      const [found, rival] = entries.filter((other) => fold(other.name ?? '') === fold(name));
      if (rival)
        throw new RsctlError('ambiguous', `Several items are called ${rival.path} in this snapshot.`);
      if (!found) {
        throw new RsctlError('not-found', `${drive.name} has no ${path} in this snapshot.`, {
          hint: `See what it holds with: rsctl ${drive.browseWith}`,
        });
      }
      entry = found;
    }
    return entry;
  }

  async function list(path: string): Promise<Entry[]> {
    const entry = await at(path);
    return entry && !isFolder(entry) ? [entry] : within(entry);
  }

  /** What a restore takes: the paths given, or else all that is at the top. */
  async function choose({ path: paths = ['/'], allowQuarantined, flag }: Choice) {
    if (paths.some((path) => path.trim() === ''))
      throw usageError(`A ${flag} is empty.`, 'Leave it out to restore everything.');
    const chosen: (Entry | undefined)[] = [];
    for (const path of paths) chosen.push(await at(path));
    const isWhole = chosen.includes(undefined);
    const entries = isWhole ? await within() : uniqueBy(present(chosen), (entry) => entry.path);
    if (entries.length === 0)
      throw usageError(`This snapshot of ${drive.name} holds nothing.`, 'Choose another.');

    const pathsOf = (some: Entry[]) => some.map((entry) => entry.path).join(', ');
    const quarantined = pathsOf(entries.filter(isQuarantined));
    const warning = quarantined && `Quarantined files, which may hold malware, are at: ${quarantined}.`;
    if (warning && !allowQuarantined)
      throw usageError(warning, `Choose others with ${flag}, or add --allow-quarantined.`);
    return { entries, items: isWhole ? 'Everything' : pathsOf(entries), warnings: warning ? [warning] : [] };
  }

  return { list, choose };
}

/** Entries as a restore request names them. `more` goes into each. */
export function itemsToRestore(
  entries: Entry[],
  point: { snapshotId: string; snapshotNum: number },
  more = {},
) {
  // A file's version is named by the snapshot that the listing gives for it, which may be an earlier one.
  const versionOf = ({ snapshotId, snapshotNum }: Entry) =>
    snapshotId && snapshotNum != null ? { snapshotId, snapshotNum } : point;
  return {
    foldersToRestore: entries.filter(isFolder).map(({ id, name, size }) => ({
      folderId: id,
      folderName: name,
      folderSize: size ?? 0,
      ...point,
      ...more,
    })),
    filesToRestore: entries
      .filter((entry) => !isFolder(entry))
      .map((file) => ({
        fileId: file.id,
        fileName: file.name,
        fileSnapshotsToRestore: [{ fileSize: file.size ?? 0, ...versionOf(file) }],
        ...more,
      })),
  };
}
