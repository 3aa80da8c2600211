import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadAllResources } from '#core/catalog/resources';
import { allRows } from '#core/console/api/paging';
import { readList } from '#core/engine/read/listing';
import { itemOf, lookup } from '#core/engine/read/lookup';
import { listOf } from '#core/model/resource';
import { idOf, invocationOf } from '#core/navigation/equivalent';
import { workloadPath } from '#core/navigation/inventory-areas';
import { fillRoute, resolveRoute, routeNamed } from '#core/navigation/resolve';
import { WORKLOAD_TYPES } from '#core/workloads/registry';
import { demoSession } from '#tests/tui/demo-session';
import { locationOf } from '#tui/navigation/destination';

const ID = '11111111-1111-4111-8111-111111111111';
const SNAPSHOT = '22222222-2222-4222-8222-222222222222';

/** Every form of address in the vendor's reporting scripts. */
const FORMS = readFileSync(new URL('console-urls.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((form) => form.replace(/\bID\b/, ID).replace(/\bSNAPSHOT\b/, SNAPSHOT));

test('every real address resolves, gives its id to a noun, and leads to a screen', async () => {
  expect(FORMS.filter((form) => !resolveRoute(form))).toEqual([]);
  const resources = await loadAllResources();
  const { session } = await demoSession();
  const gives = (form, id) => resources.some(({ name }) => idOf(resolveRoute(form), name, false) === id);
  for (const id of [ID, SNAPSHOT])
    expect(FORMS.filter((form) => form.includes(id) && !gives(form, id))).toEqual([]);
  const unshown = FORMS.filter((form) => !locationOf(session.origin + form, resources, session).resource);
  expect(unshown).toEqual([]);
});

test('the link of a type with a segment is a real address, and is not called inferred', () => {
  for (const { word } of WORKLOAD_TYPES.filter(({ segment }) => segment)) {
    expect(FORMS).toContain(`/${workloadPath(ID, word)}`);
    expect(resolveRoute(workloadPath(ID, word)).route.isInferred, word).toBe(false);
  }
  for (const { word, mountsTab } of WORKLOAD_TYPES.filter((type) => type.mountsTab)) {
    const page = `/live_mounts?snappable_type=${mountsTab}`;
    expect(FORMS).toContain(page);
    expect(invocationOf(resolveRoute(page)).flags, word).toEqual({ type: mountsTab });
  }
});

test('a released route name opens the real address, and its earlier path still leads to it', () => {
  const { pathname } = fillRoute(routeNamed('inventory-mssql-overview'), { snappableId: ID });
  expect(pathname).toBe(`/inventory_hierarchy/MssqlDatabase/${ID}/overview`);
  expect(resolveRoute(`/inventory_hierarchy/mssql/${ID}/overview`).name).toBe('inventory-mssql-overview');
  expect(resolveRoute('/settings/users_access').name).toBe(resolveRoute('/users').name);
});

test('under an unknown segment only an id counts', () => {
  for (const path of [`moon/${ID}`, `moon/BASES/${ID}/overview`, `vsphere/new/${ID}/events`])
    expect(idOf(resolveRoute(`/inventory_hierarchy/${path}`), 'workload', true)).toBe(ID);
  for (const path of ['moon/base/overview', `moon/${ID}/children`])
    expect(resolveRoute(`/inventory_hierarchy/${path}`)).toBeUndefined();
});

test('the link of an object in the inventory names that object as a target', async () => {
  const { session } = await demoSession();
  const tried = [];
  for (const resource of await loadAllResources()) {
    const view = listOf(resource);
    if (!resource.rowRoute || !view || Object.values(view.filters).some((one) => one.required)) continue;
    const [row] = await allRows(readList(session, view, { limit: 1 }));
    const { id } = row ? itemOf(view, row) : {};
    const page = row && resource.rowRoute(row);
    if (
      !page?.includes(id) ||
      !/^(inventory_hierarchy|on_prem_ad|roles|sonar|radar\/investigations)\b/.test(page)
    )
      continue;
    if (resource.name === 'category') continue;
    expect((await lookup(session, resource, `${session.origin}/${page}`)).id, resource.name).toBe(id);
    tried.push(resource.name);
  }
  expect(tried).toEqual(expect.arrayContaining(['workload', 'host', 'mailbox', 'ad-domain', 'role']));
});
