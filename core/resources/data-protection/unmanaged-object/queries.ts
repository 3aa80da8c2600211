import { mapLimited, present } from '#core/base/collections';
import {
  bool,
  defineEnum,
  named,
  num,
  pagedQuery,
  str,
  type InputOf,
  type NodeOf,
  type Session,
} from '#core/model';

export const unmanagedStatus = defineEnum('status', {
  RELIC: {},
  REPLICATED_RELIC: {},
  UNPROTECTED: {},
  REMOTE_UNPROTECTED: {},
  PROTECTED: {},
});

const objects = pagedQuery(
  'unmanagedObjects',
  { input: 'UnmanagedObjectsInput!' },
  {
    ...named,
    workloadId: str,
    objectType: str,
    unmanagedStatus: str,
    clusterUuid: str,
    cluster: named,
    physicalLocation: [{ name: str }],
    snapshotCount: num,
    localStorage: num,
    archiveStorage: num,
    retentionSlaDomainId: str,
    retentionSlaDomainRscManagedId: str,
    retentionSlaDomainName: str,
    pendingSla: named,
  },
);

const copy = { name: str, isSnapshotPresent: bool, expirationTime: str, isSnapshotOnLegalHold: bool };

export const snapshotsOfObject = pagedQuery(
  'snapshotsForUnmanagedObject',
  { input: 'QueryUnmanagedObjectSnapshotsV1Input!' },
  {
    id: str,
    date: str,
    snapshotType: str,
    isRetentionLockApplied: bool,
    snapshotRetentionInfo: { localInfo: copy, archivalInfos: [copy], replicationInfos: [copy] },
  },
);

const clusters = pagedQuery('clusterConnection', {}, named);

export type Unmanaged = NodeOf<typeof objects>;
export type KeptSnapshot = NodeOf<typeof snapshotsOfObject>;

type Search = Partial<Pick<InputOf<'UnmanagedObjectsInput'>, 'name' | 'objectId' | 'unmanagedStatuses'>>;

/** The API lists one cluster a call. */
export async function findUnmanaged(
  { api }: Session,
  search: Search,
  clusterIds?: string[],
): Promise<Unmanaged[]> {
  const ids = clusterIds ?? present((await api.all(clusters, {})).map(({ id }) => id));
  const input = {
    ...search,
    objectTypes: [],
    retentionSlaDomainIds: [],
    unmanagedStatuses: search.unmanagedStatuses ?? [],
  };
  return (
    await mapLimited(ids, 6, (clusterUuid) => api.all(objects, { input: { ...input, clusterUuid } }))
  ).flat();
}

export const unmanagedById = async (session: Session, objectId: string, clusterIds?: string[]) =>
  (await findUnmanaged(session, { objectId }, clusterIds)).find(({ id }) => id === objectId);

export const aboutObject = ({ id, clusterUuid }: Unmanaged) => ({
  input: { id: id ?? '', clusterUuid: clusterUuid ?? '' },
});

export const copiesOf = ({ snapshotRetentionInfo: info }: KeptSnapshot) =>
  present([info?.localInfo, ...(info?.archivalInfos ?? []), ...(info?.replicationInfos ?? [])]).filter(
    ({ isSnapshotPresent }) => isSnapshotPresent !== false,
  );

export const isHeld = (snapshot: KeptSnapshot) => copiesOf(snapshot).some((one) => one.isSnapshotOnLegalHold);
