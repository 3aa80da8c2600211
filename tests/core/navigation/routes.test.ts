import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allRows } from '#core/console/api/paging';
import { readList } from '#core/engine/read/listing';
import { listOf } from '#core/model/resource';
import { leavesOf, pathOf } from '#commands/tree';
import { wholeProgram } from '../../../scripts/generate/reference';
import { demoSession } from '#tests/tui/demo-session';
import { kebabCase } from '#core/base/text';
import { loadAllResources } from '#core/catalog/resources';
import { invocationOf } from '#core/navigation/equivalent';
import { INVENTORY_AREAS, workloadPath } from '#core/navigation/inventory-areas';
import { fillRoute, parametersOf, resolveRoute } from '#core/navigation/resolve';
import { ROOMS } from '#core/access/rooms';
import { titleOf } from '#core/navigation/route';
import { ROUTES } from '#core/navigation/routes';
import { WORKLOAD_TYPES, workloadType } from '#core/workloads/registry';

const ID = '11111111-1111-4111-8111-111111111111';
const sampleOf = (route) =>
  Object.fromEntries(
    parametersOf(route).map(({ name }) => [name, route.values?.[name]?.at(-1) ?? `/${name}`]),
  );

test('every route has a name of its own and resolves back to itself', () => {
  expect(new Set(ROUTES.map(({ name }) => name)).size).toBe(ROUTES.length);
  for (const route of ROUTES) {
    const { name, params } = fillRoute(route, sampleOf(route));
    expect({ name, params }).toEqual({ name: route.name, params: sampleOf(route) });
  }
  expect(new Set(ROUTES.map(({ room }) => room))).toEqual(new Set(Object.keys(ROOMS)));
});

test("every route's command has a real verb and real flags, and a partial one says what it lacks", async () => {
  const resources = await loadAllResources();
  const commands = leavesOf(await wholeProgram()).map(pathOf);
  for (const route of ROUTES.filter(({ command }) => command)) {
    expect(Boolean(route.command.note), route.name).toBe(route.command.coverage === 'part');
    const named = [...route.command.line.matchAll(/ :(\w+)/g)].map((word) => word[1]);
    expect(Object.keys(sampleOf(route)), route.name).toEqual(expect.arrayContaining(named));
    const { noun, verb, flags } = invocationOf(fillRoute(route, sampleOf(route))) ?? {};
    const resource = resources.find(({ name }) => name === noun);
    if (!resource) continue;
    expect(commands, route.name).toContain(`rsctl ${noun} ${verb}`);
    const known = Object.keys(resource.views[verb]?.filters ?? resource.actions[verb]?.inputs ?? {}).map(
      kebabCase,
    );
    expect(known, route.name).toEqual(expect.arrayContaining(Object.keys(flags)));
  }
});

test('every resource has a route, and its route and the routes of its rows resolve', async () => {
  const { session } = await demoSession();
  for (const resource of await loadAllResources()) {
    // What is kept on this machine, or opens over any page, has no address in the console.
    if (['journal', 'runbook', 'drill', 'insight', 'help-article'].includes(resource.name)) continue;
    expect.soft(resolveRoute(resource.route ?? 'none'), resource.name).toBeDefined();
    const view = listOf(resource);
    if (!resource.rowRoute || !view || Object.values(view.filters).some((filter) => filter.required))
      continue;
    const pages = (await allRows(readList(session, view, { limit: 20 }))).map(resource.rowRoute);
    expect(
      pages.filter((page) => page && !resolveRoute(page)),
      resource.name,
    ).toEqual([]);
  }
});

test('every workload type has a page, and every area names real types', () => {
  for (const { word } of WORKLOAD_TYPES)
    expect(resolveRoute(workloadPath(ID, word)).params.snappableId).toBe(ID);
  for (const type of INVENTORY_AREAS.flatMap((area) => area[2].split(',')))
    expect(workloadType.find(type), type).toBeDefined();
});

test.each([
  ['/', 'home', 'data-protection', {}],
  ['clusters/c/nodes/n/details/', 'cluster-node', 'data-protection', { id: 'c', nodeId: 'n' }],
  ['/reports/sla/7', 'report-sla', 'reports', { id: '7' }],
  ['/identity_resilience/alerts', 'identity-alerts', 'identity', {}],
  ['/identity_resiliency/alerts', 'identity-alerts', 'identity', {}],
  ['/monitoring/a', 'monitoring', 'data-protection', { report: 'a' }],
  ['/saas/jira/site/s/restore?operationId=9&x=1', 'jira-restore', 'saas', { siteId: 's', operationId: '9' }],
  ['/cdm_deeplink?target=web/a', 'cdm-deeplink', 'data-protection', { target: '/web/a' }],
  ['/settings/licenses/datacenter/r6000Appliance', 'license-appliance', 'settings', { product: 'r6000' }],
  ['/dscc/category/a%20b/overview', 'command-center-category', 'command-center', { categoryUrlSlug: 'a b' }],
])('%s is %s', (path, name, room, params) => {
  const found = resolveRoute(path);
  expect([found.name, found.room, found.params]).toEqual([name, room, params]);
});

test.each([
  '/inventory_hierarchy/moon',
  '/appflows/nutanix/recovery_plans/disaster-recovery/r/post_scripts',
  '/appflows/vsphere/recovery_plans/hopeful-recovery/r',
  '/notification_redirect/other',
  '/settings/licenses/virtual/m365',
  '/clusters/%zz',
  `/clusters/${'a'.repeat(9000)}`,
])('a value that is not allowed matches nothing (%#)', (path) => expect(resolveRoute(path)).toBeUndefined());

test.each([
  ['/notification_redirect/default_event?resource_id=e', '/events/details/e'],
  ['/notification_redirect/QUORUM_AUTH_REQUEST/q', '/quorum_auth_requests/q/details'],
  ['/notification_redirect/defaultAuditEvent', '/events/auditlog'],
  ['/reports/12/rowIds/1,2', '/reports/12'],
])('%s redirects to %s', (path, onward) => expect(resolveRoute(path).destination.pathname).toBe(onward));

test("a title falls back to the route's name, then to the room", () => {
  expect(titleOf({ title: 'Mine', name: 'audit-log', room: 'radar' })).toBe('Mine');
  expect(titleOf({ name: 'audit-log', room: 'radar' })).toBe('Audit log');
  expect(titleOf({ room: 'radar' })).toBe('Radar');
});

test('any text resolves or not, without throwing, and an encoded id comes back as it was', () => {
  const check = (text) => {
    resolveRoute(text);
    expect(resolveRoute(`/snapshot/x${encodeURIComponent(text)}`).params.snapshotId).toBe(`x${text}`);
  };
  fc.assert(fc.property(fc.string({ unit: 'grapheme' }), check), { seed: 3 });
});
