import { readList, readSummary } from '#core/engine/read/listing';
import { itemOf, lookup } from '#core/engine/read/lookup';
import { RsctlError } from '#core/base/errors';
import type { Resource } from '#core/model/resource';
import type { ViewBase } from '#core/model/view';
import type { Session } from '#core/console/session';
import { resourceAt, viewAt, type Location } from '#tui/navigation/location';

export const isOwnRow = ({ verb = 'list' }: Location) => verb === 'list';

/** The declaration that the row at a location is shown by. */
export const rowViewAt = (location: Location, resources: readonly Resource[]): ViewBase =>
  (isOwnRow(location) && resourceAt(location, resources).rows) ||
  (location.view ?? viewAt(location, resources));

/** The row or summary at a location, afresh and in full. A row without an id cannot be read again. */
export async function readRow(session: Session, resource: Resource, location: Location): Promise<unknown> {
  const { id, row, verb = 'list', filters } = location;
  const view = location.view ?? resource.views[verb];
  if (view?.kind === 'summary') return readSummary(session, view, filters);
  if (!id) return row;
  if (row === undefined) return (await lookup(session, resource, id, { detailed: true })).row;
  if (isOwnRow(location) && resource.get) {
    const found = await resource.get(session, id);
    if (found !== undefined) return found;
  } else if (view) {
    for await (const page of readList(session, view, { filters })) {
      const found = page.rows.find((other) => itemOf(view, other).id === id);
      if (found !== undefined) return found;
    }
  }
  throw new RsctlError('not-found', session.display.t('The console no longer has this.'));
}
