import { chooseOne } from '#core/base/choose';
import { iso, SECOND } from '#core/base/clock';
import { present, uniqueBy } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { pagedQuery } from '#core/console/api/operation';
import { num, str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import type { ChosenSnapshot } from '../../declaration/recovery';

export const directoryObjects = pagedQuery(
  'activeDirectorySearchSnapshots',
  {
    id: 'String!',
    name: 'String!',
    activeDirectoryObjectType: 'ActiveDirectoryObjectType',
    snapshotAfterDate: 'DateTime',
    snapshotBeforeDate: 'DateTime',
  },
  { dnt: num, name: str, objectType: str, versions: [{ dn: str, snapshot: { id: str, date: str } }] },
);

/** The console searches by name, which is the first part of a distinguished name. */
const nameIn = (text: string) =>
  /^(?:CN|OU|DC)=((?:\\.|[^,\\])+),/i.exec(text)?.[1]?.replace(/\\(.)/g, '$1') ?? text;

/** The objects of one snapshot that have these names or distinguished names. */
export async function objectsNamed(
  { api }: Session,
  controllerId: string,
  snapshot: ChosenSnapshot,
  texts: readonly string[],
) {
  const time = Date.parse(snapshot.date);
  const chosen = [];
  for (const text of texts.map((one) => one.trim())) {
    if (text === '') throw usageError('An --item is empty.');
    const rows = await api.all(directoryObjects, {
      id: controllerId,
      name: nameIn(text),
      snapshotAfterDate: iso(time - SECOND),
      snapshotBeforeDate: iso(time + SECOND),
    });
    const held = rows.flatMap(({ dnt, name, objectType, versions }) => {
      const id = present(versions).find((version) => version.snapshot?.id === snapshot.id)?.dn;
      return id && dnt != null ? [{ id, name, dnt, objectType }] : [];
    });
    chosen.push(chooseOne('object in this snapshot', text, held, { flag: '--item' }));
  }
  return uniqueBy(chosen, ({ dnt }) => dnt);
}
