import { RsctlError } from '../../../errors';
import { bool, num, pagedQuery, str, type NodeOf, type Session } from '../../../model';
import { orgIdOf, type M365Item } from '../shared/m365';

const versioned = {
  snapshotId: str,
  snapshotNum: num,
  o365QuarantineInfo: { isQuarantined: bool, containsQuarantinedFiles: bool },
};

const browse = pagedQuery(
  'browseOnedrive',
  { snappableFid: 'UUID!', snapshotFid: 'UUID!', orgId: 'UUID!', folderId: 'String' },
  {
    __typename: str,
    id: str,
    name: str,
    size: num,
    modifiedTime: str,
    '... on O365OnedriveFile': versioned,
    '... on O365OnedriveFolder': versioned,
  },
);

export type Entry = NodeOf<typeof browse> & { path: string };

export const isFolder = (entry: Entry) => entry.__typename === 'O365OnedriveFolder';

export const isQuarantined = ({ o365QuarantineInfo: info }: Entry) =>
  info && (info.isQuarantined === true || info.containsQuarantinedFiles === true);

const fold = (name: string) => name.normalize('NFC').toLowerCase();

/** One snapshot of a OneDrive. The API knows folders only by id, so a path is walked from the top. */
export function openDrive({ api }: Session, drive: M365Item, snapshotFid: string) {
  const where = { snappableFid: drive.id, snapshotFid, orgId: orgIdOf(drive) };
  const read = new Map<string | undefined, Entry[]>();

  async function within(folder?: Entry): Promise<Entry[]> {
    const known = read.get(folder?.path);
    if (known) return known;
    if (folder && !folder.id)
      throw new RsctlError('failed', `The console sent ${folder.path} without its id.`);
    const rows = await api.all(browse, { ...where, folderId: folder?.id ?? undefined });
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
          hint: `See what it holds with: rsctl onedrive browse ${drive.id} --snapshot ${snapshotFid}`,
        });
      }
      entry = found;
    }
    return entry;
  }

  return { within, at };
}
