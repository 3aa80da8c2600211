import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

const inputOf = (demo, root) => demo.requests.findLast((request) => request.root === root).variables.input;
const versioned = (input) => Object.entries(input).find(([key]) => /V\d+$/.test(key))?.[1];

async function expectKeptSecret(demo, line, text) {
  writeFileSync(join(demo.folder, 'secret'), text);
  for (const flags of ['--dry-run', '--dry-run -o json', '--yes --debug']) {
    const { code, stdout, stderr } = await demo.rsctl(`${line} ${flags}`);
    expect(code, stderr).toBe(0);
    expect(stdout + stderr).not.toContain('hush');
  }
  const journals = readdirSync(demo.folder, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile() && entry.parentPath.includes('journal'),
  );
  expect(journals).not.toEqual([]);
  for (const { parentPath, name } of journals)
    expect(readFileSync(join(parentPath, name), 'utf8')).not.toContain('hush');
}

test('a webhook edit keeps the credentials and filters that it does not name', async () => {
  const demo = await openConsole();
  await demo.json('webhook edit siem --event-type backup --audit --yes');
  await demo.json('webhook edit siem --name siem-2 --yes');
  const { updateAuthInfo, payload } = inputOf(demo, 'updateWebhookV2');
  expect([updateAuthInfo, payload.authInfo]).toEqual([false, undefined]);
  expect(payload).toMatchObject({
    name: 'siem-2',
    providerType: 'SPLUNK',
    subscriptionType: {
      eventSubscription: { eventTypes: ['BACKUP'], isSubscribedToAllEvents: false },
      auditSubscription: { severities: ['CRITICAL', 'WARNING'], templateInfo: { templateId: 2 } },
    },
  });
  const moved = await demo.rsctl('webhook edit siem-2 --url https://other.example/in --dry-run');
  expect(moved.stdout + moved.stderr).toContain('credentials will be sent to the new address');
  await expectKeptSecret(
    demo,
    'webhook edit siem-2 --token-url https://id.example/t --client-id a --client-secret-file secret',
    'very-hush-1',
  );
  expect(inputOf(demo, 'updateWebhookV2').payload.authInfo.oauth2Info.clientSecret).toBe('very-hush-1');
});

test('a webhook edit hides an address that is the credential, and fails on a complaint', async () => {
  const demo = await openConsole();
  const { code, stdout, stderr } = await demo.rsctl('webhook edit old-chat --name chat --yes --debug');
  expect(code).toBe(0);
  expect(stdout + stderr).not.toContain('not-a-real-secret');
  demo.answer(
    'updateWebhookV2',
    reply({ data: { updateWebhookV2: { errorInfo: { errorMessage: 'no route' } } } }),
  );
  expect((await demo.rsctl('webhook edit siem --name other --yes')).code).toBe(1);
});

test('an SNMP v3 user is lost only when named', async () => {
  const demo = await openConsole();
  const passwords = { authPassword: 'very-hush-1', privPassword: 'very-hush-2' };
  await expectKeptSecret(
    demo,
    'snmp set london-01 --users-file secret --receiver nms@nms.example',
    JSON.stringify({ nms: passwords }),
  );
  expect(versioned(inputOf(demo, 'updateSnmpConfig'))).toMatchObject({
    users: [{ username: 'nms', ...passwords }],
    trapReceiverConfigs: [{ address: 'nms.example', port: 162, user: 'nms' }],
  });
  expect((await demo.rsctl('snmp set london-01 --port 1161 --yes')).stderr).toContain('could lose nms');
  expect((await demo.rsctl('snmp set london-01 --remove-user nms --yes')).stderr).toContain(
    'needs the v3 user',
  );
  await demo.json('snmp set london-01 --remove-user nms --clear-receivers --yes');
  expect((await demo.json('snmp get london-01')).users).toEqual([]);
});

test('syslog and digest edits send the rest as it was', async () => {
  const demo = await openConsole();
  const rule = 'syslog-rule edit logs.acme.example --cluster london-01 --yes';
  expect((await demo.rsctl(`${rule} --protocol udp`)).code).toBe(2);
  await demo.json(`${rule} --port 7514`);
  expect(versioned(inputOf(demo, 'updateSyslogExportRule'))).toMatchObject({
    port: 7514,
    enableTls: true,
    severity: 'SYSLOG_SEVERITY_WARNING',
  });
  for (const flags of ['--every 90m', '--no-events', '--recipient nobody', '--name daily-summary'])
    expect((await demo.rsctl(`email-digest edit critical-now ${flags} --yes`)).code).toBe(2);
  await demo.json('email-digest edit critical-now --every 2d --yes');
  expect(inputOf(demo, 'modifyDistributionListDigestBatch').digests).toMatchObject([
    {
      digestId: 1,
      frequencyHours: 48,
      isImmediate: false,
      eventDigestConfig: { emailAddresses: ['oncall@acme.example'], activitySeverity: ['Critical'] },
    },
  ]);
});

test('each type of integration sends its own configuration and refuses that of others', async () => {
  const demo = await openConsole();
  const [{ id }] = await demo.json('service-account list');
  await expectKeptSecret(
    demo,
    'integration create falcon --type crowd-strike --url https://f.example --client-id a --client-secret-file secret',
    'very-hush-1',
  );
  await demo.json('integration edit falcon --client-id b --client-secret-file secret --yes');
  expect(inputOf(demo, 'updateIntegration').config).toEqual({
    crowdStrike: { clientId: 'b', clientSecret: 'very-hush-1', crowdstrikeTenantUrl: 'https://f.example' },
  });
  const client = '--client-id a --client-secret-file secret';
  for (const [type, flags, config] of [
    [
      'splunk',
      `--service-account ${id} --webhook siem`,
      { splunk: { serviceAccountId: id, webhookId: 1, configType: 'SIEM' } },
    ],
    ['google-secops', `--service-account ${id} --soar`, { googleSecops: { configType: 'SOAR' } }],
    ['pan-xsoar', `--service-account ${id}`, { panXsoar: { serviceAccountId: id } }],
    ['servicenow-itsm', `--service-account ${id}`, { serviceNowItsm: { serviceAccountId: id } }],
    ['microsoft-defender', `--domain a.example ${client}`, { microsoftDefender: { applicationId: 'a' } }],
    ['microsoft-purview', '--org acme.example --tenant-id t', { microsoftPurview: { tenantId: 't' } }],
    ['privileged-access-management', '--address 192.0.2.1', { pam: { ipAddresses: ['192.0.2.1'] } }],
    [
      'workday',
      `--url https://w.example ${client} --refresh-token-file secret`,
      { workday: { tokenEndpoint: 'https://w.example' } },
    ],
  ] as const) {
    await demo.json(`integration create ${type} --type ${type} ${flags} --yes`);
    expect(inputOf(demo, 'createIntegration').config).toMatchObject(config);
  }
  expect((await demo.rsctl('integration create x --type okta --soar --yes')).stderr).toContain(
    '--soar does not apply',
  );
});

test('a webhook with --test is saved only if the message arrives', async () => {
  const demo = await openConsole();
  const roots = () =>
    demo.requests.map(({ root }) => root).filter((root) => /^(send|create|update)/.test(root));
  const failed = await demo.rsctl(
    'webhook create dead --url https://chat.acme.example/hooks/not-a-real-secret --test --yes',
  );
  expect([failed.code, roots()]).toEqual([1, ['sendTestMessageToWebhook']]);
  expect(failed.stdout + failed.stderr).toContain('410 Gone');
  expect((await demo.rsctl('webhook edit siem --url https://b.example/in --test --yes')).code).toBe(2);
  await expectKeptSecret(
    demo,
    'webhook edit siem --url https://b.example/in --token-file secret --test',
    'very-hush-2',
  );
  expect(roots().slice(1)).toEqual(['sendTestMessageToWebhook', 'updateWebhookV2']);
  expect(inputOf(demo, 'sendTestMessageToWebhook')).toMatchObject({
    url: 'https://b.example/in',
    providerType: 'SPLUNK',
    authInfo: { authType: 'BEARER', token: 'very-hush-2' },
  });
});

test("a webhook's object types are kept until they are cleared", async () => {
  const demo = await openConsole();
  const sent = () => inputOf(demo, 'updateWebhookV2').payload.subscriptionType.eventSubscription;
  await demo.json('webhook edit siem --object-type vsphere --yes');
  await demo.json('webhook edit siem --severity info --yes');
  expect(sent()).toMatchObject({ objectTypes: ['VMWARE_VM'], isSubscribedToAllObjectTypes: false });
  await demo.json('webhook edit siem --all-object-types --yes');
  expect(sent()).toMatchObject({ objectTypes: [], isSubscribedToAllObjectTypes: true });
});

test('a preview shows the message, or what is wrong with the template', async () => {
  const demo = await openConsole();
  expect((await demo.rsctl('webhook preview')).stdout).toContain('Backup of app-01 succeeded');
  writeFileSync(join(demo.folder, 'template'), '{{.Nothing}}');
  const { code, stdout, stderr } = await demo.rsctl('webhook preview --file template');
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('unknown field')]);
});

test("deleting a user's digest takes the others only when told to", async () => {
  const demo = await openConsole();
  const user = '--user owner@acme.example';
  await demo.json(`email-digest create daily-summary ${user} --yes`);
  await demo.json(`email-digest create second ${user} --yes`);
  await demo.json(`email-digest edit daily-summary ${user} --every 6h --yes`);
  const [own] = await demo.json(`email-digest list ${user}`);
  expect(await demo.json(`email-digest get ${own.id}`)).toMatchObject({ intervalSeconds: 21_600 });
  const refused = await demo.rsctl(`email-digest delete ${own.id} --yes`);
  expect([refused.code, refused.stdout + refused.stderr]).toEqual([
    2,
    expect.stringContaining('also has: second'),
  ]);
  await demo.json(`email-digest delete ${own.id} --with-others --yes`);
  expect(await demo.json(`email-digest list ${user}`)).toEqual([]);
  expect(await demo.json('email-digest get daily-summary')).toMatchObject({ intervalSeconds: 86_400 });
});

test('the least severity is set without the connection, and outlasts a rename', async () => {
  const demo = await openConsole();
  await demo.json('integration edit endpoint-alerts --min-severity high --yes');
  await demo.json('integration edit endpoint-alerts --name falcon --yes');
  const { config, settings } = inputOf(demo, 'updateIntegration');
  expect([config, settings.crowdStrike]).toEqual([undefined, { minSeverity: 'CROWDSTRIKE_SEVERITY_HIGH' }]);
  expect((await demo.rsctl('integration edit service-desk --min-severity high --yes')).code).toBe(2);
});

test('data loss prevention recovers to a vSphere VM, as a service account', async () => {
  const demo = await openConsole();
  const [[account], [policy], vm] = await Promise.all(
    ['service-account list', 'classification-policy list', 'workload get app-01'].map((line) =>
      demo.json(line),
    ),
  );
  const line = `integration create dlp --type data-loss-prevention --service-account "${account.name}" --policy ${policy.id} --os linux --path /dlp --yes`;
  expect((await demo.rsctl(`${line} --vm SalesDB`)).stderr).toContain('is not a vSphere VM');
  await demo.json(`${line} --vm app-01`);
  expect(inputOf(demo, 'createIntegration').config.dataLossPrevention).toMatchObject({
    serviceAccountId: account.id,
    policies: [policy.id],
    vmwareVm: { workloadId: vm.id, osType: 'LINUX', path: '/dlp' },
  });

  const [share] = await demo.json('nas-share list');
  const toShare = `${line.replace('create dlp', 'create nas')} --share ${share.id}`;
  expect((await demo.rsctl(toShare)).stderr).toContain('either --vm and --os, or --share');
  await demo.json(toShare.replace('--os linux', ''));
  expect(demo.mutations().at(-1).variables.input.config.dataLossPrevention).toMatchObject({
    targetType: 'GENERIC_NAS',
    genericNas: {
      workloadId: (await demo.json('source get nas-01.acme.example')).id,
      shareId: share.id,
      shareType: share.protocol,
      path: '/dlp',
    },
  });
});
