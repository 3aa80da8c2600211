import { iso } from '#core/base/clock';
import { groupBy } from '#core/base/collections';
import { filesOf, type DemoFile } from '../../estate/files';
import { connection, contains, definePart, found, invalid, snapshotById, snapshotsOf } from '../../kit';
import { snapshotView, stableUuid, workloadById } from '../../kit';
import type { Context, PageArguments, Snapshot } from '../../kit';

const namesOf = ({ path, name }: DemoFile) => ({
  absolutePath: path,
  displayPath: path,
  path,
  filename: name,
});

function detailsOf(snapshot: Snapshot, file: DemoFile) {
  const isQuarantined = snapshot.isQuarantined === true && file.damage !== undefined;
  return {
    fileMode: file.isFolder ? 'DIRECTORY' : 'FILE',
    size: file.size,
    lastModified: iso(file.modifiedAt),
    quarantineInfo: { isQuarantined, containsQuarantinedFiles: false, quarantinedFileCount: 0 },
  };
}

function search(
  context: Context,
  id: string,
  args: PageArguments & { searchQuery: string },
  isCloud: boolean,
) {
  const workload = workloadById(context.world, id);
  found(isCloud === !workload.cluster, 'Object', id);
  const text = args.searchQuery;
  const hits = snapshotsOf(context.world, workload)
    .filter((snapshot) => snapshot.isIndexed)
    .flatMap((snapshot) => filesOf(snapshot).map((file) => ({ snapshot, file })))
    .filter(({ file }) => contains(file.name, text) || file.path.startsWith(text));
  return connection([...groupBy(hits, ({ file }) => file.path).values()], args, (versions) => ({
    ...(versions[0] && namesOf(versions[0].file)),
    fileVersions: versions.map(({ snapshot, file }) => ({
      ...detailsOf(snapshot, file),
      sizeInBytes: file.size,
      snapshotId: stableUuid('cdm', snapshot.id),
      snapshotTime: iso(snapshot.takenAt),
      snapshot: () => ({
        ...snapshotView(context, snapshot),
        ...(isCloud && { __typename: 'CloudNativeSnapshotInfo' }),
      }),
    })),
  }));
}

type Search = PageArguments & { searchQuery: string; snappableFid: string; snappableId: string };

export default definePart({
  queries: {
    browseSnapshotFileConnection(
      args: PageArguments & { snapshotFid: string; path: string; searchPrefix?: string | null },
      { world },
    ) {
      const snapshot = found(snapshotById(world, args.snapshotFid), 'Snapshot', args.snapshotFid);
      if (!snapshot.isIndexed) throw invalid('The snapshot is not indexed');
      const files = filesOf(snapshot).filter(
        ({ parent, name }) => parent === (args.path || '/') && name.startsWith(args.searchPrefix ?? ''),
      );
      return connection(files, args, (file) => ({ ...namesOf(file), ...detailsOf(snapshot, file) }));
    },
    searchSnappableVersionedFiles: (args: Search, context) => search(context, args.snappableFid, args, false),
    cloudNativeWorkloadVersionedFiles: (args: Search, context) =>
      search(context, args.snappableId, args, true),
  },
});
