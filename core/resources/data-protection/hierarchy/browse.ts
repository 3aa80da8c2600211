import type { InputOf } from '#core/console/api/operation';
import { mapPages, type Page } from '#core/console/api/paging';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { formatCount } from '#core/format/units';
import { noun } from '#core/model/input';
import type { Session } from '#core/console/session';
import { NO_GHOST } from '#core/workloads/queries';
import { orWithoutHierarchy } from '#core/workloads/workload';
import {
  allObjectIds,
  allObjects,
  CHILD_CONNECTIONS,
  objectIdsOfRoot,
  objectsById,
  topLevelObjects,
  type HierarchyObject,
} from './queries';
import { hierarchyRoot } from './roots';

type Root = InputOf<'InventorySubHierarchyRootEnum'>;

/** A root, or anything below one. */
export type HierarchyNode = HierarchyObject & { root?: Root; location?: string | null };

export const HIERARCHY = noun<HierarchyNode>('hierarchy');

const MOST_DESCENDANTS = 10_000;

/** The root of all physical hosts is deprecated, so its three parts are read. */
const partsOf = (root: Root): Root[] =>
  root === 'PHYSICAL_HOST_ROOT' ? ['LINUX_HOST_ROOT', 'WINDOWS_HOST_ROOT', 'NAS_HOST_ROOT'] : [root];

export function rootNode(root: Root): HierarchyNode {
  const { word, label } = hierarchyRoot.describe(root);
  return { id: word, name: label, objectType: 'Root', root };
}

export async function nodeById({ api }: Session, id: string): Promise<HierarchyNode | undefined> {
  const root = hierarchyRoot.find(id);
  if (root) return rootNode(root);
  return present(await api.find(objectsById, { fids: [id] })).find((object) => object.id === id);
}

export const nodesNamed = ({ api }: Session, name: string): Promise<HierarchyNode[]> =>
  api.all(allObjects, { filter: [{ field: 'NAME_EXACT_MATCH', texts: [name] }, NO_GHOST] });

/** One list after another, each object once. */
export async function* inTurn(
  sources: AsyncIterable<Page<HierarchyNode>>[],
): AsyncGenerator<Page<HierarchyNode>> {
  const seen = new Set<string>();
  for (const source of sources) {
    for await (const { rows, last } of source) {
      const fresh = rows.filter(({ id }) => !id || (!seen.has(id) && seen.add(id)));
      yield { rows: fresh, last: last && source === sources.at(-1) };
    }
  }
}

async function inFull(session: Session, rows: HierarchyNode[]): Promise<HierarchyNode[]> {
  const fids = present(rows.map((row) => row.id));
  const found =
    fids.length > 0 && (await orWithoutHierarchy(session, session.api.send(objectsById, { fids })));
  const byId = new Map(present(found || []).map((object) => [object.id, object]));
  return rows.map((row) => byId.get(row.id) ?? row);
}

const below = (id: string) => ({ filter: [{ field: 'ANCESTOR_ID', texts: [id] }, NO_GHOST] }) as const;

/** A type with no connection for its children, such as a cloud account, gives all that is below it. */
export function childrenOf(session: Session, parent: HierarchyNode): AsyncIterable<Page<HierarchyNode>> {
  const { api } = session;
  if (parent.root)
    return inTurn(partsOf(parent.root).map((rootEnum) => api.pages(topLevelObjects, { rootEnum })));
  const fid = parent.id ?? '';
  const connections = CHILD_CONNECTIONS.filter(({ types }) => types.includes(parent.__typename ?? ''));
  if (connections.length === 0)
    return mapPages(api.pages(allObjects, below(fid)), (rows) => rows.filter((row) => row.id !== fid));
  const pages = inTurn(connections.map(({ operation }) => api.pages(operation, { fid })));
  return mapPages(pages, (rows) => inFull(session, rows));
}

/** The ids of an object and of all that is below it. */
export async function idsWithin({ api }: Session, { id, name, root }: HierarchyNode): Promise<string[]> {
  const ids = root ? [] : present([id]);
  const whole = api.with({ pageSize: undefined, complete: true });
  const pages = root
    ? inTurn(partsOf(root).map((rootEnum) => whole.pages(objectIdsOfRoot, { rootEnum })))
    : whole.pages(allObjectIds, below(id ?? ''));
  for await (const { rows, total = 0 } of pages) {
    ids.push(...present(rows.map((row) => row.id)));
    if (Math.max(total, ids.length) > MOST_DESCENDANTS) {
      throw usageError(
        `${name} holds more than ${formatCount(MOST_DESCENDANTS)} objects, which is too many to filter by.`,
        'Choose something further down, or use --type or --cluster.',
      );
    }
  }
  return ids;
}
