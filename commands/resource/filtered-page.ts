import { kebabCase } from '#core/base/text';
import { loadResource } from '#core/catalog/resources';
import type { Session } from '#core/console/session';
import { resolveInputs } from '#core/engine/read/inputs';
import { flagOf, type Input, type Item, type RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { ListView } from '#core/model/view';
import { parseLine, variantsOf } from '#core/navigation/equivalent';
import { fillRoute } from '#core/navigation/resolve';
import type { Params, Route } from '#core/navigation/route';
import { ROUTES } from '#core/navigation/routes';

interface Given {
  key: string;
  input: Input;
  /** Resolved: a choice's keys, a reference's ids, or the texts. */
  values: string[];
}

interface Page {
  path: string;
  carries: string[];
}

type Tab = ReturnType<typeof variantsOf>[number];

const meansAll = ({ input, values }: Given, text: string) => {
  const meant = input.type === 'choice' ? text.split(',').map((word) => input.of.find(word)) : [text];
  return meant.length === values.length && values.every((value) => meant.includes(value));
};

/** The route's page, if its command is this list with some of these filters and no other. */
function pageOf(route: Route, tab: Tab, command: string, given: Given[]): Page | undefined {
  const { noun, verb, flags } = parseLine(tab.command?.line ?? '');
  if (`${noun} ${verb}` !== command || flags.length === 0) return undefined;
  const params: Params = { ...tab.params };
  const carries: string[] = [];
  for (const [flag, word = 'true'] of flags) {
    const filter = given.find(({ key }) => kebabCase(key) === flag);
    const name = word.startsWith(':') ? word.slice(1) : undefined;
    const texts = name ? (route.values?.[name] ?? filter?.values ?? []) : [word];
    const text = filter && texts.find((one) => meansAll(filter, one));
    if (!filter || text === undefined) return undefined;
    if (name) params[name] = text;
    carries.push(filter.key);
  }
  try {
    const { pathname, search } = fillRoute(route, params);
    return { path: pathname + search, carries };
  } catch {
    // It needs a parameter that no filter gives.
    return undefined;
  }
}

/** The console's page that shows the most of a list's filters. It says which ones no address can hold. */
export async function filteredPage(session: Session, resource: Resource, view: ListView, raw: RawInputs) {
  const typed = Object.entries(view.filters).filter(
    ([key, { positional }]) => !positional && [raw[key] ?? []].flat().length > 0,
  );
  if (typed.length === 0) return undefined;
  const resolved = await resolveInputs(session, view.filters, raw);
  const given = typed.map(([key, input]): Given => {
    const values = [resolved[key]]
      .flat()
      .map((value) => (input.type === 'reference' ? (value as Item).id : String(value)));
    return { key, input, values };
  });
  const verb = Object.keys(resource.views).find((name) => resource.views[name] === view);
  const pages = ROUTES.toSorted(
    (a, b) => Number(a.isInferred ?? false) - Number(b.isInferred ?? false),
  ).flatMap((route) =>
    variantsOf(route).flatMap((tab) => pageOf(route, tab, `${resource.name} ${verb}`, given) ?? []),
  );
  // What lies within one object is listed on that object's page.
  const holder = given.find(({ key, values }) => key === 'within' && values.length === 1);
  const holders = holder?.input.type === 'reference' && (await loadResource(holder.input.to));
  const own = holders && holders.rowRoute?.((resolved.within as Item).row);
  const [best] = [...(own ? [{ path: own, carries: ['within'] }] : []), ...pages].sort(
    (a, b) => b.carries.length - a.carries.length,
  );
  const left = typed
    .filter(([key]) => !best?.carries.includes(key))
    .map(([key, input]) => flagOf(key, input));
  if (left.length > 0)
    session.notify({
      level: 'warning',
      message: `No known address of the console holds ${left.join(', ')}. Set that in the page.`,
    });
  return best?.path;
}
