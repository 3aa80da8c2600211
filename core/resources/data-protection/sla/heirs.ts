import { groupBy, mapLimited, present, uniqueBy } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import { formatCount } from '#core/format/units';
import { bool, named, pagedQuery, query, str, type NodeOf, type Session } from '#core/model';
import { NO_GHOST } from '#core/workloads/queries';
import { findWorkloadType } from '#core/workloads/registry';
import { realSla } from '#core/workloads/workload';
import { nodeById, type HierarchyNode } from '../hierarchy/browse';
import { relicFlags } from '../hierarchy/queries';
import type { Protectable } from './containers';
import type { WholeSla } from './read';
import { describePeriod, longestRetentionOf, minutesOf, snapshotSchedule } from './schedule';
import { protectionWarnings } from './warnings';

const descendant = {
  id: str,
  objectType: str,
  slaAssignment: str,
  effectiveSlaDomain: named,
  effectiveSlaSourceObject: { fid: str },
  '... on CdmHierarchyObject': { isReplica: bool },
};
const withRelicFlags: typeof descendant = { ...descendant, ...relicFlags };

const descendants = pagedQuery('inventoryRoot', { filter: '[Filter!]' }, withRelicFlags, {
  inside: { field: 'descendantConnection', arguments: ['filter'] },
});
const kept = { snapshotSchedule, isRetentionLockedSla: bool };
const keeping = query(
  'slaDomain',
  { id: 'UUID!' },
  { ...named, '... on GlobalSlaReply': kept, '... on ClusterSlaDomain': kept },
);

type Heir = NodeOf<typeof descendants> & { isRelic?: boolean | null };

/** What a change to a container means for the workloads below it. */
export interface Inheritance {
  facts: Record<string, string | undefined>;
  warnings: string[];
}

const workloads = (some: unknown[]) =>
  `${formatCount(some.length)} ${some.length === 1 ? 'workload' : 'workloads'}`;
const sourceOf = (heir: Heir) =>
  (heir.slaAssignment === 'Derived' && heir.effectiveSlaSourceObject?.fid) || undefined;
const pathOf = ({ logicalPath, physicalPath }: HierarchyNode) =>
  present([...(logicalPath ?? []), ...(physicalPath ?? [])]);

/** One pass over all that is below it, a thousand to a request. */
async function readBelow({ api }: Session, container: HierarchyNode) {
  const filter = [{ field: 'ANCESTOR_ID', texts: [container.id ?? ''] }, NO_GHOST] as const;
  const all: Heir[] = (await api.all(descendants, { filter })).filter(({ id }) => id !== container.id);
  const held = all.filter(({ objectType }) => findWorkloadType(objectType));
  if (all.length === 0 && container.numWorkloadDescendants) {
    const count = countOf(container.numWorkloadDescendants, 'workload');
    throw new RsctlError('failed', `The console counts ${count} in ${container.name}, but lists none.`);
  }
  return {
    ids: new Set(all.map(({ id }) => id)),
    live: held.filter((one) => !one.isRelic && !one.isReplica),
  };
}

/** One read for each SLA domain that they have now. */
async function retentionWarnings({ api }: Session, heirs: Heir[], nextId: string | null | undefined) {
  const groups = groupBy(heirs, (heir) => realSla(heir.effectiveSlaDomain)?.id);
  const next = nextId ? await api.send(keeping, { id: nextId }) : undefined;
  const is = longestRetentionOf(next?.snapshotSchedule);
  const warnings = await mapLimited([...groups], 4, async ([id, some]) => {
    if (!id || id === nextId) return [];
    const now = await api.send(keeping, { id });
    const was = longestRetentionOf(now?.snapshotSchedule);
    const whom = `${workloads(some)} now under ${now?.name}`;
    return present([
      !nextId && `Backups end for ${whom}.`,
      minutesOf(is) < minutesOf(was) &&
        `It keeps snapshots for ${describePeriod(is)}, not ${describePeriod(was)}, for ${whom}.`,
      now?.isRetentionLockedSla === true &&
        `A retention lock holds ${whom}, so the console may refuse this or hold it for approval.`,
    ]);
  });
  return warnings.flat();
}

function coverageWarnings(target: Protectable, heirs: Heir[], sla: WholeSla) {
  const uncovered = heirs.filter(({ objectType }) => {
    const slaType = findWorkloadType(objectType)?.slaType;
    return slaType && sla.objectTypes?.length && !sla.objectTypes.includes(slaType);
  });
  const types = [...new Set(uncovered.map(({ objectType }) => findWorkloadType(objectType)?.label))].join(
    ', ',
  );
  if (uncovered.length > 0 && uncovered.length === heirs.length)
    throw usageError(
      `${target.name}: ${sla.name} does not cover what it holds (${types}).`,
      'Choose another.',
    );
  const ofTypes = uniqueBy(heirs, ({ objectType }) => objectType).flatMap(({ objectType }) =>
    protectionWarnings(sla, { ...target, objectType: objectType ?? undefined }),
  );
  return present([
    uncovered.length > 0 && `It does not cover ${workloads(uncovered)} (${types}).`,
    heirs.some(({ objectType }) => objectType === 'Mssql') &&
      !!sla.objectSpecificConfigs?.mssqlConfig?.frequency?.duration &&
      'SQL Server databases that have log backup settings of their own keep them.',
    ...new Set(ofTypes),
  ]);
}

/** Undefined for a workload. */
export async function inheritanceOf(
  session: Session,
  target: Protectable,
  next: WholeSla | 'cleared' | 'unprotected',
): Promise<Inheritance | undefined> {
  const { container } = target;
  if (!container) return undefined;
  const { ids, live } = await readBelow(session, container);
  const fates = groupBy(live, (one) => {
    if (one.slaAssignment === 'Direct') return 'own';
    const source = sourceOf(one);
    if (source && source !== target.id && (ids.has(source) || next === 'cleared')) return 'other';
    return next === 'cleared' && !source ? 'other' : 'heir';
  });
  const [heirs = [], own = [], others = []] = (['heir', 'own', 'other'] as const).map((fate) =>
    fates.get(fate),
  );
  const line = [undefined, target.id, ...pathOf(container).map(({ fid }) => fid)];
  const contested = heirs.filter((heir) => !line.includes(sourceOf(heir)));
  const parentId = next === 'cleared' && pathOf(container)[0]?.fid;
  const parent = parentId ? await nodeById(session, parentId) : undefined;
  if (parentId && !parent)
    throw new RsctlError('failed', `The console does not say what is above ${target.name}.`);
  const sla = typeof next === 'string' ? realSla(parent?.effectiveSlaDomain) : next;
  const ownSlas = [...groupBy(own, (one) => realSla(one.effectiveSlaDomain)?.name ?? 'do not protect')]
    .map(([name, some]) => `${name}: ${formatCount(some.length)}`)
    .join(', ');
  return {
    facts: {
      'Inherit the change': workloads(heirs),
      'Keep their own SLA': own.length > 0 ? `${workloads(own)} (${ownSlas})` : workloads(own),
      'Follow another object': others.length > 0 ? workloads(others) : undefined,
    },
    warnings: present([
      `${target.name} is not a workload. The change reaches ${workloads(heirs)} in it, and those that come later.`,
      ...(await retentionWarnings(session, heirs, sla?.id)),
      contested.length > 0 &&
        `Another object, such as a tag or a folder, also passes an SLA domain to ${workloads(contested)}. The console decides which wins.`,
      ...(typeof next === 'string' ? [] : coverageWarnings(target, heirs, next)),
    ]),
  };
}
