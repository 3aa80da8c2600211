import type { Page } from '#core/console/api/paging';
import { mapLimited, present } from '#core/base/collections';
import { isKind, RsctlError, withTrace } from '#core/base/errors';
import { named, pagedQuery, str, type Data, type Session } from '#core/model';
import { toWorkload, type Workload } from '#core/workloads/workload';
import {
  snapshotOwnerOf,
  snapshotsByIds,
  workloadOfSnapshot,
  type Snapshot,
} from '#core/workloads/snapshots/queries';

export type Hold = Snapshot & { heldAt?: string | null };

/** A cluster. Cloud-native holds are asked for with none. */
type Place = Data<typeof named>;

const AT_ONCE = 4;
const IDS_AT_ONCE = 100;
const CLOUD: Place = { name: 'cloud workloads' };

const clusters = pagedQuery('clusterConnection', {}, named);

const heldWorkloads = pagedQuery(
  'snappablesWithLegalHoldSnapshotsSummary',
  { input: 'SnappablesWithLegalHoldSnapshotsInput!' },
  named,
);

const heldSnapshots = pagedQuery(
  'legalHoldSnapshotsForSnappable',
  { input: 'LegalHoldSnapshotsForSnappableInput!' },
  { id: str, snapshotTime: str, legalHoldTime: str },
);

async function holdsOf(session: Session, place: Place, owner: Place, known?: Workload): Promise<Hold[]> {
  const { api } = session;
  const held = await api.all(heldSnapshots, {
    input: { clusterUuid: place.id, snappableId: owner.id, filterParams: [] },
  });
  const snapshots: Snapshot[] = [];
  for (let start = 0; start < held.length; start += IDS_AT_ONCE) {
    const snapshotFids = present(held.slice(start, start + IDS_AT_ONCE).map(({ id }) => id));
    snapshots.push(
      ...present(await api.find(snapshotsByIds, { snapshotFids, shouldShowSnapshotRetentionInfo: true })),
    );
  }
  const byId = new Map(snapshots.map((snapshot) => [snapshot.id, snapshot]));
  const workload =
    known ??
    (snapshots[0] && (await workloadOfSnapshot(session, snapshots[0]))) ??
    toWorkload({ fid: owner.id, name: owner.name });
  return held.map(({ id, snapshotTime, legalHoldTime }) => ({
    id,
    date: snapshotTime,
    cluster: place.id ? place : undefined,
    legalHoldInfo: {},
    ...byId.get(id),
    workload,
    heldAt: legalHoldTime,
  }));
}

async function holdsAt(session: Session, place: Place, workload?: Workload): Promise<Hold[]> {
  const owners = await session.api.all(heldWorkloads, { input: { clusterUuid: place.id, filterParams: [] } });
  const ids = workload && [workload.id, await snapshotOwnerOf(session, workload)];
  const wanted = owners.filter(({ id }) => !ids || ids.includes(id ?? ''));
  return (await mapLimited(wanted, AT_ONCE, (owner) => holdsOf(session, place, owner, workload))).flat();
}

/** Each cluster keeps its own holds. One that cannot be asked makes the list incomplete, and hides no others. */
export async function* listHolds(
  session: Session,
  { workload, only }: { workload?: Workload; only?: Place[] },
): AsyncGenerator<Page<Hold>> {
  const places = workload
    ? [workload.cluster ?? CLOUD]
    : (only ?? [...(await session.api.all(clusters, {})), CLOUD]);
  const failures: { place: Place; error: RsctlError }[] = [];
  const found = await mapLimited(places, AT_ONCE, (place) =>
    holdsAt(session, place, workload).catch((error: unknown) => {
      if (!isKind(error, 'failed', 'not-found', 'forbidden')) throw error;
      failures.push({ place, error });
      return [];
    }),
  );
  const [first] = failures;
  if (first && failures.length === places.length) throw first.error;
  const rows = found.flat();
  yield { rows, total: first ? undefined : rows.length, last: !first };
  if (!first) return;
  throw new RsctlError('partial', 'Some legal holds could not be read.', {
    details: failures.map(({ place, error }) => `${place.name}: ${withTrace(error)}`),
  });
}
