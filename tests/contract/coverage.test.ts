// A route may call its command "whole" only if all that its address says reaches the console.
import { expect, test } from 'vitest';
import { loadAllResources } from '#core/catalog/resources';
import { commandLineOf, invocationOf, parseLine } from '#core/navigation/equivalent';
import { fillRoute, parametersOf } from '#core/navigation/resolve';
import { ROUTES } from '#core/navigation/routes';
import { openConsole } from '#tests/support/console';

/** Parameters that only describe the thing whose id the address also holds, or name another verb for it. */
const FOLLOWS_FROM = {
  snappableType: ['snapshotFid', 'snappableId', 'snappableFid'],
  snappableFid: ['snapshotFid'],
  hostType: ['snappableId'],
  mvType: ['snappableId'],
  mode: ['policyId'],
  clusterName: ['objectFid'],
  clusterUuid: ['objectFid'],
};

const resources = await loadAllResources();
const wholeRoutes = ROUTES.filter(({ command }) => command?.coverage === 'whole');
const namedIn = ({ command: { line }, about = {} }) => [
  ...[...line.matchAll(/ :(\w+)/g)].map((word) => word[1]),
  ...(/^\S+ list$/.test(line) ? [about[parseLine(line).noun] ?? []].flat() : []),
];

test('a whole route passes each of its parameters to its command', () => {
  const dropped = wholeRoutes.flatMap((route) => {
    const isPassed = (name) => namedIn(route).includes(name);
    return parametersOf(route)
      .filter(({ name }) => !isPassed(name) && !FOLLOWS_FROM[name]?.some(isPassed))
      .map(({ name }) => `${route.name}: ${name}`);
  });
  expect(dropped).toEqual([]);
});

const narrowed = wholeRoutes.filter((route) => {
  const { noun, verb, flags } = parseLine(route.command.line);
  const resource = resources.find(({ name }) => name === noun);
  return resource && !resource.actions[verb] && flags.length + namedIn(route).length > 0;
});

// The inventory has the same two pages for each type.
const oneForEachLine = [...new Map(narrowed.map((one) => [one.command.line, one])).values()];

/** Two ids that the demo has for a parameter. */
async function idsFor(demo, route, name) {
  const { noun } = parseLine(route.command.line);
  const lists = {
    snappableId: 'workload list --type vsphere --limit 2',
    snapshotId: 'snapshot list app-01',
    identityId: 'principal list',
  };
  // Every hunt of the demo scanned the first of these.
  if (noun === 'threat-hunt' && name === 'objectId')
    return Promise.all(
      ['app-01', 'fileserver-01'].map(async (one) => (await demo.json(`workload get ${one}`)).id),
    );
  const rows = await demo.json(lists[name] ?? `${noun} list`);
  const key = name === 'snapshotFid' && 'snapshotId' in rows[0] ? 'snapshotId' : 'id';
  return [...new Set([rows[0][key], rows.at(-1)[key]])];
}

async function visit(demo, invocation) {
  const before = demo.requests.length;
  const words = commandLineOf(invocation).replace(/^rsctl /, '');
  const { code, stdout, stderr } = await demo.rsctl(`${words} -o json`);
  expect(code, `${words}: ${stderr}`).toBe(0);
  const calls = demo.requests.slice(before).filter(({ root }) => root);
  return { shown: stdout, asked: JSON.stringify(calls.map(({ variables }) => variables)) };
}

test.for(oneForEachLine.map((route) => [route.command.line, route]))(
  '`%s` shows what its address names',
  async ([, route]) => {
    const demo = await openConsole();
    const choices = {};
    for (const { name } of parametersOf(route))
      choices[name] =
        route.values?.[name] ?? (namedIn(route).includes(name) ? await idsFor(demo, route, name) : ['x']);
    const first = Object.fromEntries(Object.entries(choices).map(([name, values]) => [name, values[0]]));
    const invocationWith = (params) => invocationOf(fillRoute(route, { ...first, ...params }));
    const usual = await visit(demo, invocationWith({}));

    for (const name of namedIn(route)) {
      const visits = [];
      for (const value of choices[name]) {
        const seen = await visit(demo, invocationWith({ [name]: value }));
        // Where the API has only a list, the id picks the row from it.
        if (!route.values?.[name]) expect(seen.asked + seen.shown, name).toContain(value);
        visits.push(route.values?.[name] ? seen.asked : seen.asked + seen.shown);
      }
      expect(new Set(visits).size, `each ${name} has a page of its own`).toBe(visits.length);
    }

    for (const [flag, word] of parseLine(route.command.line).flags) {
      if (word?.startsWith(':')) continue;
      const { [flag]: _left, ...flags } = invocationWith({}).flags;
      expect(await visit(demo, { ...invocationWith({}), flags }), `--${flag} narrows`).not.toEqual(usual);
    }
  },
);
