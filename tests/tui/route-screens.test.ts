import { expect, test } from 'vitest';
import { commandLineOf, invocationOf, parseLine } from '#core/navigation/equivalent';
import { fillRoute, parametersOf } from '#core/navigation/resolve';
import { activityOf } from '#tui/kit/data/activity';
import { locationOf, OWN_COMMANDS } from '#tui/navigation/destination';
import { openConsole } from '#tests/support/console';
import { idsFor, namedIn, PAGES } from '#tests/support/routes';
import { openSettledUi } from './settled-ui';

/** The terminal UI has no screen for these, and says which command to run. */
const COMMAND_ONLY = ['api', 'auth update-password', 'auth test-sso', 'org switch'];
const OWN_SCREENS = { status: 'dashboard', config: 'account', auth: 'account', whoami: 'about' };

async function addressOf(page, idOf) {
  const { route } = page;
  const params = { ...page.params };
  for (const { name, isOptional } of parametersOf(route)) {
    if (namedIn(page).includes(name)) params[name] ??= route.values?.[name]?.[0] ?? (await idOf(name));
    else if (!isOptional) params[name] ??= route.values?.[name]?.[0] ?? 'x';
  }
  return fillRoute(route, params);
}

/** The tabs of a container need its id, which is optional, and all have one command. */
const addressed = PAGES.filter(({ route, params }) => !(params.tab && route.about?.hierarchy));

test("every route with a command leads to that command's screen", async () => {
  const { app } = await openSettledUi();
  for (const page of addressed) {
    const found = await addressOf(page, () => 'x');
    const invocation = invocationOf(found, OWN_COMMANDS);
    const { noun, verb, target, flags } = invocation;
    const location = locationOf(found.pathname + found.search, app.resources, app.session);
    const action = app.resources.find(({ name }) => name === noun)?.actions[verb];
    const wanted = COMMAND_ONLY.includes(page.command.line)
      ? { row: { kind: 'command-only', error: { hint: commandLineOf(invocation) } } }
      : OWN_SCREENS[noun]
        ? { screen: OWN_SCREENS[noun] }
        : verb === 'get' && target
          ? { screen: 'detail', resource: noun, id: target }
          : action && action.targets !== 'none' && !target
            ? { screen: 'view', resource: action.on ?? noun }
            : { screen: action ? 'action' : 'view', verb };
    expect.soft(location, page.route.name).toMatchObject(wanted);
    const passed = Object.keys({ ...location.filters, ...location.inputs }).length + (location.id ? 1 : 0);
    if (location.resource)
      expect.soft(passed, page.route.name).toBe(Object.keys(flags).length + (target ? 1 : 0));
  }
});

// Lists of workloads differ only in their type.
const kindOf = ({ command: { line } }) => line.replace(/^(workload list --type) .*/, '$1');
const oneOfEachKind = [...new Map(addressed.map((page) => [kindOf(page), page])).values()].filter(
  ({ command }) => !COMMAND_ONLY.includes(command.line) && !OWN_SCREENS[parseLine(command.line).noun],
);

test('each of those screens loads, and no address changes anything', async () => {
  const server = await openConsole();
  const ui = await openSettledUi({ server });
  for (const page of oneOfEachKind) {
    const { pathname, search } = await addressOf(page, async (name) => (await idsFor(server, page, name))[0]);
    const frame = await ui.go(locationOf(pathname + search, ui.app.resources, ui.session));
    expect.soft(frame, page.command.line).not.toMatch(/Loading…|Unexpected|undefined|NaN|\[object/);
    const activity = activityOf(ui.app.session);
    expect.soft(activity.failure?.message, page.command.line).toBeUndefined();
    activity.failure = undefined;
  }
  expect(server.mutations()).toEqual([]);
}, 200_000);

test("an address opens a form with what it says, and an edit's with its object", async () => {
  const server = await openConsole();
  const ui = await openSettledUi({ server });
  const go = (path) => ui.go(locationOf(path, ui.app.resources, ui.session));
  await go('/setup_gcp');
  expect(ui.app.pending.get()).toMatchObject({
    resource: 'cloud-account',
    verb: 'add',
    inputs: { kind: 'gcp' },
  });
  const { id, name } = (await server.json('risk-policy list --custom')).at(-1);
  for (const verb of ['edit', 'duplicate']) {
    expect(await go(`/posture/data_risks/policies/${id}/${verb}`)).toContain(name);
    expect(ui.app.pending.get()).toMatchObject({ resource: 'risk-policy', verb, targets: [id] });
  }
});
