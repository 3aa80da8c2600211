import { mapLimited } from '#core/base/collections';
import { loadResource } from '#core/catalog/resources';
import { allRows } from '#core/console/api/paging';
import { readList } from '#core/engine/read/listing';
import type { Session } from '#core/model';
import type { RawInputs } from '#core/model/input';
import { listOf } from '#core/model/resource';
import { findWorkloadType, WORKLOAD_TYPES } from '#core/workloads/registry';
import type { Workload } from '#core/workloads/workload';
import { lastDrills, type LastDrill } from './record';

export interface Candidate {
  workload: Workload;
  canBeDrilled: boolean;
  last?: LastDrill;
}

/** A drill must be able to remove what it mounts. */
export async function canDrill(objectType: string | null | undefined): Promise<boolean> {
  const recovery = findWorkloadType(objectType)?.recovery;
  return Boolean(recovery?.options.mount && (await recovery.load()).liveMounts);
}

/** The live, protected workloads that fit the filters, the longest untested first. */
export async function candidates(session: Session, filters: RawInputs): Promise<Candidate[]> {
  const view = listOf(await loadResource('workload'));
  const query = { filters: { ...filters, state: 'active', protection: 'protected' }, fields: ['id', 'name'] };
  const [rows, drills] = await Promise.all([
    view ? allRows(readList(session, view, query)) : [],
    lastDrills(session),
  ]);
  const types = await mapLimited(WORKLOAD_TYPES, 1, async (type) =>
    (await canDrill(type.objectType)) ? [type] : [],
  );
  const drillable = new Set<unknown>(types.flat());
  return (rows as Workload[])
    .map((workload) => ({
      workload,
      canBeDrilled: drillable.has(findWorkloadType(workload.objectType)),
      last: drills[workload.id],
    }))
    .sort((a, b) => (a.last?.triedAt ?? 0) - (b.last?.triedAt ?? 0));
}
