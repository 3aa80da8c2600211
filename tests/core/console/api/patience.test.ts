import { describe, expect, test } from 'vitest';
import { HOUR, iso, MINUTE } from '#core/base/clock';
import { parseTime } from '#core/base/dates/parse';
import { Secrets } from '#core/console/api/secrets';
import { Transport } from '#core/console/api/transport';
import { watchJob } from '#core/engine/jobs/watch';
import { createDisplay } from '#core/settings/display';
import { TEST_NOW, virtualClock } from '#tests/support/clock';
import { graphqlError, openConsole, reply } from '#tests/support/console';
import { openClient } from '#tests/support/library';

const httpDate = (time) => new Date(time).toUTCString();

test.for([
  [429, { 'retry-after': '90' }],
  [503, { 'retry-after': httpDate(TEST_NOW + 90_000), date: httpDate(TEST_NOW) }],
])('Retry-After is kept on a %i', async ([status, headers]) => {
  const { rsctl, answer, clock } = await openConsole();
  answer('clusterConnection', reply('', status, headers), { times: 1 });
  expect(await rsctl('cluster list')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('pause of 90s'),
  });
  expect(clock.ticks() - TEST_NOW).toBeGreaterThanOrEqual(90_000);
});

/** Many sleepers share it, and wake in the order of their times. */
function sharedClock() {
  let time = 0;
  const sleepers = [];
  const wakeNext = () => {
    const { at, wake } = sleepers.sort((a, b) => b.at - a.at).pop();
    time = at;
    wake();
  };
  const sleep = (milliseconds) =>
    new Promise((wake) => {
      sleepers.push({ at: time + Math.ceil(milliseconds), wake });
      setImmediate(wakeNext);
    });
  return { now: () => time, ticks: () => time, sleep };
}

test('20 processes behind a gateway of 50 requests a second all finish, and slow down', async () => {
  const clock = sharedClock();
  const seconds = [];
  let refused = 0;
  const send = async () => {
    const second = Math.floor(clock.now() / 1000);
    seconds[second] = (seconds[second] ?? 0) + 1;
    if (seconds[second] <= 50) return { status: 200, headers: {}, body: '{"data":{"a":1}}' };
    refused++;
    return { status: 429, headers: {}, body: '' };
  };
  const http = { send, options: { secrets: new Secrets() } };
  const tokens = { token: async () => 'token' };
  const request = { kind: 'mutation', document: 'mutation { a }', variables: {} };
  const work = Array.from({ length: 20 }, () => {
    const transport = new Transport({ origin: 'http://127.0.0.1', http, tokens, clock });
    return Array.from({ length: 40 }, () => transport.send(request));
  });
  expect(await Promise.all(work.flat())).toHaveLength(800);
  expect(refused).toBeLessThan(1700);
});

describe('a wait', () => {
  test('ends though 400 polls hang or are queued', async () => {
    const demo = await openConsole();
    const { session } = await openClient(demo);
    demo.answer('taskchain', () => {});
    const waits = Array.from({ length: 400 }, (_, at) => watchJob(session, `taskchain:${at}`, 1).next());
    const ends = await Promise.allSettled(waits);
    expect(new Set(ends.map(({ reason }) => reason.kind))).toEqual(new Set(['pending']));
  });

  test('for handles reads none of them before its time starts', async () => {
    const { rsctl, answer, requests } = await openConsole();
    answer('taskchain', () => {});
    const { code } = await rsctl('job wait taskchain:a taskchain:b --wait-timeout 1ms');
    expect([code, requests.filter(({ root }) => root === 'taskchain').length <= 2]).toEqual([8, true]);
  });

  test('does not count time in our own queue against the job', async () => {
    const demo = await openConsole();
    const { session } = await openClient(demo);
    const [{ job }] = await demo.json('workload backup api-prod');
    demo.answer('taskchain', graphqlError(403, 'not yet'), { times: 1 });
    session.api.transport.limiter.pause(MINUTE);
    expect((await watchJob(session, job).next()).value.state).toBe('succeeded');
  });

  test('is not ended by a change of the date', async () => {
    const demo = await openConsole();
    let step = 0;
    const clock = { ...demo.clock, ticks: () => demo.clock.ticks() + step, steady: demo.clock.ticks };
    demo.answer('taskchain', () => ((step = HOUR), false));
    expect((await demo.rsctl('workload backup api-prod --wait-timeout 30m', { clock })).code).toBe(0);
  });
});

describe('with a clock that is 30 hours ahead', () => {
  async function open() {
    const intercept = (_, response) => void response.setHeader('date', httpDate(TEST_NOW));
    const demo = await openConsole({ intercept });
    const clock = { ...virtualClock(TEST_NOW + 30 * HOUR), mayBeWrong: true };
    return { ...demo, wrong: { clock } };
  }

  test.for(['check --only failed-jobs', 'event list --status failure --fields id'])('%s', async (line) => {
    const { rsctl, wrong } = await open();
    const { code, stdout } = await rsctl(line);
    // The second run has a cached token, so nothing has told it the time.
    for (const ran of [await rsctl(line, wrong), await rsctl(line, wrong)])
      expect(ran).toMatchObject({ code, stdout, stderr: expect.stringContaining('30h 0m ahead') });
  });

  test('a relative point in time is the same moment as with a right clock', async () => {
    const { rsctl, wrong } = await open();
    const point = async (more) =>
      JSON.parse((await rsctl('workload restore SalesDB --at 10h --dry-run -o json', more)).stdout)[0].facts[
        'Recovery point'
      ].slice(0, 16);
    const right = await point();
    expect([await point(wrong), await point(wrong)]).toEqual([right, right]);
  });

  test('a first request for a period by that clock is refused', async () => {
    const demo = await open();
    const { session } = await openClient({ ...demo, ...demo.wrong });
    const operation = { kind: 'query', root: '__typename', document: '{ __typename }' };
    await expect(session.api.send(operation, { since: iso(session.clock.now()) })).rejects.toThrow(
      /wrong period/,
    );
  });
});

describe('TZ', () => {
  const read = (TZ, text) => iso(parseTime(text, TEST_NOW, createDisplay({ env: { TZ } })));

  test.for([
    ['IST-5:30', '06:30'],
    ['<+0545>-5:45', '06:15'],
    ['UTC+3', '15:00'],
    ['GMT0', '12:00'],
    ['EST5EDT', '17:00'],
    [':Asia/Tokyo', '03:00'],
  ])('%s is used', ([TZ, time]) => expect(read(TZ, '2026-03-01 12:00')).toBe(`2026-03-01T${time}:00.000Z`));

  test.for(['Mars/Olympus', 'BST', 'CET-1CEST,M3.5.0,M10.5.0/3', '+05:30'])('%s is refused', (TZ) => {
    for (const text of ['2026-03-01 12:00', 'yesterday'])
      expect(() => read(TZ, text)).toThrow(/not a time zone/);
    expect(read(TZ, '2026-03-01T12:00+01:00')).toBe('2026-03-01T11:00:00.000Z');
  });
});
