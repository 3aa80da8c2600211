import { expect, test } from 'vitest';
import { PERSONAS } from '#demo/auth/personas';
import { runCli } from '#tests/support/cli';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const refusing = graphqlError(403, 'No.');
const products = (...list) => reply({ data: { allAccountProducts: list } });

test('a room whose product has expired says so, and only that room', async () => {
  const env = { RSCTL_DEMO_UNLICENSED: 'app-flows' };
  const { code, stdout, stderr } = await runCli('--demo app-flows', { env });
  expect([code, stdout]).toEqual([5, '']);
  expect(stderr).toContain('This account has no license for App flows.');
  expect((await runCli('--demo score list', { env })).code).toBe(0);
  expect((await runCli('--demo score list', { env: { RSCTL_DEMO_UNLICENSED: 'sonar' } })).code).toBe(2);
});

test('products are read only after a refusal', async () => {
  const { rsctl, answer, requests } = await openConsole();
  await rsctl('bot-audit list');
  expect(requests.flatMap(({ root }) => root ?? [])).toEqual(['userAuditConnection']);
  answer('userAuditConnection', refusing);
  answer('allAccountProducts', products({ name: 'GPS', state: 'ACTIVE' }));
  const { code, stderr } = await rsctl('ai-bots');
  expect(code).toBe(5);
  expect(stderr).toContain('no license for AI bots');
  expect(requests.filter(({ root }) => root === 'allAccountProducts')).toHaveLength(1);
});

test.for([
  ['are refused', refusing],
  ['are none at all', products()],
  ['are in an unknown state', products({ name: 'ANNAPURNA', state: 'NEW' })],
])('a license is not blamed where the products %s', async ([, handler]) => {
  const { rsctl, answer } = await openConsole();
  answer('userAuditConnection', refusing);
  answer('allAccountProducts', handler);
  const { code, stderr } = await rsctl('bot-audit list');
  expect(code).toBe(5);
  expect(stderr).toContain('Permission denied: No.');
});

test('a feature that is switched off is not put down to a role', async () => {
  const { rsctl, answer } = await openConsole();
  answer('userAuditConnection', graphqlError(403, 'The feature is not enabled.'));
  expect((await rsctl('bot-audit list')).stderr).toContain('AI bots is not enabled for this account');
});

test.for([
  ['operator', 'command-center', /may not see Command center[^]*VIEW_DATA_SECURITY_DETAILS/],
  ['tenant', 'global-dashboard', /may not see Global dashboard[^]*the global organization/],
])('the %s is told that %s is closed', async ([persona, room, why]) => {
  const { rsctl } = await openConsole({ persona: PERSONAS[persona] });
  const { code, stdout, stderr } = await rsctl(room);
  expect([code, stdout]).toEqual([5, '']);
  expect(stderr).toMatch(why);
});
