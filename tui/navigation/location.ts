import { usageError } from '#core/base/errors';
import type { RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { View } from '#core/model/view';

/** A place in the UI, as plain data. */
export interface Location {
  /** A key of the screen registry. */
  screen: string;
  resource?: string;
  /** A view or an action of the resource. */
  verb?: string;
  filters?: RawInputs;
  /** Of a list, as `--sort` takes it. */
  sort?: string;
  /** What was typed after `/`. Where the console does the search, it is among `filters` too. */
  search?: string;
  id?: string;
  /** For the breadcrumbs, in the user's language. Defaults to what the screen says. */
  title?: string;
  /** The row as its list had it, to show while the whole is being read. */
  row?: unknown;
  /** For an action: the marked rows, in place of `row`. */
  rows?: readonly unknown[];
  /** For an action: the resource that declares `verb`, where that is not the one of the rows. */
  owner?: string;
  /** For an action: the view that the rows are of, where that is not `list`. */
  from?: string;
  /** For an action: by noun, what it is about where no row says so. */
  named?: Readonly<Record<string, string>>;
  /** For an action: it was asked for by its own key, so only what is open is asked. */
  isQuick?: boolean;
  /** For an action: what its form starts with. */
  inputs?: RawInputs;
  /** The resolved list that the row came from, where the declared one has no fields. */
  view?: View;
  /** The console's path for it, where it was reached by one. */
  path?: string;
}

export const HOME: Location = { screen: 'dashboard' };

/** A page, as against a form or a menu that stands over one. */
export const isPlace = ({ screen, resource }: Location) =>
  screen === 'dashboard' || screen === 'notice' || (resource !== undefined && screen !== 'action');

export function resourceAt(
  { resource: name }: Pick<Location, 'resource'>,
  resources: readonly Resource[],
): Resource {
  const resource = resources.find((known) => known.name === name);
  if (!resource) throw usageError(`There is no resource "${name}".`);
  return resource;
}

export function viewAt(location: Pick<Location, 'resource' | 'verb'>, resources: readonly Resource[]): View {
  const { verb = 'list' } = location;
  const view = resourceAt(location, resources).views[verb];
  if (!view) throw usageError(`There is no view "${location.resource} ${verb}".`);
  return view;
}
