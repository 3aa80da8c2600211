import { isKind } from '#core/base/errors';
import { lookup } from '#core/engine/read/lookup';
import type { App } from '#tui/app/app';
import { tracked } from '#tui/kit/data/activity';
import { withSearch } from '#tui/list/search';
import { nounLocation } from '#tui/navigation/destination';
import { resourceAt, viewAt, type Location } from '#tui/navigation/location';
import { search } from './commands';

/** Whose names open as they stand, in order. Search finds the rest. */
const NOUNS = ['workload', 'cluster', 'sla'];

/** A noun and more words, as in `workloads billing` or `snapshots app-01`. */
export function narrowedLocation(text: string, { resources }: App): Location | undefined {
  const [, word = '', rest = ''] = /^(\S+)\s+(.+)$/s.exec(text) ?? [];
  const location = nounLocation(word, resources);
  if (location?.screen !== 'view') return undefined;
  const { name, views, actions } = resourceAt(location, resources);
  // `runbook run` asks for its form, and not for a file of that name.
  if (word === name && Object.hasOwn(actions, rest) && actions[rest]?.targets === 'none')
    return { screen: 'action', resource: name, verb: rest };
  // After the singular, the start of a verb is on its way to that verb.
  const isVerb = (verb: string) => (word === name ? verb.startsWith(rest) : verb === rest.toLowerCase());
  if (Object.keys(views).some(isVerb)) return undefined;
  const view = viewAt(location, resources);
  const [key] = Object.entries(view.filters).find(([, input]) => input.positional) ?? [];
  if (key) return { ...location, filters: { [key]: rest } };
  if (view.kind !== 'list') return undefined;
  return { ...location, search: rest, filters: withSearch(view, undefined, rest) };
}

async function onlyOneNamed({ session, resources }: App, text: string): Promise<Location | undefined> {
  for (const resource of NOUNS) {
    try {
      const { id, name, row } = await lookup(session, resourceAt({ resource }, resources), text);
      return { screen: 'detail', resource, id, row, title: name };
    } catch (error) {
      // Of several, the user chooses in the search, which also shows whatever else went wrong.
      if (!isKind(error, 'not-found')) return undefined;
    }
  }
  return undefined;
}

/** Shows the search for a name, and then the object itself if only one bears it. */
export function openByName(app: App, text: string): void {
  const { navigator, session, keys } = app;
  search(app, text);
  const searching = navigator.current;
  const opening = onlyOneNamed(app, text).then((found) => {
    if (found && navigator.current === searching) navigator.replace(found);
  });
  keys.holdFor(tracked(session, opening));
}
