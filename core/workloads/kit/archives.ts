import type { Archive, SnapshotCopies } from '../declaration/files';

/** The archive to read from, for a snapshot that its cluster no longer holds. */
export function archiveOf({ clusterRetention }: SnapshotCopies): Archive | undefined {
  const { localInfo, archivalInfos } = clusterRetention ?? {};
  if (localInfo && localInfo.isSnapshotPresent !== false) return undefined;
  const copy = archivalInfos?.find((info) => info.locationId && info.isSnapshotPresent !== false);
  return copy?.locationId ? { id: copy.locationId, name: copy.name ?? copy.locationId } : undefined;
}
