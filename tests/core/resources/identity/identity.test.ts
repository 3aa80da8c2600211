import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

test('the compromised account can be followed from the landing to its sign-ins', async () => {
  const demo = await openConsole();
  expect(await demo.json('identity')).toMatchObject({
    openAlerts: 2,
    openViolations: 3,
    highRiskIdentities: 1,
  });
  expect(await demo.json('principal get svc-reporting')).toMatchObject({
    isPrivileged: true,
    groups: ['Domain Admins', 'Finance'],
  });
  const changes = await demo.json('identity-activity list --actor svc-reporting');
  expect(changes.map(({ target }) => target)).toEqual(['Tom Okafor', 'Domain Admins']);
  expect((await demo.json(`identity-activity get ${changes[1].id}`)).changes[0].after).toBe('svc-reporting');
  const failures = await demo.json('sign-in-log list --result failure');
  expect(failures).toHaveLength(3);
  expect(await demo.json(`sign-in-log get ${failures[0].id}`)).toMatchObject({
    reason: 'INVALID_CREDENTIALS',
  });
});

test('setup is only called complete once the console shows it', async () => {
  const demo = await openConsole();
  const root = 'setIsIdentitySecurityRoleAssignmentComplete';
  demo.answer(root, reply({ data: { [root]: null } }), { times: 1 });
  expect((await demo.rsctl('identity complete-setup')).code).not.toBe(0);
  await demo.json('identity complete-setup');
  expect((await demo.json('identity')).isSetUp).toBe(true);
});

test.each([
  ['domain-controller', 'createDomainControllerSnapshot'],
  ['entra-directory', 'backupAzureAdDirectory'],
])('%s backup sends %s for that row', async (noun, root) => {
  const demo = await openConsole();
  const [{ id }] = await demo.json(`${noun} list`);
  await demo.json(`${noun} backup ${id}`);
  expect(demo.requests.find((request) => request.root === root).body).toContain(id);
});

test('a domain leads to its controllers, and those to the objects in their snapshots', async () => {
  const demo = await openConsole();
  const [domain] = await demo.json('ad-domain list');
  expect(await demo.json(`domain-controller list --domain ${domain.id}`)).toMatchObject([{ name: 'dc-01' }]);
  expect(await demo.json('domain-controller search dc-01 admin')).toMatchObject([
    { name: 'Domain Admins', type: 'GROUP' },
  ]);
});
