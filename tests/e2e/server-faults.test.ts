import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { assertRecoverable } from '#core/workloads/snapshots/select';
import { graphqlError, reply } from '#tests/support/console';
import { builtConsole, listPage, together } from './support';

const CLUSTERS = 'clusterConnection';
const BACKUP = 'vsphereOnDemandSnapshot';

const halfABody = (then) => (response) => {
  response.writeHead(200, { 'content-length': 500 }).write('{"data":{"clus', () => then(response));
};

const OUTAGES = {
  'an HTML 502': [reply('<html><title>Bad gateway</title></html>', 502), /502.*Bad gateway/],
  'an empty 503': [reply('', 503), /503 with an empty body/],
  'a reset in the body': [halfABody((response) => response.destroy()), /broke before the reply was whole/],
  'a stall in the body': [halfABody(() => {}), /did not answer within/],
};

test('an outage is tried four times and exits 6 with its cause; one that passes is not noticed', () =>
  together(OUTAGES, async ([handler, cause], name) => {
    const demo = await builtConsole();
    await demo.run('auth token');
    demo.answer(CLUSTERS, handler, { times: 5 });
    const line = `cluster list --timeout ${name.includes('stall') ? '2s' : '60s'}`;
    expect(await demo.run(line), name).toMatchObject({
      code: 6,
      stdout: '',
      stderr: expect.stringMatching(cause),
    });
    expect(demo.count(CLUSTERS), name).toBe(4);
    expect(await demo.run(line), name).toMatchObject({ code: 0, stderr: '' });
  }));

test('a change whose answer is lost is sent once, and says how to find out', () =>
  together({ ...OUTAGES, 'a 429': [reply({ message: 'Slow down' }, 429)] }, async ([handler], name) => {
    const demo = await builtConsole();
    demo.answer(BACKUP, handler, { times: 1 });
    const { code, stdout, stderr } = await demo.run('workload backup app-01 --timeout 8s');
    // The gateway turns a 429 away before the console sees it.
    if (name === 'a 429') return expect([code, demo.mutations().length]).toEqual([0, 1]);
    expect([code, demo.count(BACKUP)], name).toEqual([6, 1]);
    expect(stdout + stderr, name).toMatch(/\tunknown\t[^]*outcome is unknown[^]*rsctl event list/);
  }));

const EXPIRED = reply({ code: 16, message: 'JWT validation failed: TIME_CONSTRAINT_FAILURE' }, 401);

test('a token that expires in the middle of a list or a wait is renewed, and nothing is repeated', async () => {
  const demo = await builtConsole({ workloads: 1200 });
  demo.answer('snappableConnection', EXPIRED, { skip: 1, times: 1 });
  const list = await demo.run('workload list --fields id --no-header');
  expect([list.code, new Set(list.stdout.trim().split('\n')).size]).toEqual([0, 1200]);
  demo.answer('vSphereVMAsyncRequestStatus', () => (demo.clock.advance(13 * 36e5), false), { times: 1 });
  expect((await demo.run('workload backup app-01 --wait')).code).toBe(0);
  expect([demo.count('/api/client_token'), demo.mutations().length]).toEqual([3, 1]);
});

test('a list that breaks off exits 7, and its JSON does not parse', () =>
  together(
    {
      'an error on a later page': [graphqlError(500, 'Boom'), /broke off after 1 rows.*Boom/],
      'a cursor that repeats': [reply(listPage(CLUSTERS, [{ id: 'a' }], 'next')), /no new cursor/],
    },
    async ([later, cause], name) => {
      const demo = await builtConsole();
      demo.answer(CLUSTERS, reply(listPage(CLUSTERS, [{ id: 'a' }], 'next')), { times: 1 });
      demo.answer(CLUSTERS, later);
      const { code, stdout, stderr } = await demo.run('cluster list -o json --fields id');
      expect([code, stdout.match(/"a"/g).length, stderr], name).toEqual([7, 1, expect.stringMatching(cause)]);
      expect(() => JSON.parse(stdout), name).toThrow();
    },
  ));

test('a redirect to another origin is not followed', async () => {
  const [demo, other] = [await builtConsole(), await builtConsole()];
  demo.answer(CLUSTERS, reply('', 307, { location: `${other.origin}/api/graphql` }));
  expect(await demo.run('cluster list')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/redirect to .*does not follow/),
  });
  expect(other.requests).toEqual([]);
});

test('a reply past the limit is refused, however small it is packed', async () => {
  const demo = await builtConsole();
  const packed = gzipSync(Buffer.alloc(65 * 2 ** 20, ' '), { level: 1 });
  demo.answer(
    CLUSTERS,
    (response) => void response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed),
  );
  expect(await demo.run('cluster list')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('limit of 64 MiB'),
  });
});

const denied = (...path) => ({
  message: 'Not for you',
  path: [CLUSTERS, 'nodes', 0, ...path],
  extensions: { code: 403 },
});
const unknownField =
  (message) =>
  (response, { body }) => {
    const column = JSON.parse(body).query.indexOf('estimatedRunway') + 1;
    reply(message(column), 400)(response);
  };

test('a field that is refused or dropped is named, and the rest of the list is kept', () =>
  together(
    {
      'a refusal that nulls the whole reply': reply({ data: null, errors: [denied('estimatedRunway')] }),
      'a refusal that nulls the row': reply({
        ...listPage(CLUSTERS, [null]),
        errors: [denied('estimatedRunway')],
      }),
      "dropped, in the console's words": unknownField((column) => ({
        code: 400,
        message: `Query does not pass validation. Violations:\n\nCannot query field 'estimatedRunway' on type 'Cluster'. (line 1, column ${column}):`,
      })),
      'dropped, with no place given': unknownField(() => ({
        errors: [{ message: 'Cannot query field "estimatedRunway" on type "Cluster".' }],
      })),
    },
    async (handler, name) => {
      const demo = await builtConsole();
      demo.answer(
        CLUSTERS,
        (response, seen) => seen.body.includes('estimatedRunway') && handler(response, seen),
      );
      const { code, stdout, stderr } = await demo.run('cluster list -o json');
      expect([code, stderr], name).toEqual([
        0,
        expect.stringMatching(/^Warning: .*"estimatedRunway"[^\n]*\n$/),
      ]);
      expect(JSON.parse(stdout)[3], name).toMatchObject({
        name: 'tokyo-01',
        runwayDays: null,
        usedPercent: expect.any(Number),
      });
    },
  ));

test('a snapshot whose quarantine the console does not state is not recovered', async () => {
  const demo = await builtConsole();
  const dropped = reply(
    { errors: [{ message: 'Cannot query field "isQuarantined" on type "GenericSnapshot".' }] },
    400,
  );
  demo.answer('/api/graphql', (response, { body }) => /\bisQuarantined\b/.test(body) && dropped(response));
  expect(await demo.run('workload restore app-01 --snapshot latest --yes')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('isQuarantined'),
  });
  expect(() => assertRecoverable({ isQuarantined: null })).toThrow('may be quarantined');
  expect(demo.mutations()).toEqual([]);
});

test('unknown enum values, nulls and integers above 2^53 pass through every format', async () => {
  const demo = await builtConsole();
  const rows = [
    {
      id: 'a',
      name: '9007199254740995',
      status: 'Hibernating',
      metric: { totalCapacity: 'LARGE', usedCapacity: 1 },
    },
    { id: 'b', name: null, metric: null },
  ];
  demo.answer(
    CLUSTERS,
    reply(JSON.stringify(listPage(CLUSTERS, rows)).replace('"LARGE"', '9007199254740993')),
  );
  const printed = {
    '-o ndjson':
      '{"name":"9007199254740995","status":"Hibernating","capacityBytes":9007199254740993}\n{"name":null,',
    '-o csv': '9007199254740995,Hibernating,9007199254740993\n,,\n',
    '-o yaml': 'capacityBytes: 9007199254740993\n',
    '-o table': 'Hibernating    9.0 PB',
    '--jq .[0].capacityBytes': '9007199254740993\n',
  };
  await together(printed, async (text, flags) =>
    expect(
      (await demo.run(`cluster list --fields name,status,capacityBytes ${flags}`)).stdout,
      flags,
    ).toContain(text),
  );
  expect((await demo.run('check --only clusters')).code).toBe(3);
});
