import { pagedQuery } from '#core/console/api/operation';
import type { Session } from '#core/console/session';
import { entryShape, itemsToRestore, openDrive } from './drive';
import { orgIdOf, type M365Item } from './objects';
import type { Restore } from './restore';

const folderEntries = pagedQuery(
  'browseOnedrive',
  { snappableFid: 'UUID!', snapshotFid: 'UUID!', orgId: 'UUID!', folderId: 'String' },
  entryShape,
);

export const driveOf = ({ api }: Session, drive: M365Item, snapshotFid: string) =>
  openDrive({
    name: drive.name,
    browseWith: `onedrive browse ${drive.id} --snapshot ${snapshotFid}`,
    readFolder: (folderId) =>
      api.all(folderEntries, { snappableFid: drive.id, snapshotFid, orgId: orgIdOf(drive), folderId }),
  });

export async function planDrive(restore: Restore, path: readonly string[] | undefined) {
  const { session, source, snapshot, allowQuarantined, flags, snapshotNumber, request } = restore;
  const chosen = await driveOf(session, source, snapshot.id).choose({
    path,
    allowQuarantined,
    flag: flags.path,
  });
  const point = { snapshotId: snapshot.id, snapshotNum: await snapshotNumber() };
  const OneDriveRestoreConfig = { restoreFolderPath: '', ...itemsToRestore(chosen.entries, point) };
  return request('ONEDRIVE', { OneDriveRestoreConfig }, chosen.items, chosen.warnings);
}
