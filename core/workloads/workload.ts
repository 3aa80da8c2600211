import { asSent, type InputOf } from '#core/console/api/operation';
import { nameKey, sameName } from '#core/base/choose';
import { mapLimited, present, uniqueBy } from '#core/base/collections';
import { isKind, RsctlError, withTrace } from '#core/base/errors';
import { MAX_PAGE_SIZE } from '#core/console/api/paging';
import { noun } from '#core/model/input';
import type { Session } from '#core/console/session';
import type { OwnValues } from './declaration/fields';
import { realSla, toWorkload, type Live, type Reported, type Workload } from './declaration/workload';
import { LIVE, liveWorkloads, NO_GHOST, NO_RELIC, reportedWorkloads, searchHierarchy } from './queries';
import { findWorkloadType, WORKLOAD_TYPES } from './registry';

export { realSla, toWorkload, type Workload };

export const WORKLOAD = noun<Workload>('workload');

/** By the hierarchy's type, since the reporting copy may name only its family. */
export const ownFieldsOf = ({ live, objectType }: Workload) =>
  findWorkloadType(live.objectType ?? objectType)?.fields;

/** The values that each type keeps in fields of its own. */
export const ownValuesOf = (workload: Workload): OwnValues =>
  ownFieldsOf(workload)?.read?.({ ...workload.live, ...workload.details }) ?? {};

export const isInHierarchy = (objectType: string | null | undefined) => {
  const type = findWorkloadType(objectType);
  return type !== undefined && !type.outsideHierarchy;
};

/** The hierarchy only adds to the reporting copy, so where it fails a view warns and goes on. A plan stops. */
export async function orWithoutHierarchy<T>(
  { api, notify }: Session,
  request: Promise<T>,
): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (api.isPlanning || !isKind(error, 'failed', 'forbidden', 'not-found')) throw error;
    notify({
      level: 'warning',
      message: `Some workload details may be missing or out of date. ${withTrace(error)}`,
    });
    return undefined;
  }
}

/** Adds what the hierarchy knows, with one request for all the rows. */
export async function withLiveDetails(session: Session, rows: Reported[]): Promise<Workload[]> {
  const fids = present(rows.map((row) => isInHierarchy(row.objectType) && row.fid));
  const found =
    fids.length > 0 && (await orWithoutHierarchy(session, session.api.send(liveWorkloads, { fids })));
  const byId = new Map(present(found || []).map((object) => [object.id, object]));
  const workloads = rows.map((row) => toWorkload(row, byId.get(row.fid)));
  const stale = workloads.find(({ id, state }) => state === 'active' && !byId.has(id) && fids.includes(id));
  if (stale && session.api.isPlanning) {
    throw new RsctlError(
      'failed',
      `The console's reports list "${stale.name}" (${stale.id}), but its inventory does not.`,
      {
        hint: 'The reports lag behind, so it may have been renamed or removed. Try again later.',
      },
    );
  }
  return workloads;
}

/** Those that the reporting copy has. */
export async function workloadsById(session: Session, ids: string[]): Promise<Workload[]> {
  const rows = await session.api.all(reportedWorkloads, { filter: { objectFid: ids } });
  const wanted = new Set(ids);
  const asked = rows.filter((row) => wanted.has(row.fid ?? ''));
  return withLiveDetails(session, asked);
}

/**
 * A workload that only the hierarchy has. Its row there does not say whether it is a relic. That is asked both ways,
 * so that neither an empty answer nor a filter that is ignored decides it.
 */
async function unreported(session: Session, live: Live): Promise<Workload> {
  const typeFilter = asSent(present([live.objectType]));
  const isAmong = async (...states: InputOf<'Filter'>[]) => {
    const filter = [{ field: 'NAME_EXACT_MATCH', texts: [live.name ?? ''] } as const, ...states];
    const found = await orWithoutHierarchy(session, session.api.all(searchHierarchy, { typeFilter, filter }));
    return found?.some(({ id }) => id === live.id);
  };
  const [isRelic, isLive] = await Promise.all([
    isAmong({ field: 'IS_RELIC', texts: ['true'] }),
    isAmong(...LIVE),
  ]);
  if (isLive) return toWorkload({}, live);
  if (isRelic) return toWorkload({ objectState: 'RELIC' }, live);
  // Archived, or the inactive one of a group.
  if (await isAmong(NO_RELIC)) return toWorkload({ objectState: 'ARCHIVED' }, live);
  if (session.api.isPlanning)
    throw new RsctlError('failed', `The console does not say whether "${live.name}" is a relic.`);
  return toWorkload({}, live);
}

export async function workloadById(session: Session, id: string): Promise<Workload | undefined> {
  const [reported] = await workloadsById(session, [id]);
  if (reported) return reported;
  // A workload that was added minutes ago is not in the reporting copy yet.
  const live = (await session.api.find(liveWorkloads, { fids: [id] }))?.find((object) => object.id === id);
  return live && findWorkloadType(live.objectType) ? unreported(session, live) : undefined;
}

const HIERARCHY_TYPES = WORKLOAD_TYPES.filter((type) => !type.outsideHierarchy).map(
  (type) => type.objectType,
);

/** Searches both sources: the reporting copy alone could miss a new namesake, and so make a name look unique. */
export async function workloadsNamed(
  session: Session,
  name: string,
  scope: { objectTypes?: string[]; clusterIds?: string[] },
): Promise<Workload[]> {
  const { objectTypes, clusterIds } = scope;
  const typeFilter = HIERARCHY_TYPES.filter((type) => !objectTypes || objectTypes.includes(type));
  const filter = present([
    { field: 'NAME_EXACT_MATCH', texts: [name] },
    NO_GHOST,
    clusterIds && { field: 'CLUSTER_ID', texts: clusterIds },
  ]);
  const [rows, objects = []] = await Promise.all([
    session.api.all(reportedWorkloads, {
      filter: {
        searchTerm: name,
        objectType: asSent(objectTypes),
        cluster: clusterIds && { id: clusterIds },
      },
    }),
    typeFilter.length > 0
      ? orWithoutHierarchy(
          session,
          session.api.all(searchHierarchy, { typeFilter: asSent(typeFilter), filter }),
        )
      : [],
  ]);
  const byId = new Map(objects.map((object) => [object.id, object]));
  const isNamesake = (row: Reported) => sameName(row.name ?? '', name);
  const unconfirmed = rows.filter((row) => isNamesake(row) && !byId.has(row.fid));
  const reportedIds = new Set(rows.map((row) => row.fid));
  return [
    ...(await withLiveDetails(session, unconfirmed)),
    ...rows.filter((row) => !unconfirmed.includes(row)).map((row) => toWorkload(row, byId.get(row.fid))),
    ...(await mapLimited(
      objects.filter(({ id }) => !reportedIds.has(id)),
      4,
      (live) => unreported(session, live),
    )),
  ];
}

/** Those that only the reporting copy has, unless they are more pages than there are names to ask for. */
async function outsideHierarchy({ api }: Session, names: number): Promise<Reported[] | undefined> {
  const rows: Reported[] = [];
  const filter = { excludedObjectTypes: asSent(HIERARCHY_TYPES) };
  for await (const page of api
    .with({ pageSize: undefined, readAhead: false })
    .pages(reportedWorkloads, { filter })) {
    if ((page.total ?? 0) > names * MAX_PAGE_SIZE) return undefined;
    rows.push(...page.rows);
  }
  return rows;
}

/** `workloadsNamed` for many names. The hierarchy takes a list of them, and the reporting copy does not. */
export async function workloadsBearing(
  session: Session,
  batches: string[][],
): Promise<Workload[] | undefined> {
  const { api } = session;
  const names = new Set(batches.flat().map(nameKey));
  const found = mapLimited(batches, 2, async (texts) => {
    const filter = [{ field: 'NAME_EXACT_MATCH', texts }, NO_GHOST] as const;
    const objects = await api.all(searchHierarchy, { typeFilter: asSent(HIERARCHY_TYPES), filter });
    const objectFid = present(objects.map(({ id }) => id));
    const rows = objectFid.length > 0 ? await api.all(reportedWorkloads, { filter: { objectFid } }) : [];
    const reported = new Map(rows.map((row) => [row.fid, row]));
    return mapLimited(objects, 4, async (live) => {
      const row = reported.get(live.id);
      return row ? toWorkload(row, live) : unreported(session, live);
    });
  });
  const [inside, outside] =
    (await orWithoutHierarchy(session, Promise.all([found, outsideHierarchy(session, names.size)]))) ?? [];
  if (!inside || !outside) return undefined;
  const others = outside.filter(({ name }) => names.has(nameKey(name ?? ''))).map((row) => toWorkload(row));
  return uniqueBy([...inside.flat(), ...others], ({ id }) => id);
}
