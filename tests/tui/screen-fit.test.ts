import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#core/base/clock';
import { ageText } from '#core/engine/show/ages';
import { userSettings } from '#core/settings/user-settings';
import { KEY, openUi } from './harness';
import { openSettledUi } from './settled-ui';

const list = (resource, filters) => ({ screen: 'view', resource, filters });

test('at 80 columns a list keeps what decides', async () => {
  const ui = await openSettledUi();
  expect(await ui.go(list('workload'))).toMatch(/NAME +LAST BACKUP +SLA +COMPLIANCE[^]*\dh ago/);
  expect(await ui.go(list('event', { status: 'failure' }))).toMatch(/OBJECT +MESSAGE/);
  expect(await ui.frame()).not.toContain('Failed backup of hr-');
  expect(await ui.go(list('job', { state: 'failed' }))).toMatch(/STATUS +ERROR/);
  expect(await ui.go(list('snapshot', { workload: 'app-01' }))).toMatch(/\d{4}-\d\d-\d\d \d\d:\d\d +Clean/);
});

test('ages round down, and give way to a date format that the user chose', async () => {
  const ui = await openSettledUi();
  await userSettings(ui.app.session).refresh();
  const { display } = ui.app.session;
  const ages = [59_000, 59 * MINUTE, 47.9 * HOUR, 2 * DAY, -3 * HOUR, 100 * DAY, NaN];
  expect(ages.map((age) => ageText(-age, 0, display))).toEqual([
    ...['just now', '59m ago', '47h ago', '2d ago', 'in 3h'],
    ...[undefined, undefined],
  ]);
  expect(await ui.go(list('workload'))).toContain(' ago');
  await display.apply({ ...display.settings, dateFormat: 'day-month-year' });
  const frame = await ui.press('j');
  expect(frame).toMatch(/\d\d\/\d\d\/\d{4}/);
  expect(frame).not.toContain(' ago');
});

test('a detail is named, and leads with its state', async () => {
  const ui = await openSettledUi();
  const frame = await ui.go({
    screen: 'detail',
    resource: 'event',
    id: '6c27e5ff-736e-4cf1-a00e-4764a22f6f8c',
  });
  expect(frame).toContain('› fra-batch-034 · Backup ─');
  expect(frame).toMatch(/Details ─+\n Status /);
  expect(frame).toMatch(/\d\d:\d\d \(\d+[mhd] ago\)/);
});

test('job monitoring has five tabs, and its filters hold on each', async () => {
  const ui = await openSettledUi({ columns: 130 });
  expect(await ui.go(list('job', { cluster: 'london-01', sla: 'Gold' }))).toMatch(
    /\[1 In progress\] 2 Scheduled +3 Completed +4 Failed +5 Canceled/,
  );
  const rows = (await ui.press('2')).split('\n').filter((line) => / Backup /.test(line));
  expect(rows.length).toBeGreaterThan(0);
  for (const row of rows) expect(row).toMatch(/london-01 +Gold/);
  const recent = await ui.go(list('job', { state: 'completed', since: '2h' }));
  const older = await ui.go(list('job', { state: 'completed', until: '2h' }));
  expect(recent).toMatch(/(\dm|1h) ago/);
  expect(recent).not.toMatch(/ ([2-9]|\d\d)h ago/);
  expect(older).toMatch(/h ago/);
  expect(older).not.toMatch(/(\dm| 1h) ago/);
});

test('from 140 columns a preview follows the cursor', async () => {
  const ui = await openUi({ start: 'clusters', columns: 140 });
  const name = () => ui.cursor().split(/ +/)[1];
  await ui.see(/│ Details/);
  const first = name();
  await ui.see(new RegExp(`│ ${first}`));
  ui.press(KEY.down);
  await ui.seeNo(new RegExp(`│ ${first}`));
  const second = name();
  await ui.see(new RegExp(`│ ${second}`));
  ui.app.size.set({ columns: 139, rows: 30 });
  await ui.seeNo('│');
  expect(name()).toBe(second);
});
