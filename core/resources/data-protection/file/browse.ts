import { mapLimited, present, uniqueBy } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { bool, num, pagedQuery, str, type NodeOf, type Session } from '#core/model';
import { describeSnapshot, type SelectedSnapshot } from '#core/workloads/snapshots/select';
import { comparable, isWindowsPath, parsePath, segmentsOf } from '#core/workloads/kit/paths';

export const ROOT = '/';
const MAX_PATHS = 1000;

export const quarantineInfo = { isQuarantined: bool, containsQuarantinedFiles: bool };

const browse = pagedQuery(
  'browseSnapshotFileConnection',
  { snapshotFid: 'UUID!', path: 'String!', searchPrefix: 'String' },
  { absolutePath: str, filename: str, fileMode: str, size: num, lastModified: str, quarantineInfo },
);

/** A file or folder in one snapshot. `path` is the console's own spelling. */
export type Entry = NodeOf<typeof browse> & { path: string; name: string; snapshot: SelectedSnapshot };

export const isFolder = ({ fileMode }: Entry) => fileMode === 'DIRECTORY' || fileMode === 'SHARE';

export const holdsQuarantined = ({ quarantineInfo: info }: Pick<Entry, 'quarantineInfo'>) =>
  info && (info.isQuarantined === true || info.containsQuarantinedFiles === true);

export function assertIndexed({ display }: Session, snapshot: SelectedSnapshot): void {
  if (snapshot.isIndexed !== false) return;
  const state = snapshot.isUnindexable ? 'cannot be indexed' : 'is not indexed';
  throw new RsctlError(
    'failed',
    `The snapshot of ${describeSnapshot(snapshot, display)} ${state}, so its files are not known.`,
    { hint: `Choose another with --snapshot or --at. See: rsctl snapshot list ${snapshot.workload.id}` },
  );
}

export async function entriesIn(
  { api }: Session,
  snapshot: SelectedSnapshot,
  path: string,
  searchPrefix?: string,
): Promise<Entry[]> {
  const rows = await api.all(browse, { snapshotFid: snapshot.id, path, searchPrefix });
  return rows.map((row) => {
    if (!row.absolutePath)
      throw new RsctlError('failed', `The console listed a file in ${path} with no path.`);
    return { ...row, path: row.absolutePath, name: row.filename || row.absolutePath, snapshot };
  });
}

/** The entry that is `wanted`, or a folder on the way to it. An exact spelling wins over a loose one. */
function stepToward(entries: Entry[], wanted: string[], depth: number): Entry | undefined {
  const fitting = (formOf: (name: string, isWindows: boolean) => string) =>
    entries.filter(({ path }) => {
      const own = segmentsOf(path);
      const form = (name = '') => formOf(name, isWindowsPath(path));
      return own.length > depth && own.every((name, index) => form(name) === form(wanted[index]));
    });
  const [exact] = fitting((name) => name);
  const [loose, rival] = fitting(comparable);
  return exact ?? (rival ? undefined : loose);
}

/** Finds paths by walking down from the root, since consoles differ in how they spell drives and separators. */
export function finderIn(session: Session, snapshot: SelectedSnapshot) {
  const listings = new Map<string, Promise<Entry[]>>();
  const list = (folder: string, prefix?: string) => {
    const key = JSON.stringify([folder, prefix]);
    const listing = listings.get(key) ?? entriesIn(session, snapshot, folder, prefix);
    listings.set(key, listing);
    return listing;
  };
  return async (wanted: string[]): Promise<Entry | undefined> => {
    let folder = ROOT;
    for (let depth = 0; depth < wanted.length;) {
      // The prefix spares reading a large folder, but the console may match it by case.
      const narrowed = depth > 0 ? stepToward(await list(folder, wanted[depth]), wanted, depth) : undefined;
      const entry = narrowed ?? stepToward(await list(folder), wanted, depth);
      if (!entry) return undefined;
      depth = segmentsOf(entry.path).length;
      if (depth === wanted.length) return entry;
      if (!isFolder(entry)) return undefined;
      folder = entry.path;
    }
    return undefined;
  };
}

/** The entries at these paths. If any is missing, it names them all. */
export async function entriesAt(
  session: Session,
  snapshot: SelectedSnapshot,
  paths: readonly string[],
): Promise<Entry[]> {
  const { workload } = snapshot;
  if (paths.length > MAX_PATHS)
    throw usageError(`At most ${MAX_PATHS} paths can be given at once.`, 'Name their folder instead.');
  const wanted = paths.map(parsePath);
  if (wanted.some((segments) => segments.length === 0))
    throw usageError('Name files or folders, not the root.', `See them with: rsctl file list ${workload.id}`);
  assertIndexed(session, snapshot);
  const found = await mapLimited(wanted, 6, finderIn(session, snapshot));
  const missing = paths.filter((_, index) => !found[index]);
  if (missing.length === 0) return uniqueBy(present(found), (entry) => entry.path);
  const taken = describeSnapshot(snapshot, session.display);
  const hint = missing.some((path) => /^[a-z]:[^\\/]/i.test(path))
    ? 'The shell may have removed backslashes. Quote the path, or write it with /.'
    : `See which snapshots hold it with: rsctl file search ${workload.id} <name>`;
  throw new RsctlError('not-found', `Not in the snapshot of ${taken}:`, { details: missing, hint });
}
