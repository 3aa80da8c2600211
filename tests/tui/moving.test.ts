import { expect, test } from 'vitest';
import { ROOMS } from '#core/access/rooms';
import { PERSONAS } from '#demo/auth/personas';
import { openSettledUi } from './settled-ui';

const crumbs = (frame) => frame.split('\n')[1].replaceAll('─', '').trim();

test('the switcher has all fourteen rooms, and opens one', async () => {
  const ui = await openSettledUi();
  const frame = await ui.press('R');
  expect(Object.values(ROOMS).filter((title) => frame.includes(title))).toHaveLength(14);
  expect(await ui.press('jjj<enter>')).toMatch(/Radar\n[^]*Open anomalies/);
});

test('a closed room says whether the license or the role closes it', async () => {
  const ui = await openSettledUi({ persona: PERSONAS.operator, unlicensed: ['app-flows'] });
  const frame = await ui.press('R');
  expect(frame).toMatch(/Radar +No permission/);
  expect(frame).toMatch(/App flows +No license/);
  expect(await ui.press('jjj<enter>')).toContain('No access');
  expect(await ui.press(':recovery<enter>')).toContain('This account has no license for App flows.');
});

test('the palette forgives gaps in a word, and Tab completes it', async () => {
  const ui = await openSettledUi();
  expect(crumbs(await ui.press(':wrklds<enter>'))).toBe('Dashboard › Workloads');
  expect(await ui.press(':clus<tab>')).toMatch(/:clusters/);
});

test('back, forward, the last view and the history list', async () => {
  const ui = await openSettledUi({ keepsHistory: true });
  await ui.press(':clusters<enter>:slas<enter>');
  expect(crumbs(await ui.press('['))).toMatch(/Clusters$/);
  expect(crumbs(await ui.press(']'))).toMatch(/SLA domains$/);
  expect(crumbs(await ui.press('-'))).toMatch(/Clusters$/);
  expect(await ui.press('H')).toMatch(/Clusters[^]*SLA/);
});

test('a search over everything leads to the object', async () => {
  const ui = await openSettledUi();
  expect(await ui.press('Sbilling<enter>')).toMatch(/› billing-01/);
  expect(await ui.press('<enter>')).toMatch(/billing-01[^]*Overview/);
});

test('an unknown address is a page that can be left', async () => {
  const ui = await openSettledUi();
  expect(await ui.press(':/no/such/page<enter>')).toContain('Page not found');
  expect(crumbs(await ui.press('<esc>'))).toBe('Dashboard');
});

test('the account menu changes the language at once, and on the console', async () => {
  const ui = await openSettledUi();
  await ui.press('Uj<enter>j<enter>');
  await expect.poll(ui.frame, { timeout: 20_000 }).toContain('ダッシュボード');
  await expect.poll(() => JSON.stringify(ui.server.mutations()), { timeout: 20_000 }).toContain('ja-JP');
});

test(':landing makes this page the first one', async () => {
  const ui = await openSettledUi();
  await ui.press(':clusters<enter>:landing<enter>');
  await expect.poll(() => ui.session.display.settings.landingPage).toMatch(/^clusters?$/);
});

test.for([':q<enter>', 'q'])('%s quits', async (keys) => {
  const ui = await openSettledUi();
  await ui.press(keys);
  expect(ui.app.session.signal.aborted).toBe(true);
});
