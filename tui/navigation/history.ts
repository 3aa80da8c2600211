import { changeHistory, historyItemOf, retitled, visited, type Move } from '#core/navigation/history';
import type { Session } from '#core/console/session';
import type { Resource } from '#core/model/resource';
import { resolveRoute } from '#core/navigation/resolve';
import { ROUTES } from '#core/navigation/routes';
import type { Location } from './location';
import type { Navigator } from './navigator';

interface Watched {
  session: Session;
  resources: readonly Resource[];
  navigator: Navigator;
  names: ReadonlyMap<string, string>;
  complain: (error: unknown) => void;
}

/** Undefined for what is no page of the console, such as help or a form. */
export function pathOf(
  { screen, path, resource: noun, verb = 'list', row }: Location,
  { resources }: Pick<Watched, 'resources'>,
) {
  if (path) return path;
  if (screen === 'dashboard') return 'dashboard';
  const resource = resources.find(({ name }) => name === noun);
  if (screen === 'detail')
    return verb === 'list' && row !== undefined ? resource?.rowRoute?.(row) : undefined;
  if (screen !== 'view') return undefined;
  if (verb === 'list') return resource?.route;
  return ROUTES.find(({ command, path }) => command?.line === `${noun} ${verb}` && !/[:{]/.test(path))?.path;
}

/** Writes the pages that the UI shows into the profile's history, in order and in the background. Returns a way to wait for that. */
export function keepHistory(app: Watched): () => Promise<void> {
  const { session, navigator, names } = app;
  let saving = Promise.resolve();
  let hasFailed = false;
  let shown: { pathname: string; id?: string } | undefined;

  const save = (change: Parameters<typeof changeHistory>[1]) => {
    saving = saving
      .then(() => (hasFailed ? undefined : changeHistory(session, change)))
      .catch((error: unknown) => {
        hasFailed = true;
        app.complain(error);
      });
  };
  // A page that was opened by id has a name only once it is read.
  const leave = () => {
    const { pathname = '', id = '' } = shown ?? {};
    const name = names.get(id);
    if (name && name !== id) save((history) => retitled(history, pathname, name));
    shown = undefined;
  };
  const arrive = (move: Move) => {
    // A form is not in the history, so what replaces it must not drop the page before it.
    const how = shown ? move : 'push';
    leave();
    const { current } = navigator;
    const path = pathOf(current, app);
    const found = path === undefined ? undefined : resolveRoute(path);
    if (!found) return;
    const item = historyItemOf({ ...found, title: (current.id && current.title) || found.title });
    shown = { pathname: found.pathname, id: current.id };
    save((history) => visited(history, item, how));
  };

  navigator.onMove = arrive;
  arrive('push');
  session.onClose(() => {
    leave();
    return saving;
  });
  return () => saving;
}
