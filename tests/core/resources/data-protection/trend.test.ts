import { expect, test } from 'vitest';
import { DAY } from '#core/base/clock';
import { sum } from '#core/base/collections';
import { percentChart } from '#core/format/sparkline';
import { missedDaysOf } from '#core/resources/data-protection/trend/days';
import { createDisplay } from '#core/settings/display';
import { openConsole, reply } from '#tests/support/console';
import { snapshotsOf } from '../../../../src/demo/estate/snapshots';

const UTC = { env: { TZ: 'UTC' } };
const START = Date.parse('2026-03-03');

/** The days of the past week on which a workload's backups succeeded and failed. */
function counted(world, workload) {
  const days = (times) =>
    times.filter((time) => time >= START).map((time) => Math.floor((time - START) / DAY));
  const ends = [...world.events.values()]
    .filter(({ type, object }) => type === 'Backup' && object.id === workload.id)
    .map(({ steps }) => steps.at(-1));
  return {
    good: days(snapshotsOf(world, workload).map(({ takenAt }) => takenAt)),
    bad: days(ends.filter(({ status }) => status === 'Failure').map(({ time }) => time)),
  };
}

test("each workload's figures are those of the estate", async () => {
  const { json, world } = await openConsole();
  const lines = await json('trend', UTC);
  for (const line of lines) {
    const workload = world.workloads.get(line.id);
    const { good, bad } = counted(world, workload);
    expect(line).toMatchObject({ succeeded: good.length, failed: bad.length });
    if (good.length > 0)
      expect(line.successPercent).toBeCloseTo((100 * good.length) / (good.length + bad.length), 0);
    if (!line.sla || workload.isRelic || workload.history.interval > DAY || good.length === 0) continue;
    const missed = [0, 1, 2, 3, 4, 5, 6].filter((day) => !good.includes(day));
    expect(line.missedDays, line.name).toBe(missed.length);
    expect(line.consecutiveMissedDays, line.name).toBe(
      missed.filter((day) => day > Math.max(...good)).length,
    );
  }
  expect(lines[0].consecutiveMissedDays).toBeGreaterThan(1);
  // A cluster that is cut off reports no failures, and still misses its days.
  expect(lines.some((line) => line.cluster === 'edge-austin' && !line.failed && line.missedDays > 0)).toBe(
    true,
  );
});

test.for([
  ['cluster', (one) => one.cluster?.id ?? null],
  ['sla', (one, world) => (world.slas.has(one.slaId) ? one.slaId : null)],
  ['type', (one) => one.objectType],
  ['account', () => null],
])('by %s, jobs add up to those of the estate', async ([by, idOf]) => {
  const { json, world } = await openConsole();
  const lines = await json(`trend --by ${by}`, UTC);
  expect(lines.length).toBeGreaterThan(0);
  for (const { id, succeeded, failed } of lines) {
    const own = [...world.workloads.values()].filter((one) => !one.primaryId && idOf(one, world) === id);
    const totals = ['good', 'bad'].map((key) => sum(own.map((one) => counted(world, one)[key].length)));
    expect([succeeded, failed]).toEqual(totals);
  }
});

test('a filter changes which lines there are, not their figures', async () => {
  const { json } = await openConsole();
  const all = await json('trend');
  const narrow = await json('trend --sla Gold --cluster london-01');
  expect(narrow.length).toBeGreaterThan(0);
  expect(narrow).toEqual(all.filter(({ sla, cluster }) => sla === 'Gold' && cluster === 'london-01'));
});

test('with no jobs on record, missed days are unknown', async () => {
  const { answer, rsctl } = await openConsole();
  answer('taskDetailConnection', reply({ data: { taskDetailConnection: { nodes: [], pageInfo: {} } } }));
  const { stdout, stderr } = await rsctl('trend --name crm-01 -o json');
  expect(JSON.parse(stdout)[0]).toMatchObject({ successPercent: null, missedDays: null });
  expect(stderr).toContain('no backup jobs on record');
});

test.for([
  ['a weekly SLA rests between backups', 's......s.', { everyDays: 7 }, 0, [], 0],
  ['a failure starts a run that only a success ends', 's.f..s.f.', { everyDays: 7 }, 0, [2, 3, 4, 7], 1],
  ['nothing is due before it was protected', '....s....', { everyDays: 1, protectedDay: 3 }, 0, [5, 6, 7], 3],
  ['days before the record are not judged', '...ss.sss', { everyDays: 1, lastDay: 8 }, 3, [5], 0],
])('%s', ([, days, schedule, recordedFrom, missed, inARow]) => {
  const marked = (mark) => Array.from(days, (day) => Number(day === mark));
  const tally = { succeeded: marked('s'), failed: marked('f') };
  expect(missedDaysOf(tally, schedule, 8, recordedFrom)).toMatchObject({ missed, inARow });
});

test.for([
  [{}, '█▇.▁▄'],
  [{ RSCTL_ASCII: '1' }, '#=._:'],
  [{ RSCTL_SCREEN_READER: '1' }, '100% to 50%, lowest 0%'],
])('a chart under %j', ([env, chart]) => {
  expect(percentChart([100, 99.9, null, 0, 50], createDisplay({ env }))).toBe(chart);
});

test('a month of days is drawn whole at 80 columns, up to today', async () => {
  const { rsctl } = await openConsole();
  const { stdout } = await rsctl('trend --name billing-01 --since 30d', {
    tty: true,
    env: { RSCTL_ASCII: '1', NO_COLOR: '1' },
  });
  expect(stdout).toMatch(/% +[#=:_.]{31} /);
});

test("a workload's missed days do not depend on which others are asked for", async () => {
  const { json } = await openConsole();
  const all = await json('trend --since 90d --all');
  for (const name of ['app-01', 'legacy-erp', 'pos-austin-01']) {
    const [alone] = await json(`trend --since 90d --name ${name}`);
    expect(alone).toEqual(all.find(({ id }) => id === alone.id));
  }
});
