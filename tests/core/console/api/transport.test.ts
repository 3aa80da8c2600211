import { describe, expect, test } from 'vitest';
import { RateLimiter } from '#core/console/api/rate-limit';
import { virtualClock } from '#tests/support/clock';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const callsTo = (requests, root) => requests.filter((request) => request.root === root);

test('each request carries a bearer, an id of its own and asks for compression', async () => {
  const { json, requests } = await openConsole();
  await json('status');
  const calls = requests.filter(({ root }) => root);
  expect(calls[0].headers).toMatchObject({
    authorization: expect.stringMatching(/^Bearer \S+$/),
    'accept-encoding': expect.stringContaining('gzip'),
  });
  expect(new Set(calls.map(({ headers }) => headers['x-request-id'])).size).toBe(calls.length);
  expect(requests.filter(({ url }) => url === '/api/client_token')).toHaveLength(1);
});

describe('error shapes', () => {
  const traceSpan = { traceId: 'c3Bhbg==' };
  test.for([
    ['403 in a 200', graphqlError(403, 'no role'), 5, /Permission denied: no role.*Trace id: dHJhY2U=/s],
    ['404 in a 200', graphqlError(404, 'NOT_FOUND: gone'), 3, /Not found.*: gone/],
    ['500 in a 200', graphqlError(500, 'INTERNAL: broke'), 1, /reported an error: broke/],
    ['a code as text', graphqlError('403', 'no'), 5, /Permission denied/],
    ['no code', graphqlError(undefined, 'odd'), 1, /odd/],
    [
      'a wrapped message',
      graphqlError(500, 'GraphQL error: UNKNOWN: {"message":"inner","code":7}'),
      5,
      /denied: inner/,
    ],
    ['a bare 400 in a 200', reply({ code: 400, message: 'bad query', traceSpan }), 1, /bad query.*c3Bhbg==/s],
    ['a gRPC 401', reply({ code: 16, message: 'JWT validation failed' }, 401), 4, /JWT validation failed/],
    ['429', reply('', 429), 6, /limiting requests/],
    ['an HTML 502', reply('<html><title>Bad Gateway</title></html>', 502), 6, /HTTP 502.*Bad Gateway/],
    ['an HTML 200', reply('<html>Sign in to the Wi-Fi</html>'), 1, /web page instead of JSON/],
    ['an empty 200', reply(''), 1, /empty body/],
    [
      'a redirect',
      reply('', 302, { location: 'https://elsewhere.invalid/' }),
      1,
      /redirect to https:\/\/elsewhere/,
    ],
  ])('%s', async ([, handler, code, message]) => {
    const { rsctl, answer } = await openConsole();
    answer('clusterConnection', handler);
    expect(await rsctl('cluster list')).toMatchObject({
      code,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

test('a withheld field warns, and the rest is kept', async () => {
  const { rsctl, answer } = await openConsole();
  const clusterConnection = {
    nodes: [{ id: 'c', name: 'one', metric: null }],
    pageInfo: { hasNextPage: false },
  };
  const errors = [
    { message: 'not licensed', path: ['clusterConnection', 'nodes', 0, 'metric'], extensions: { code: 403 } },
  ];
  answer('clusterConnection', reply({ data: { clusterConnection }, errors }));
  const { code, stdout, stderr } = await rsctl('cluster list -o json');
  expect([code, JSON.parse(stdout)]).toMatchObject([0, [{ name: 'one', usedBytes: null }]]);
  expect(stderr).toMatch(/withheld "metric": not licensed/);
});

describe('retries', () => {
  test('a read is repeated, with growing pauses', async () => {
    const { json, answer, clock } = await openConsole();
    const times = [];
    answer('clusterConnection', (response) => (times.push(clock.ticks()), reply('', 503)(response)), {
      times: 3,
    });
    expect(await json('cluster list')).not.toEqual([]);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(200);
    expect(clock.ticks() - times[2]).toBeGreaterThanOrEqual(800);
  });

  test.for([
    ['a reset', (response) => void response.destroy()],
    ['a 502', reply('<html></html>', 502)],
    ['a stall', () => {}],
  ])('a mutation is never repeated after %s', async ([, handler]) => {
    const { rsctl, answer, requests } = await openConsole();
    answer('vsphereOnDemandSnapshot', handler);
    const { code, stderr } = await rsctl('workload backup app-01 --timeout 1.5s');
    expect([code, callsTo(requests, 'vsphereOnDemandSnapshot').length]).toEqual([6, 1]);
    expect(stderr).toMatch(/outcome is unknown.*rsctl event list/s);
  });

  test('a mutation that the gateway turned away is sent again', async () => {
    const { json, answer, mutations } = await openConsole();
    answer('vsphereOnDemandSnapshot', reply('', 429), { times: 1 });
    await json('workload backup app-01');
    expect(mutations()).toHaveLength(1);
  });

  test('a rejected token is renewed once', async () => {
    const { json, answer, requests } = await openConsole();
    answer('clusterConnection', reply({ code: 16, message: 'TIME_CONSTRAINT_FAILURE' }, 401), { times: 1 });
    await json('cluster list');
    expect(requests.filter(({ url }) => url === '/api/client_token')).toHaveLength(2);
  });
});

describe('a list that breaks off', () => {
  test('exits 7, and its JSON does not parse', async () => {
    const { rsctl, answer } = await openConsole({ workloads: 1500 });
    answer('snappableConnection', graphqlError(500, 'broke'), { skip: 1 });
    const { code, stdout, stderr } = await rsctl('workload list --fields id -o json');
    expect(code).toBe(7);
    expect(JSON.parse(stderr).error.message).toMatch(/after 1000 of 1500 rows/);
    expect(() => JSON.parse(stdout)).toThrow();
  });

  test('a cursor that repeats ends it without repeating rows', async () => {
    const { rsctl, answer } = await openConsole();
    const clusterConnection = {
      nodes: [{ name: 'one' }],
      pageInfo: { hasNextPage: true, endCursor: 'same' },
    };
    answer('clusterConnection', reply({ data: { clusterConnection } }));
    expect(await rsctl('cluster list --fields name')).toMatchObject({ code: 7, stdout: 'name\none\n' });
  });
});

test('no second holds 50 requests', async () => {
  const clock = virtualClock();
  const limiter = new RateLimiter(clock);
  const starts = [];
  for (let count = 0; count < 200; count++) starts.push((await limiter.turn(), clock.ticks()));
  expect(starts.filter((start, index) => index >= 49 && start - starts[index - 49] < 1000)).toEqual([]);
});

test('--debug shows traffic with no secret in it', async () => {
  const { rsctl, env, requests } = await openConsole();
  const { stderr } = await rsctl('cluster list --debug');
  expect(stderr).toMatch(/> POST .*client_token.*> POST .*graphql.*< 200/s);
  expect(stderr).not.toContain(env.RSC_CLIENT_SECRET);
  expect(stderr).not.toContain(requests.at(-1).headers.authorization.slice(7));
});

test('plain HTTP is refused beyond loopback, and a closed port is unreachable', async () => {
  const { rsctl, close } = await openConsole();
  expect(await rsctl('status', { env: { RSC_URL: 'http://console.invalid' } })).toMatchObject({ code: 2 });
  await close();
  expect(await rsctl('cluster list')).toMatchObject({
    code: 6,
    stderr: expect.stringContaining('connection refused'),
  });
});
