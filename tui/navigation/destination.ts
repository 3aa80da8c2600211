import { isKind, usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import type { Inputs, RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import { commandLineOf, invocationOf, type Invocation } from '#core/navigation/equivalent';
import { assertOnConsole, fillRoute, resolveRoute, routeNamed } from '#core/navigation/resolve';
import type { Session } from '#core/console/session';
import { HOME, type Location } from './location';
import { withoutScreen } from './notice';

export function nounLocation(text: string, resources: readonly Resource[]): Location | undefined {
  const [word = '', given, ...rest] = text.trim().toLowerCase().split(/\s+/);
  const resource =
    resources.find(({ name }) => name === word) ?? resources.find(({ aliases }) => aliases.includes(word));
  const verbs = Object.keys(resource?.views ?? {});
  if (!resource || rest.length > 0 || (given !== undefined && !verbs.includes(given))) return undefined;
  const verb = given ?? verbs[0];
  if (verb) return { screen: 'view', resource: resource.name, verb };
  return { screen: resource.rows ? 'detail' : 'action', resource: resource.name };
}

/** What to type after `:` for a view. */
export function wordsFor({ resource: noun, verb = 'list' }: Location, resources: readonly Resource[]) {
  const first = Object.keys(resources.find(({ name }) => name === noun)?.views ?? {})[0];
  return verb === first ? noun : `${noun} ${verb}`;
}

function inputsOf(inputs: Inputs, { flags }: Invocation, positional?: string): RawInputs {
  const first = Object.values(inputs).find((input) => input.positional);
  const given = Object.entries(inputs).flatMap(([key, input]) => {
    const value = input === first ? positional : flags[kebabCase(key)];
    if (value === undefined) return [];
    return [[key, input.many ? String(value).split(',') : value] as const];
  });
  return Object.fromEntries(given);
}

/** The screen that shows what a command prints, or an action's form. Only its review can send anything. */
function commandLocation(invocation: Invocation, resources: readonly Resource[]): Location | undefined {
  const { noun, verb = 'list', target } = invocation;
  if (verb === 'get' && target) return { screen: 'detail', resource: noun, id: target };
  const { views, actions } = resources.find(({ name }) => name === noun) ?? {};
  const [view, action] = [views?.[verb], actions?.[verb]];
  if (view)
    return { screen: 'view', resource: noun, verb, filters: inputsOf(view.filters, invocation, target) };
  if (!action) return undefined;
  if (action.targets === 'none')
    return { screen: 'action', resource: noun, verb, inputs: inputsOf(action.inputs, invocation, target) };
  const resource = action.on ?? noun;
  // What it is for has to be chosen first.
  if (!target) return { screen: 'view', resource, verb: 'list' };
  return {
    screen: 'action',
    resource,
    owner: noun,
    verb,
    id: target,
    inputs: inputsOf(action.inputs, invocation),
  };
}

/** The commands of routes that no resource declares. */
export const OWN_COMMANDS = ['status', 'config', 'whoami', 'auth', 'api'];

const isLanding = (route?: string) => route === 'home' || route === 'landing-page';

/** Where a noun (with or without a verb), a route's name, a path or a console URL leads. */
export function locationOf(text: string, resources: readonly Resource[], session: Session): Location {
  const { origin } = session;
  const { t } = session.display;
  const ofNoun = nounLocation(text, resources);
  if (ofNoun) return ofNoun;
  const named = routeNamed(text);
  const found = named ? fillRoute(named, {}) : resolveRoute(text);
  if (!found) {
    throw usageError(
      t('There is nothing called "{text}".', { text: text.replace(/[?#].*/s, '') }),
      t('Try a noun, such as workloads.'),
    );
  }
  assertOnConsole(found.origin, origin);
  if (isLanding(found.name)) return landingLocation(resources, session);
  const invocation = invocationOf(found, OWN_COMMANDS);
  if (invocation?.noun === 'status') return HOME;
  if (invocation?.noun === 'config' || invocation?.verb === 'login') return { screen: 'account' };
  if (invocation?.noun === 'whoami') return { screen: 'about' };
  const location = invocation && commandLocation(invocation, resources);
  const { pathname, search, title, room } = found.destination ?? found;
  if (location) return { ...location, path: pathname + search };
  const message = t('"{title}" has no screen here.', { title: t(title) });
  return withoutScreen(message, room, pathname + search, invocation && commandLineOf(invocation));
}

/** The user's landing page. The web console may have set one that is a form or has no screen here, and then it is home. */
export function landingLocation(resources: readonly Resource[], session: Session): Location {
  const page = session.display.settings.landingPage;
  if (page === 'auto' || isLanding((routeNamed(page) ?? resolveRoute(page))?.name)) return HOME;
  try {
    const location = locationOf(page, resources, session);
    return ['notice', 'action'].includes(location.screen) ? HOME : location;
  } catch (error) {
    if (isKind(error, 'usage')) return HOME;
    throw error;
  }
}
