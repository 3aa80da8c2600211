import { expect, test, vi } from 'vitest';
import { lookup } from '#core/engine/read/lookup';
import { loadResource } from '#core/catalog/resources';
import { readHistory } from '#core/navigation/history';
import { createApp } from '#tui/app/app';
import { openConsole, reply } from '#tests/support/console';
import { demoSession } from './demo-session';
import { KEY, openUi } from './harness';

test('the UI starts at a route, follows a pasted URL and keeps the history', async () => {
  const ui = await openUi({ start: '/inventory_hierarchy/mssql' });
  await ui.see('SalesDB');
  expect(ui.screen()).not.toContain('app-01');
  const { id } = await lookup(ui.session, await loadResource('cluster'), 'london-01');
  ui.press(`:${ui.session.origin}/clusters/${id}/overview\r`);
  await ui.see(/Overview[^]*london-01/);
  ui.press(KEY.esc);
  const titles = async () => (await readHistory(ui.session)).map(({ title }) => title);
  await vi.waitFor(
    async () => expect(await titles()).toEqual(['Dashboard', 'london-01', 'SQL Server']),
    20_000,
  );
});

test('a page with no screen, and a URL of another console, are explained', async () => {
  const ui = await openUi();
  ui.press(':/inbox\r');
  await ui.see('has no screen here');
  ui.press(':https://other.invalid/clusters\r');
  await ui.see('That URL is on other.invalid');
});

test.each([
  ['clusters', 'view'],
  ['/sla/list', 'view'],
  ['/inbox', 'dashboard'],
  ['landing-page', 'dashboard'],
  ['/', 'dashboard'],
])('a landing page of %s starts at a %s', async (landingPage, screen) => {
  const { session } = await demoSession();
  const display = { ...session.display, settings: { ...session.display.settings, landingPage } };
  for (const start of [undefined, '/landing_page/redirect', '/']) {
    const { navigator } = await createApp({ session: { ...session, display }, start });
    expect(navigator.current.screen).toBe(screen);
  }
});

test('a lapsed license is told above every screen', async () => {
  const server = await openConsole();
  const allAccountProducts = [{ name: 'O365', type: 'REVENUE', state: 'EXPIRED' }];
  server.answer('allAccountProducts', reply({ data: { allAccountProducts } }));
  const ui = await openUi({ server, start: 'sla', columns: 80, rows: 24 });
  await ui.see(/SLA domains ─+ A license needs attention :license notices/);
  ui.press(':license notices\r');
  await ui.see(/O365 +Expired/);
});
