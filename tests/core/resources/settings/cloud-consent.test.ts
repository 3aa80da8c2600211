import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

const SUBSCRIPTION = '0b6c1d0e-6f0a-4a57-8d55-3c1f3e9a7b20';
const ADD = 'cloud-account add labs --consent-file begun.json --address-file ended.txt --yes --kind';
const AZURE = `${ADD} azure-consent --native-id ${SUBSCRIPTION} --region uksouth --resource-group backups`;
const GCP = `${ADD} gcp-consent --native-id acme-labs`;

/** Gets the link, and does what a browser would. */
async function agreeing(provider, state) {
  const demo = await openConsole();
  const [{ link }] = await demo.json(`cloud-account authorize ${provider} --file begun.json`);
  const asked = Object.fromEntries(new URL(link).searchParams);
  const ended = `${asked.redirect_uri}?code=demo-code&state=${state ?? asked.state}`;
  writeFileSync(join(demo.folder, 'ended.txt'), `${ended}\r\n`);
  return { demo, link, asked };
}

test('an Azure subscription is added with the code of its link, which is never shown', async () => {
  const { demo, link, asked } = await agreeing('azure --tenant acme.example');
  expect(link).toMatch(/^https:\/\/login\.microsoftonline\.com\/acme\.example\/.*client_id=demo-azure-app/);
  expect(statSync(join(demo.folder, 'begun.json')).mode & 0o777).toBe(0o600);
  const { code, stdout, stderr } = await demo.rsctl(`${AZURE} --debug`);
  expect([code, stdout + stderr]).toEqual([0, expect.not.stringContaining('demo-code')]);
  expect(demo.mutations().map(({ variables }) => variables.input)).toMatchObject([
    { tenantDomainName: 'acme.example' },
    { authorizationCode: 'demo-code', redirectUrl: asked.redirect_uri, shouldSkipPermissionChecks: false },
    { regions: ['UKSOUTH'], subscriptions: [{ subscription: { name: 'labs', nativeId: SUBSCRIPTION } }] },
  ]);
  expect(await demo.json('cloud-account get labs')).toMatchObject({ status: 'CONNECTED' });
});

test('a GCP project is added through the link that the console describes', async () => {
  const { demo, asked } = await agreeing('gcp');
  expect(asked).toMatchObject({
    redirect_uri: 'https://consent.console.example/gcp',
    scope: 'email https://www.googleapis.com/auth/cloud-platform',
  });
  await demo.json(GCP);
  expect(demo.mutations()[1].variables.input.redirectUrl).toBe(asked.redirect_uri);
  expect(await demo.json('cloud-account get acme-labs')).toMatchObject({ status: 'CONNECTED' });
});

test('a subscription that the consent does not cover is not added', async () => {
  const { demo } = await agreeing('azure --tenant acme.example');
  const { code, stdout } = await demo.rsctl(
    AZURE.replace(SUBSCRIPTION, '7d41e9b2-03c8-4f6a-9a17-5be2c0d8f634'),
  );
  expect([code, stdout]).toEqual([1, expect.stringContaining('may not grant access')]);
  expect(demo.mutations()).toHaveLength(2);
});

test.for([
  ['gcp', 'other', GCP, 'another link'],
  ['gcp', undefined, AZURE, 'not a file that rsctl cloud-account authorize azure wrote'],
  ['azure --tenant acme.example', undefined, AZURE.replace('uksouth', 'usgovvirginia'), 'public cloud'],
  ['gcp', undefined, 'cloud-account authorize azure --file new.json', 'needs --tenant'],
  ['gcp', undefined, 'cloud-account authorize gcp --file begun.json', 'does not overwrite'],
])('after authorize %s with the state %s, %s is refused', async ([provider, state, line, why]) => {
  const { demo } = await agreeing(provider, state);
  const { code, stderr } = await demo.rsctl(line);
  expect([code, stderr, demo.mutations().length]).toEqual([2, expect.stringContaining(why), 1]);
});

test.for([
  ['gcp', GCP, 'gcpCloudAccountAddProjects', { details: [{ error: 'No such project' }] }, 'No such project'],
  [
    'azure --tenant acme.example',
    AZURE,
    'addAzureCloudAccount',
    { status: [{ error: 'No room' }] },
    'No room',
  ],
  [
    'azure --tenant acme.example',
    AZURE,
    'completeAzureCloudAccountOauth',
    { isSuccess: false, subscriptions: [] },
    'success: false',
  ],
])('a refusal within a good reply is no success: %#', async ([provider, line, root, value, why]) => {
  const { demo } = await agreeing(provider);
  demo.answer(root, reply({ data: { [root]: value } }));
  const { code, stdout } = await demo.rsctl(line);
  expect([code, stdout]).toEqual([root.startsWith('complete') ? 1 : 7, expect.stringContaining(why)]);
});
