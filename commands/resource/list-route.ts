import { resolveInputs } from '#core/engine/read/inputs';
import { loadResource } from '#core/catalog/resources';
import type { Item, RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/console/session';

/** A list that belongs to one object, such as a workload's snapshots, is a tab of that object's page. */
export async function listRoute(session: Session, resource: Resource, view: ListView, filters: RawInputs) {
  const filtered = await (await import('./filtered-page')).filteredPage(session, resource, view, filters);
  if (filtered) return filtered;
  const [key, input] = Object.entries(view.filters).find(([, { positional }]) => positional) ?? [];
  if (!key || input?.type !== 'reference' || input.many || !filters[key]) return resource.route;
  const owner = (await resolveInputs(session, view.filters, filters))[key] as Item;
  const page = (await loadResource(input.to)).rowRoute?.(owner.row);
  const tab = page?.replace(/\/overview$/, `/${resource.aliases[0]}`);
  const { resolveRoute } = await import('#core/navigation/resolve');
  if (input.to === resource.name) return page ?? resource.route;
  const found = tab === page ? undefined : resolveRoute(tab ?? '');
  if (!tab || !found) return resource.route ?? page;
  // A page that is known to exist beats a guess at its tab.
  return found.route.isInferred && !resolveRoute(page ?? '')?.route.isInferred ? page : tab;
}
