import { present, sum } from '#core/base/collections';
import { num, query, str, type Session } from '#core/model';
import type { Snapshot } from '#core/workloads/snapshots/queries';

const disks = query(
  'allSnapshotsByIds',
  { snapshotFids: '[UUID!]!', shouldShowSnapshotRetentionInfo: 'Boolean!' },
  [
    {
      id: str,
      '... on CdmSnapshot': {
        subObjs: [
          {
            subObj: {
              vmwareVmSubObj: { fileSizeInBytes: num },
              volumeGroupSubObj: { fileSizeInBytes: num },
              nutanixVmSubObj: { logicalSnapshotFileSizeInBytes: num },
            },
          },
        ],
      },
    },
  ],
);

/** The API has no size for a snapshot, only for the disks and volumes in some. */
export async function withDiskBytes({ api }: Session, rows: Snapshot[]): Promise<Snapshot[]> {
  const snapshotFids = present(rows.map(({ id, cluster }) => cluster && id));
  const found =
    snapshotFids.length > 0
      ? present(await api.send(disks, { snapshotFids, shouldShowSnapshotRetentionInfo: false }))
      : [];
  return rows.map((row) => {
    const sizes = present(found.find(({ id }) => id === row.id)?.subObjs).map(
      ({ subObj }) =>
        (subObj?.vmwareVmSubObj ?? subObj?.volumeGroupSubObj)?.fileSizeInBytes ??
        subObj?.nutanixVmSubObj?.logicalSnapshotFileSizeInBytes,
    );
    const known = sizes.filter((size) => typeof size === 'number');
    return known.length > 0 && known.length === sizes.length ? { ...row, diskBytes: sum(known) } : row;
  });
}
