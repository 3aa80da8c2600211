import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';
import { parseKeys } from '#tui/snapshot/key-script';
import { openSettledUi } from './settled-ui';

const cursorOf = (frame) => frame.split('\n').find((line) => line.startsWith('›')) ?? '';

/** A review takes keys only after a sleep, which on the virtual clock is a turn of the event loop. */
async function confirm(ui, keys) {
  expect(ui.server.mutations()).toEqual([]);
  for (let turn = 0; turn < 3; turn++) await setImmediate();
  await ui.press(keys);
  await expect.poll(() => ui.server.mutations().length, { timeout: 20_000 }).toBeGreaterThan(0);
}

test.each([
  ['retry the newest failure', 4, 'fr', /hr-files/, 'y'],
  ['back up app-01', 11, ':app-01<enter>b', /Back up app-01/, 'y'],
  ['restore app-01', 18, ':app-01<enter>r<enter>', /Restore.*app-01[^]*lost/, 'app-01<enter>'],
  ['mark five and assign Bronze', 14, `w${'<space>'.repeat(5)}asj<enter><enter><enter>`, /Bronze/, 'y'],
  [
    'restore a file three folders deep',
    30,
    ':app-01<enter>5jj<enter><enter><enter>r',
    /Restore \/opt\/app\/data\/orders.db on app-01/,
    'app-01<enter>',
  ],
])('%s in at most %i keys', async (_job, most, toReview, review, answer) => {
  const ui = await openSettledUi();
  expect(await ui.press(toReview)).toMatch(review);
  await confirm(ui, answer);
  expect(parseKeys(toReview + answer).length).toBeLessThanOrEqual(most);
});

test('the picker starts on the newest clean snapshot, also from an anomaly', async () => {
  const ui = await openSettledUi({ columns: 139 });
  const clean = await ui.server.json('snapshot get clean --workload fileserver-01');
  const latest = await ui.server.json('snapshot get latest --workload fileserver-01');
  expect(clean.id).not.toBe(latest.id);
  expect(cursorOf(await ui.press(':anomalies fileserver-01<enter>m'))).toContain(
    clean.takenAt.slice(0, 16).replace('T', ' '),
  );
});

test("a snapshot's row and a calendar day answer the question of the snapshot", async () => {
  const ui = await openSettledUi({ columns: 139 });
  const [newest, second] = await ui.server.json('snapshot list app-01');
  expect(await ui.press(':snapshots app-01<enter>jr')).toContain(second.id);
  await ui.go({ screen: 'dashboard' });
  expect(await ui.press(':app-01<enter>4r')).toContain(newest.id);
});

test('marked anomalies go to their clean points, and on to one recovery or a runbook', async () => {
  const ui = await openSettledUi({ rows: 40 });
  const names = (await ui.server.json('anomaly list')).map(({ name }) => name);
  const points = await ui.press(':anomalies<enter>*aP');
  for (const name of names) expect(points).toMatch(new RegExp(`${name} +(Clean|Unverified)`));
  const review = await ui.press('*r');
  for (const name of names) expect(review).toContain(name);
  await ui.go({ screen: 'view', resource: 'anomaly' });
  expect(await ui.press('*an<up><enter>')).toContain(`Write runbook.yaml, with ${names.length} workloads`);
  expect(ui.server.mutations()).toEqual([]);
});

test('a search hit opens the workload, and a dashboard row and a tray line offer its actions', async () => {
  const ui = await openSettledUi();
  expect(await ui.press('<tab><tab><tab>j')).toMatch(/r Retry/);
  expect(await ui.press('b')).toMatch(/Back up hr-files/);
  await ui.go({ screen: 'dashboard' });
  expect(await ui.press('Sapp-01<enter><enter>')).toContain('2 Snapshots');
  await ui.press('b');
  await confirm(ui, 'y');
  await expect.poll(ui.frame, { timeout: 20_000 }).toContain('Succeeded');
  expect(await ui.press('Jr')).toMatch(/Restore: app-01[^]*Choose: Snapshot/);
});

test('a running job is canceled by its letter, and a refused letter says why', async () => {
  const ui = await openSettledUi();
  expect(await ui.press('rat')).toMatch(/it (has not failed|is not a backup)/);
  await ui.press('c');
  await confirm(ui, 'y');
  expect(JSON.stringify(ui.server.mutations())).toContain('cancelActivitySeries');
});

test('a filter narrows with each key and asks the console once', async () => {
  const ui = await openSettledUi();
  await ui.press('w');
  const before = ui.server.sent.length;
  for (const key of parseKeys('/billing')) ui.app.keys.press(key);
  await ui.app.keys.idle();
  expect(cursorOf(await ui.frame())).toContain('billing');
  expect(ui.server.sent.length - before).toBeLessThan(3);
  expect(cursorOf(await ui.press('<esc>'))).not.toContain('billing');
  expect(cursorOf(await ui.press(':workloads billing<enter>'))).toContain('billing');
});

async function withKeyFile(text) {
  const server = await openConsole();
  writeFileSync(join(server.folder, 'keys.yaml'), text);
  return openSettledUi({ server, columns: 160 });
}

test('the key file moves a command, and hints follow', async () => {
  const ui = await withKeyFile('version: 1\nkeys: { Acting: { Back up: Z } }');
  expect(await ui.press(':app-01<enter>b')).toContain('Z Back up');
  expect(await ui.press('Z')).toContain('Back up app-01');
});

test.each([
  ['version: 1\nkeys: { Acting: { Back up: q } }', 'q is for both "Acting: Back up" and'],
  ['version: 1\nkeys: { Acting: { Back up: Z, Mount: Z } }', 'Z is for both'],
  ['version: 1\nkeys: { Acting: { Fly: Z } }', 'no command "Acting: Fly"'],
  ['version: 2\nkeys: {}', 'a newer rsctl'],
  ['version: one\nkeys: {}', 'no format version'],
])('a bad key file is not used, and says why: %j', async (text, cause) => {
  const ui = await withKeyFile(text);
  expect(await ui.frame()).toContain(cause);
  expect(await ui.press(':app-01<enter>')).toContain('b Back up');
});

test.for(['', 'version: "1"'])('a key file is used with the version line %j', async (line) => {
  const ui = await withKeyFile(`${line}\nkeys: { Acting: { Back up: Z } }`);
  expect(await ui.press(':app-01<enter>')).toContain('Z Back up');
});
