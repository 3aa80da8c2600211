import { expect, test } from 'vitest';
import { parseErrorText } from '#core/console/api/faults';
import { openConsole, reply } from '#tests/support/console';

test.for([
  ['Network error: down', { message: 'down' }],
  ['GraphQL error: no', { message: 'no' }],
  ['GraphQL error: unknown: no', { message: 'no' }],
  ['UNKNOWN: plain', { message: 'plain' }],
  ['Network error: rpc UNKNOWN: x UNKNOWN: {"message":"full","code":"E7"}', { message: 'full', code: 'E7' }],
  ['disk UNKNOWN: {broken', { message: 'disk UNKNOWN: {broken' }],
])('the error text %s loses its wrappers', ([text, parsed]) => {
  expect(parseErrorText(text)).toEqual(parsed);
});

test('a CSRF token is sent once a reply has given it, and is never shown', async () => {
  const { rsctl, answer, requests } = await openConsole();
  const giveToken = (response) => (response.setHeader('x-csrf-token', 'csrf-value'), false);
  answer('clusterConnection', giveToken, { times: 1 });
  const { stderr } = await rsctl('cluster open edge-austin --federated --debug');
  const first = requests.findIndex(({ root }) => root === 'clusterConnection');
  expect(requests[first].headers['x-csrf-token']).toBeUndefined();
  const later = requests.slice(first + 1);
  expect(later.map(({ url }) => url)).toEqual(
    expect.arrayContaining(['/api/graphql', '/api/idp_init_fed_login']),
  );
  for (const { headers } of later) {
    expect(headers).toMatchObject({ 'x-csrf-token': 'csrf-value', 'x-request-id': expect.any(String) });
  }
  expect(stderr).not.toContain('csrf-value');
});

test('a read is retried, and a change is not', async () => {
  const { rsctl, answer, requests } = await openConsole();
  answer('/api/check_smtp', reply('', 503), { times: 1 });
  answer('/api/reset_password', reply('', 503));
  expect((await rsctl('auth check-mail')).code).toBe(0);
  expect((await rsctl('auth reset-password a@b.example')).stderr).toContain('outcome is unknown');
  expect(requests.filter(({ url }) => url === '/api/reset_password')).toHaveLength(1);
});

test('read-only mode refuses a change before it is sent', async () => {
  const { rsctl, requests, origin } = await openConsole();
  for (const flags of ['', `--url ${origin}`]) {
    const { stderr } = await rsctl(`auth reset-password a@b.example --read-only ${flags}`);
    expect(stderr).toContain('Read-only mode refused');
  }
  expect(requests).toEqual([]);
});
