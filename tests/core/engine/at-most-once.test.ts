import { expect, test } from 'vitest';
import { openSession } from '#core/accounts/open-session';
import { iso, MINUTE } from '#core/base/clock';
import { RsctlError } from '#core/base/errors';
import { mutation } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { followJob } from '#core/engine/change/follow';
import { sendStep } from '#core/engine/change/send';
import { findStartedJob } from '#core/engine/jobs/event-status';
import { TEST_NOW } from '#tests/support/clock';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const ROOT = 'vsphereOnDemandSnapshot';
const faultAt = (path, code, data = null) =>
  reply({ data, errors: [{ message: 'no', path, extensions: { code } }] });

async function open() {
  const demo = await openConsole();
  const stop = new AbortController();
  const host = { env: {}, clock: demo.clock, cwd: demo.folder, home: demo.folder, signal: stop.signal };
  const session = await openSession(host, { credentials: demo.credentials });
  const calls = () => demo.requests.filter(({ root }) => root === ROOT).length;
  return { ...demo, session, stop, calls };
}

test.for([
  ['a 401 below the mutation', faultAt([ROOT, 'status'], 401), 'unknown', 6],
  ['a 403 below the mutation', faultAt([ROOT, 'status'], 403), 'unknown', 6],
  ['a gap where the job id belongs', faultAt([ROOT, 'id'], 403, { [ROOT]: {} }), 'unknown', 6],
  ['a gap beside the job id', faultAt([ROOT, 'progress'], 403, { [ROOT]: { id: 'j' } }), 'started', 0],
  ['a deadline', graphqlError(500, 'rpc error: context deadline exceeded'), 'unknown', 6],
  ['a 504 in a 200', graphqlError(504, 'slow'), 'unknown', 6],
  ['an HTTP 500', reply({ message: 'broke' }, 500), 'unknown', 6],
  ['a 401 of the mutation itself', faultAt([ROOT], 401), 'failed', 4],
  ['a refusal', graphqlError(400, 'invalid timeout'), 'failed', 1],
  ['an hour of Retry-After', reply('', 429, { 'retry-after': '3600' }), 'skipped', 6],
])('%s is sent once', async ([, handler, status, code]) => {
  const { rsctl, answer, calls } = await open();
  answer(ROOT, handler);
  const ran = await rsctl('workload backup app-01 --fields status --no-header');
  expect([ran.stdout.trim(), ran.code, calls()]).toEqual([status, code, 1]);
});

test('a change whose token the gateway rejects is sent with a new one', async () => {
  const { json, answer, mutations } = await open();
  answer(ROOT, reply({ code: 16, message: 'expired' }, 401), { times: 1 });
  await json('workload backup app-01');
  expect(mutations()).toHaveLength(1);
});

test('a failure beside an unknown does not exit 1', async () => {
  const { rsctl, answer } = await open();
  answer(ROOT, graphqlError(400, 'no'), { times: 1 });
  answer(ROOT, graphqlError(504, 'slow'));
  expect((await rsctl('workload backup app-01 legacy-erp')).code).toBe(6);
});

test('a raw mutation is as careful', async () => {
  const { rsctl, answer, calls } = await open();
  answer(ROOT, faultAt([ROOT, 'status'], 401));
  const { code } = await rsctl(['api', 'graphql', `mutation { ${ROOT}(input: { id: "a" }) { status } }`]);
  expect([code, calls()]).toEqual([6, 1]);
});

const target = { id: 'a', name: 'a' };
const operation = mutation(ROOT, { input: 'VsphereOnDemandSnapshotInput!' }, { id: str });
const step = (more = {}) => ({ target, change: { summary: 'Back up', operation, variables: {}, ...more } });

test('a change that never left is skipped, and keeps its cause', async () => {
  const [queued, refused, closed] = [await open(), await open(), await open()];
  await queued.session.tokens.token();
  queued.session.api.transport.limiter.pause(MINUTE);
  const waiting = sendStep(queued.session, step());
  setImmediate(() => queued.stop.abort());
  expect(await waiting).toMatchObject({ status: 'skipped', error: { kind: 'interrupted' } });
  refused.answer('/api/client_token', reply({ message: 'no' }, 401));
  expect(await sendStep(refused.session, step())).toMatchObject({
    status: 'skipped',
    error: { kind: 'auth' },
  });
  await closed.session.tokens.token();
  await closed.close();
  expect(await sendStep(closed.session, step())).toMatchObject({
    status: 'skipped',
    error: { kind: 'unreachable' },
  });
});

test('one that is interrupted on its way, or whose reply trips us up, is unknown', async () => {
  const { session, answer, stop } = await open();
  answer(ROOT, reply({ data: { [ROOT]: { id: 'j' } } }), { times: 1 });
  answer(ROOT, () => stop.abort());
  expect((await sendStep(session, step({ outcome: (got) => got.no.such }))).status).toBe('unknown');
  expect((await sendStep(session, step())).status).toBe('unknown');
});

test('a job that succeeded is partial if what follows it fails', async () => {
  const { session, json } = await open();
  const [{ job }] = await json('workload backup app-01');
  const afterJob = () => Promise.reject(new RsctlError('failed', 'Disk full.'));
  const ended = await followJob(session, { target, status: 'started', job, afterJob }, undefined, () => {});
  expect(ended).toMatchObject({ status: 'partial', error: { kind: 'partial' } });
});

test.for([
  [[true], 0, 'event:e0'],
  [[false, true], 0, 'event:e1'],
  [[null], 6, undefined],
  [[null, true], 6, undefined],
  [[true, true], 6, undefined],
  [[false], 8, undefined],
])('events whose isOnDemand is %j', async ([flags, code, handle]) => {
  const { rsctl, session, answer } = await open();
  const nodes = flags.map((isOnDemand, at) => ({
    activitySeriesId: `e${at}`,
    fid: 'a',
    isOnDemand,
    lastActivityStatus: 'Success',
    startTime: iso(TEST_NOW + 1000 + at),
  }));
  const activitySeriesConnection = { nodes, pageInfo: { hasNextPage: false } };
  answer('activitySeriesConnection', reply({ data: { activitySeriesConnection } }));
  const ran = await rsctl(`job wait next-event:BACKUP:a:${TEST_NOW} --wait-timeout 5s`);
  expect([ran.code, /could be this job/.test(ran.stderr)]).toEqual([code, code === 6]);
  const find = (sentAt) => findStartedJob(session, { objectId: 'a', type: 'BACKUP', sentAt });
  expect(await find(TEST_NOW)).toBe(handle);
  expect([await find(TEST_NOW + MINUTE), await find(TEST_NOW - 10 * MINUTE)]).toEqual([undefined, undefined]);
});
