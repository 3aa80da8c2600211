import { iso } from '#core/base/clock';
import { containersOf } from '../estate/containers';
import { userFiles } from '../estate/downloads';
import { filesOf } from '../estate/files';
import { found, internal, invalid, requestStatusOf, requires } from './index';
import { snapshotById, startJob } from './index';
import type { Context, Resolver, Snapshot } from './index';

interface Pair {
  path: string;
  restorePath?: string | null;
}

interface Input {
  id?: string;
  snapshotFid?: string;
  snapshotId?: string;
  locationId?: string;
  paths?: string[];
  restorePathPairList?: Pair[];
  config?: { paths?: string[]; sourceDirs?: string[]; restoreConfig?: (Pair & { restorePathPair?: Pair })[] };
}

export function snapshotOfType({ world }: Context, types: RegExp, id: string): Snapshot {
  const snapshot = found(snapshotById(world, id), 'Snapshot', id);
  const { objectType, cluster } = snapshot.workload;
  found(types.test(objectType), 'Snapshot', id);
  if (cluster?.status === 'Disconnected') throw internal(`Cluster ${cluster.name} is disconnected`);
  return snapshot;
}

export function snapshotHolding(context: Context, types: RegExp, id: string, paths: string[]): Snapshot {
  const snapshot = snapshotOfType(context, types, id);
  const known = new Set(filesOf(snapshot).map((file) => file.path));
  if (paths.length === 0 || paths.some((path) => !known.has(path)))
    throw invalid('A path is not in the snapshot');
  return snapshot;
}

/** The name of a host that the snapshot's cluster can reach. */
export function hostOn({ world }: Context, { workload }: Snapshot, id: string): string {
  const host = containersOf(world).byId.get(id);
  return found(
    host?.typename === 'PhysicalHost' && host.cluster?.id === workload.cluster?.id && host,
    'Host',
    id,
  ).name;
}

type Source = 'local' | 'archive';

const idOf = (input: Input) => input.snapshotFid ?? input.snapshotId ?? input.id ?? '';

/** Some types have one call for the cluster's own copy, and another for an archive's. */
export function assertKept({ copies }: Snapshot, source: Source | undefined, locationId?: string): void {
  if (source && !copies.some(({ kind, id }) => kind === source && (kind === 'local' || id === locationId)))
    throw invalid(`The snapshot has no such ${source} copy`);
}

export function recovering(context: Context, types: RegExp, id: string, pairs: Pair[], host?: string) {
  requires(context, 'RESTORE');
  const paths = pairs.map((pair) => pair.path);
  const { workload } = snapshotHolding(context, types, id, paths);
  const folder = pairs[0]?.restorePath;
  const what = `restore of ${paths.join(', ')} on ${host ?? workload.name}${folder ? ` into ${folder}` : ''}`;
  return requestStatusOf(startJob(context, { type: 'Recovery', workload, what }));
}

export const restoring =
  (types: RegExp, source?: Source): Resolver =>
  ({ input }: { input: Input }, context) => {
    requires(context, 'RESTORE');
    const configured = (input.config?.restoreConfig ?? []).map((pair) => pair.restorePathPair ?? pair);
    // A fileset's own list is the one that counts.
    const pairs = input.restorePathPairList ?? configured;
    if (input.restorePathPairList && [...pairs, ...configured].some((pair) => pair.restorePath == null))
      throw invalid('Each path needs a restore path, which is empty to restore in place');
    assertKept(snapshotOfType(context, types, idOf(input)), source, input.locationId);
    return recovering(context, types, idOf(input), pairs);
  };

/** The demo's files have no contents, so a download is a note of what it would hold. */
function offer({ world, user, now }: Context, snapshot: Snapshot, paths: string[]) {
  const { workload, takenAt } = snapshot;
  const [first, second] = filesOf(snapshot).filter((file) => paths.includes(file.path));
  const downloads = userFiles(world);
  downloads.push({
    id: 5000 + downloads.length,
    name: first && !first.isFolder && !second ? first.name : `${workload.name}-files.txt`,
    type: 'SNAPSHOT_FILES_DOWNLOAD',
    userId: user.id,
    createdAt: now,
    content: () =>
      `Demo stand-in for these files of ${workload.name} at ${iso(takenAt)}:\n${paths.join('\n')}\n`,
  });
}

export const preparing =
  (types: RegExp, source?: Source): Resolver =>
  ({ input }: { input: Input }, context) => {
    requires(context, 'DOWNLOAD');
    const paths = input.paths ?? input.config?.paths ?? input.config?.sourceDirs ?? [];
    const snapshot = snapshotHolding(context, types, idOf(input), paths);
    assertKept(snapshot, source, input.locationId);
    const { workload } = snapshot;
    const what = `download of ${paths.join(', ')} from ${workload.name}`;
    const onSuccess = (ended: Context) => offer(ended, snapshot, paths);
    return requestStatusOf(startJob(context, { type: 'Recovery', workload, what, onSuccess }));
  };
