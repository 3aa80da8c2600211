import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lookup } from '#core/engine/read/lookup';
import { loadResource } from '#core/catalog/resources';
import { runCli, scratchFolder } from '#tests/support/cli';
import { openConsole } from '#tests/support/console';
import { demoSession } from '#tests/tui/demo-session';

const offline = async (...argv) => JSON.parse((await runCli(['route', ...argv, '-o', 'json'])).stdout);

test('route resolve needs no credentials, and quotes the command', async () => {
  expect(await offline('resolve', 'https://acme.invalid/sla/details/7')).toMatchObject({
    name: 'sla-details',
    room: 'data-protection',
    params: { id: '7' },
    command: 'rsctl sla get 7',
    coverage: 'whole',
  });
  expect((await offline('resolve', '/clusters/a;b c')).command).toBe("rsctl cluster get 'a;b c'");
  expect((await offline('resolve', '/clusters/--web')).command).toBe('rsctl cluster get -- --web');
  expect((await offline('resolve', '/notification_redirect/DEFAULT_EVENT/e')).command).toBe(
    'rsctl event get e',
  );
  expect((await runCli('route resolve /nowhere')).code).toBe(3);
});

test('route list says how much of each page a command covers', async () => {
  const routes = await offline('list');
  const named = (name) => routes.find((route) => route.name === name);
  expect(named('inventory')).toMatchObject({
    coverage: 'part',
    coverageNote: expect.stringContaining('flat'),
  });
  expect(named('forbidden')).toMatchObject({ coverage: 'none', command: null, isInferred: true });
  expect(named('clusters')).toMatchObject({ coverage: 'whole', coverageNote: null });
  expect((await runCli('route list --room attic')).code).toBe(2);
});

test('open takes names, paths and URLs of this console, and feeds the history without a request', async () => {
  const { rsctl, json, origin, requests } = await openConsole();
  expect((await rsctl('open cluster --param id=a/b --param tab=details')).opened).toEqual([
    `${origin}/clusters/a%2Fb/details`,
  ]);
  expect((await rsctl(`open ${origin}/sla/list?token=s&x=1`)).opened).toEqual([
    `${origin}/sla/list?token=s&x=1`,
  ]);
  const wrong = [
    'cluster',
    'cluster --param id=..',
    'cluster --param id=1 --param tab=x',
    'home --param a=1',
    'https://other.invalid/clusters',
  ];
  for (const words of wrong)
    expect(await rsctl(`open ${words}`), words).toMatchObject({ code: 2, opened: [] });
  expect((await json('history list')).map(({ path }) => path)).toEqual([
    '/sla/list?x=1',
    '/clusters/a%2Fb/details',
  ]);
  expect(JSON.parse((await rsctl('history list --demo -o json')).stdout)).toEqual([]);
  await rsctl('history clear');
  expect(await json('history list')).toEqual([]);
  expect(requests).toEqual([]);
});

test('a damaged history is left alone, and the page still opens', async () => {
  const folder = scratchFolder();
  await runCli('open clusters --demo', { folder });
  const { stdout } = await runCli('history list --demo', { folder });
  expect(stdout).toContain('/clusters');
  const file = join(folder, 'config', 'history.json');
  mkdirSync(join(folder, 'config'), { recursive: true });
  writeFileSync(file, '{');
  expect(await runCli('open clusters --demo', { folder })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('not saved'),
  });
  expect(readFileSync(file, 'utf8')).toBe('{');
});

test('a URL gives the id of the right kind of thing, or is refused', async () => {
  const { rsctl, json, origin } = await openConsole();
  const { id } = await json('workload get app-01');
  const [snapshot] = await json('snapshot list app-01 --limit 1');
  const [page] = (await rsctl('workload get app-01 --web')).opened;
  expect(page).toBe(`${origin}/inventory_hierarchy/vsphere/${id}/overview`);
  expect((await rsctl('snapshot list app-01 --web')).opened).toEqual([page]);
  const anomaly = `${origin}/radar/investigations/anomalies/${id}/vsphere/${snapshot.id}/summary`;
  for (const url of [page, anomaly]) expect((await json(`workload get ${url}`)).id).toBe(id);
  expect((await json(`snapshot get ${anomaly}`)).id).toBe(snapshot.id);
  for (const path of [`sla/details/${id}`, `unknown/${id}`, 'inventory_hierarchy/vsphere'])
    expect((await rsctl(`workload get ${origin}/${path}`)).code).toBe(2);
  expect((await rsctl(`workload get ${origin}/inventory_hierarchy/vsphere/app-01`)).code).toBe(3);
});

test("a node's page names its cluster for reading, not for a change; ids may be numbers", async () => {
  const { session } = await demoSession();
  const cluster = await loadResource('cluster');
  const { id } = await lookup(session, cluster, 'london-01');
  const url = `${session.origin}/clusters/${id}/nodes/n1/details`;
  expect((await lookup(session, cluster, url)).id).toBe(id);
  await expect(lookup(session, cluster, url, { forChange: true })).rejects.toThrow('Cluster node');
  const report = {
    ...cluster,
    name: 'report',
    isId: (text) => /^\d+$/.test(text),
    get: async (_, id) => ({ id }),
  };
  expect((await lookup(session, report, `${session.origin}/reports/12/rowIds/3`)).id).toBe('12');
});
