import { groupBy, mapLimited, present } from '#core/base/collections';
import { query, str, type Session } from '#core/model';
import { snapshotsByIds, type Snapshot } from '#core/workloads/snapshots/queries';
import type { Workload } from '#core/workloads/workload';

export type Quarantined = Snapshot & { files?: string[] };

const quarantinedDetails = query('allQuarantinedDetailsForWorkload', { workloadId: 'String!' }, [
  { snapshotId: str, filesDetails: [{ fileName: str }] },
]);

/** The paths, by snapshot id. */
export async function quarantinedFiles({ api }: Session, workloadId: string): Promise<Map<string, string[]>> {
  const specs = present(await api.send(quarantinedDetails, { workloadId }));
  return new Map(
    [...groupBy(specs, (spec) => spec.snapshotId ?? '')].map(([id, own]) => [
      id,
      present(own.flatMap((spec) => present(spec.filesDetails).map((file) => file.fileName))),
    ]),
  );
}

async function quarantinedOf(session: Session, workload: Workload): Promise<Quarantined[]> {
  const held = await quarantinedFiles(session, workload.id);
  if (held.size === 0) return [];
  const variables = { snapshotFids: [...held.keys()], shouldShowSnapshotRetentionInfo: false };
  const snapshots = present(await session.api.find(snapshotsByIds, variables));
  return [...held].map(([id, files]) => ({ id, ...snapshots.find((s) => s.id === id), workload, files }));
}

export const listQuarantined = async (session: Session, workloads: Workload[]) =>
  (await mapLimited(workloads, 4, (workload) => quarantinedOf(session, workload))).flat();
