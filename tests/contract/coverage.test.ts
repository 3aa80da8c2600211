// A route may call its command "whole" only if all that its address says reaches the console.
import { expect, test } from 'vitest';
import { loadAllResources } from '#core/catalog/resources';
import { commandLineOf, invocationOf, parseLine, variantsOf } from '#core/navigation/equivalent';
import { fillRoute, parametersOf } from '#core/navigation/resolve';
import { ROUTES } from '#core/navigation/routes';
import { leavesOf, pathOf } from '#commands/tree';
import { openConsole } from '#tests/support/console';
import { idsFor, namedIn, PAGES } from '#tests/support/routes';
import { wholeProgram } from '../../scripts/generate/reference';

/** Parameters that only describe the thing whose id the address also holds, or name its tab again. */
const FOLLOWS_FROM = {
  snappableType: ['snapshotFid'],
  snappableFid: ['snapshotFid'],
  hostType: ['snappableId'],
  mvType: ['snappableId'],
  clusterName: ['objectFid'],
  clusterUuid: ['objectFid'],
  snappable_type: ['workloadType'],
  recovery_plan_type: ['recoveryId'],
};

const resources = await loadAllResources();
const wholePages = PAGES.filter(({ command }) => command.coverage === 'whole');

/** A parameter may also choose the command, as a tab does. */
function chooses({ route, params, command }, name) {
  const lineWith = (value) => route.commandFor({ ...params, [name]: value })?.line;
  return route.commandFor && route.values?.[name]?.some((value) => lineWith(value) !== command.line);
}

test('a whole route passes each of its parameters to its command', () => {
  const dropped = wholePages.flatMap((page) => {
    const isPassed = (name) => namedIn(page).includes(name) || chooses(page, name);
    return parametersOf(page.route)
      .filter(({ name }) => !isPassed(name) && !FOLLOWS_FROM[name]?.some(isPassed))
      .map(({ name }) => `${page.route.name}: ${name}`);
  });
  expect(dropped).toEqual([]);
});

test('a route is listed as whole only if each of its tabs is', () => {
  const tabs = ROUTES.filter(({ command }) => command?.coverage === 'whole').flatMap(variantsOf);
  expect(tabs.filter(({ command }) => command?.coverage !== 'whole')).toEqual([]);
});

test('a note is one sentence that says whose gap it is, and names only commands that exist', async () => {
  const commands = leavesOf(await wholeProgram()).map((one) => `${pathOf(one)} `);
  for (const note of new Set(PAGES.flatMap(({ command }) => command.note ?? []))) {
    expect.soft(note).toMatch(/^(The API|rsctl) [^.]+\.$/);
    const unknown = [...note.matchAll(/`([^`]+)`/g)].filter(
      ([, words]) => !words.startsWith('--') && !commands.some((one) => one.startsWith(`rsctl ${words} `)),
    );
    expect.soft(unknown, note).toEqual([]);
  }
});

/** These are `part` only for a field that the API lacks. */
const ALSO_HELD = ['snapshot list :snappableId', 'event get :activitySeriesId'];

const narrowed = PAGES.filter((page) => {
  const { line, coverage } = page.command;
  const { noun, verb, flags } = parseLine(line);
  const resource = resources.find(({ name }) => name === noun);
  const isHeld = coverage === 'whole' || ALSO_HELD.includes(line);
  return isHeld && resource && !resource.actions[verb] && flags.length + namedIn(page).length > 0;
});

// The inventory has the same two pages for each type.
const oneForEachLine = [...new Map(narrowed.map((one) => [one.command.line, one])).values()];

async function visit(demo, invocation) {
  const before = demo.requests.length;
  const words = commandLineOf(invocation).replace(/^rsctl /, '');
  const { code, stdout, stderr } = await demo.rsctl(`${words} -o json`);
  expect(code, `${words}: ${stderr}`).toBe(0);
  const calls = demo.requests.slice(before).filter(({ root }) => root);
  return { shown: stdout, asked: JSON.stringify(calls.map(({ variables }) => variables)) };
}

test.for(oneForEachLine.map((page) => [page.command.line, page]))(
  '`%s` shows what its address names',
  async ([line, page]) => {
    const { route } = page;
    const demo = await openConsole();
    const choices = {};
    for (const { name } of parametersOf(route))
      choices[name] =
        route.values?.[name] ?? (namedIn(page).includes(name) ? await idsFor(demo, page, name) : ['x']);
    const first = Object.fromEntries(Object.entries(choices).map(([name, values]) => [name, values[0]]));
    const invocationWith = (params) =>
      invocationOf(fillRoute(route, { ...first, ...page.params, ...params }));
    const usual = await visit(demo, invocationWith({}));

    for (const name of namedIn(page)) {
      const visits = [];
      for (const value of choices[name]) {
        const seen = await visit(demo, invocationWith({ [name]: value }));
        // Where the API has only a list, the id picks the row from it.
        if (!route.values?.[name]) expect(seen.asked + seen.shown, name).toContain(value);
        visits.push(route.values?.[name] ? seen.asked : seen.asked + seen.shown);
      }
      expect(new Set(visits).size, `each ${name} has a page of its own`).toBe(visits.length);
    }

    for (const [flag, word] of parseLine(line).flags) {
      if (word?.startsWith(':')) continue;
      const flags = Object.fromEntries(
        Object.entries(invocationWith({}).flags).filter(([name]) => name !== flag),
      );
      expect(await visit(demo, { ...invocationWith({}), flags }), `--${flag} narrows`).not.toEqual(usual);
    }
  },
);
