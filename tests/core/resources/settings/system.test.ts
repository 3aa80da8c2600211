import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkEntry } from '#core/resources/settings/ip-allowlist/addresses';
import { PERSONAS } from '#demo/auth/personas';
import { PEM } from '#tests/support/certificate';
import { graphqlError, openConsole, reply } from '#tests/support/console';

const inputOf = (demo, root) => demo.requests.findLast((request) => request.root === root).variables.input;

test('a certificate is checked before it is added, and a cluster that refuses fails the command', async () => {
  const demo = await openConsole();
  writeFileSync(join(demo.folder, 'good.pem'), PEM);
  writeFileSync(join(demo.folder, 'bad.pem'), 'hello');
  expect((await demo.rsctl('certificate add logs --file bad.pem')).code).toBe(2);
  expect(demo.mutations()).toEqual([]);
  await demo.json('certificate add logs --file good.pem');
  expect(await demo.json('certificate get logs')).toMatchObject({ issuedTo: 'CN=logs.acme.example' });
  const clusterErrors = [{ clusterUuid: 'a', error: 'still in use' }];
  demo.answer('deleteGlobalCertificate', reply({ data: { deleteGlobalCertificate: { clusterErrors } } }));
  const { code, stdout, stderr } = await demo.rsctl('certificate delete logs --yes');
  expect(code).not.toBe(0);
  expect(stdout + stderr).toContain('still in use');
});

test("a webhook's secrets are sent but never shown", async () => {
  const demo = await openConsole();
  writeFileSync(join(demo.folder, 'token'), 'very-hush-token\n');
  const line =
    'webhook create new --url https://hooks.acme.example/in --token-file token --severity critical';
  expect((await demo.rsctl(`${line} --dry-run`)).stdout).not.toContain('very-hush');
  await demo.json(`${line} --yes`);
  expect(inputOf(demo, 'createWebhookV2').payload).toMatchObject({
    authInfo: { authType: 'BEARER', token: 'very-hush-token' },
    subscriptionType: { eventSubscription: { severities: ['SEVERITY_CRITICAL'] } },
  });
  expect((await demo.json('webhook get old-chat')).url).toBe('https://chat.acme.example/***');
});

test('a failed test message fails, with the reason', async () => {
  const { code, stdout, stderr } = await (await openConsole()).rsctl('webhook test old-chat');
  expect(code).not.toBe(0);
  expect(stdout + stderr).toContain('410 Gone');
});

test.each([
  ['webhook delete on-call', 'deleteWebhookV2', { id: 2 }],
  ['integration delete log-search', 'deleteIntegration', { id: 3 }],
  ['email-digest delete critical-now', 'deleteDistributionListDigestBatch', { digestIds: [1] }],
  ['ip-allowlist remove 198.51.100.0/24', 'deleteIpWhitelistEntries', { targetEntryIds: [2] }],
])('%s is not done until a read shows it', async (line, root, input) => {
  const demo = await openConsole();
  demo.answer(root, reply({ data: { [root]: null } }));
  expect((await demo.rsctl(`${line} --yes`)).code).toBe(8);
  expect(inputOf(demo, root)).toEqual(input);
});

test("snmp set keeps the rest, in the field for the cluster's release, and hides the community", async () => {
  const demo = await openConsole();
  const line = 'snmp set london-01 --port 1161';
  expect((await demo.rsctl(`${line} --dry-run`)).stdout).not.toContain('not-a-real-community');
  await demo.json(`${line} --yes`);
  expect(inputOf(demo, 'updateSnmpConfig').snmpConfigV93).toMatchObject({
    snmpAgentPort: 1161,
    communityString: 'not-a-real-community',
    trapReceiverConfigs: [{ address: 'nms.acme.example', port: 162 }],
  });
});

test('clusters that cannot be read are never shown as having no rules', async () => {
  const demo = await openConsole();
  expect(await demo.json('syslog-rule list')).toContainEqual(
    expect.objectContaining({ id: null, clusterStatus: 'Disconnected' }),
  );
  demo.answer('syslogExportRules', graphqlError(403, 'no'), { times: 1 });
  const { code, stdout } = await demo.rsctl('syslog-rule list');
  expect(code).not.toBe(0);
  expect(stdout).toContain('logs.acme.example');
});

test('locking yourself out takes more than --yes', async () => {
  const demo = await openConsole();
  await demo.json('ip-allowlist enable --yes');
  const line = 'ip-allowlist remove 203.0.113.0/24 --yes';
  expect((await demo.rsctl(line)).code).toBe(2);
  await demo.json(`${line} --allow-lockout`);
  await demo.json('ip-allowlist disable --yes');
  expect((await demo.rsctl('ip-allowlist enable --yes')).code).toBe(2);
  expect(await demo.json('ip-allowlist status')).toMatchObject({ isEnabled: false, hasYourAddress: false });
});

test('allowlist entries are addresses, subnets or ranges', () => {
  fc.assert(
    fc.property(fc.ipV4(), fc.nat(32), (address, bits) => {
      expect(checkEntry(`${address}/${bits}`)).toBe(`${address}/${bits}`);
      expect(() => checkEntry(`${address}/${bits + 33}`)).toThrow();
    }),
    { seed: 1 },
  );
  for (const bad of ['', '192.0.2', '192.0.2.1/', '192.0.2.9-192.0.2.1', 'example.com'])
    expect(() => checkEntry(bad)).toThrow();
});

test.each([
  ['password-policy', '--min-length 20 --min-symbols 0', { minLength: 20, minSymbols: 0 }],
  ['lockout-policy', '--no-auto-unlock --inactive-days 30', { isAutoUnlock: false, inactiveDays: 30 }],
  ['mfa-policy', '--enforced', { isEnforced: true }],
  ['session-policy', '--idle-seconds 600', { idleSeconds: 600 }],
])('%s set changes only what is named', async (noun, flags, changed) => {
  const demo = await openConsole();
  const old = await demo.json(`${noun} get`);
  await demo.json(`${noun} set ${flags} --yes`);
  expect(await demo.json(`${noun} get`)).toEqual({ ...old, ...changed });
  await demo.json(`${noun} set ${flags} --yes`);
  expect(demo.mutations()).toHaveLength(1);
});

test("a value outside the console's limits is refused", async () => {
  const { code, stderr } = await (await openConsole()).rsctl('password-policy set --min-length 4 --yes');
  expect(code).toBe(2);
  expect(stderr).toContain('from 8 to 64');
});

test.each([
  ['certificate delete old-ldap', 'deleteGlobalCertificate', 'MANAGE_CERTIFICATE'],
  ['ip-allowlist add 192.0.2.0/28', 'addIpWhitelistEntries', 'MANAGE_SECURITY_POLICY'],
  ['lockout-policy set --attempts 3', 'updateLockoutConfig', 'MANAGE_SECURITY_POLICY'],
  ['integration delete log-search', 'deleteIntegration', 'MANAGE_SPLUNK_INTEGRATION'],
])('a refused %s names the permission', async (line, root, operation) => {
  const demo = await openConsole();
  const env = { RSC_CLIENT_ID: PERSONAS.auditor.clientId, RSC_CLIENT_SECRET: PERSONAS.auditor.clientSecret };
  const { code, stdout, stderr } = await demo.rsctl(`${line} --yes`, { env });
  expect(code).toBe(5);
  expect(demo.requests.map((request) => request.root)).toContain(root);
  expect(stdout + stderr).toMatch(new RegExp(`${operation}.*Ask an administrator`, 's'));
});
