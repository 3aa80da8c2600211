import { ambiguousError, notFoundError } from '#core/base/choose';
import { present } from '#core/base/collections';
import { isKind, usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { foldSpelling } from '#core/base/text';
import { loadResource } from '#core/catalog/resources';
import { lookup } from '#core/engine/read/lookup';
import type { Session } from '#core/model';
import { EVERYTHING, type Permission } from './read';

export const objectInput = {
  type: 'text',
  many: true,
  help: 'Grant only on this inventory object or root, cluster, SLA domain or archival location, by name or id',
} as const;

const NOUNS = ['hierarchy', 'cluster', 'sla', 'archival-location'] as const;

/** Roots that are not in the inventory. */
const ROOTS = [EVERYTHING, 'CLUSTER_ROOT'];

async function findObject(session: Session, given: string, held: string[]) {
  const text = given.trim();
  const known = [...ROOTS, ...held].find((id) => foldSpelling(id) === foldSpelling(text));
  if (known) return { id: known, name: known === EVERYTHING ? 'everything' : known };
  const found = [];
  for (const noun of NOUNS) {
    try {
      const { id, name, row } = await lookup(session, await loadResource(noun), text, { forChange: true });
      // A root's id is our word for it, and a permission takes the console's.
      const { root } = row as { root?: string };
      if (root) return { id: root, name: `all of ${name}` };
      if (isUuid(text)) return { id, name };
      found.push({ name, kind: noun, id });
    } catch (error) {
      const isOtherPage = URL.canParse(text) && isKind(error, 'usage');
      if (!isKind(error, 'not-found') && !isOtherPage) throw error;
    }
  }
  const [first, rival] = found;
  if (rival) throw ambiguousError(text, found, { flag: '--object' });
  if (first) return first;
  const what = 'inventory object or root, cluster, SLA domain or archival location';
  throw notFoundError(what, text, 'Look for it with: rsctl search list TEXT', '--object');
}

/** What `--grant` is on. An id that the role holds already is taken as it is. */
export async function scopeOfGrant(
  session: Session,
  { grant, object }: { grant?: string[]; object?: string[] },
  held: readonly Permission[] = [],
): Promise<{ ids?: string[]; on?: string; warnings: string[] }> {
  if (object && !grant) throw usageError('--object goes with --grant.');
  if (!grant) return { warnings: [] };
  if (!object)
    return {
      on: 'everything',
      warnings: ['Without --object, this grants the operations on everything in the account.'],
    };
  const heldIds = held
    .flatMap((one) => present(one.objectsForHierarchyTypes))
    .flatMap((scope) => present(scope.objectIds));
  const objects = await Promise.all(object.map((text) => findObject(session, text, heldIds)));
  return { ids: objects.map(({ id }) => id), on: objects.map(({ name }) => name).join(', '), warnings: [] };
}
