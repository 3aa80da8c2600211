import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PERSONAS } from '#demo/auth/personas';
import { reply } from '#tests/support/console';
import { signedOutConsole } from './support';

const { email, password, clientId, clientSecret } = PERSONAS.operator;

test('every source works, in the documented order', async () => {
  const { rsctl, json, write, account, origin } = await signedOutConsole();
  const file = write('account.json', account('operator'));
  const accounts = { acme: { username: email, password, url: origin } };
  const accountsFile = write('accounts.json', accounts);
  const token = (await rsctl('auth token', { env: { RSC_SERVICE_ACCOUNT_FILE: file } })).stdout;
  const sdk = (prefix) => [
    { [`${prefix}_CREDENTIALS`]: JSON.stringify(account('operator')) },
    { [`${prefix}_FILE`]: file },
    {
      [`${prefix}_CLIENTID`]: clientId,
      [`${prefix}_CLIENTSECRET`]: clientSecret,
      [`${prefix}_ACCESSTOKENURI`]: origin,
    },
  ];
  const sets = [
    { RSC_TOKEN: token, RSC_FQDN: origin },
    { RSC_SERVICE_ACCOUNT_FILE: file },
    { RSC_CLIENT_ID: clientId, RSC_CLIENT_SECRET: clientSecret, RSC_URL: origin },
    ...sdk('RUBRIK_SERVICEACCOUNT'),
    ...sdk('RUBRIK_POLARIS_SERVICEACCOUNT'),
    { RUBRIK_ACCOUNT_CREDENTIALS: JSON.stringify(accounts) },
    { RUBRIK_ACCOUNT_FILE: accountsFile },
    { RUBRIK_ACCOUNT_USERNAME: email, RUBRIK_ACCOUNT_PASSWORD: password, RUBRIK_ACCOUNT_URL: origin },
    { RUBRIK_POLARIS_ACCOUNT_FILE: accountsFile },
    { rubrik_polaris_username: email, rubrik_polaris_password: password, rubrik_polaris_domain: origin },
  ];
  const files = [
    write('.rsc/config.json', { client_id: clientId, client_secret: clientSecret, url: origin }),
    write('.rubrik/polaris-service-account.json', account('operator')),
    write('.rubrik/polaris-accounts.json', accounts),
  ];
  for (const [index, set] of sets.entries()) {
    const [variable] = Object.keys(set);
    const source = set[variable] === accountsFile ? accountsFile : variable;
    expect(await json('auth status', { env: Object.assign({}, ...sets.slice(index)) })).toMatchObject({
      user: email,
      source,
    });
  }
  for (const source of files) {
    expect(await json('auth status')).toMatchObject({ user: email, source });
    rmSync(source);
  }
  write('.rsc/config.json', { service_account_file: '~/account.json' });
  expect((await json('auth status')).source).toBe(file);
});

test('half a source is never completed from another', async () => {
  const { rsctl, write, account, requests } = await signedOutConsole();
  const RSC_SERVICE_ACCOUNT_FILE = write('.rsc/config.json', account());
  for (const env of [{ RSC_TOKEN: 'a.b.c', RSC_SERVICE_ACCOUNT_FILE }, { RSC_CLIENT_SECRET: clientSecret }]) {
    expect(await rsctl('whoami', { env })).toMatchObject({
      code: 4,
      stderr: expect.stringMatching(/RSC_URL.*must be set/),
    });
  }
  expect(requests).toEqual([]);
});

test('a token is cached privately, renewed early, and saved again after a rejection', async () => {
  const { json, rsctl, env, requests, count, clock, answer, folder } = await signedOutConsole();
  const tokenRequestsAfterRun = async () => (await json('cluster list', { env }), count('/api/client_token'));
  expect(await tokenRequestsAfterRun()).toBe(1);
  const before = requests.length;
  expect(await tokenRequestsAfterRun()).toBe(1);
  expect(requests).toHaveLength(before + 1);
  const path = join(folder, 'config/tokens', readdirSync(join(folder, 'config/tokens'))[0]);
  expect(statSync(path).mode & 0o777).toBe(0o600);

  clock.advance((43_200 - 200) * 1000);
  expect(await tokenRequestsAfterRun()).toBe(2);
  answer('clusterConnection', reply({ code: 16, message: 'JWT validation failed' }, 401), { times: 1 });
  expect([await tokenRequestsAfterRun(), await tokenRequestsAfterRun()]).toEqual([3, 3]);
  writeFileSync(path, '{');
  expect(await tokenRequestsAfterRun()).toBe(4);
  expect((await rsctl('whoami', { env: { ...env, RSC_CLIENT_SECRET: 'wrong' } })).code).toBe(4);
});

test('a cache that cannot be written stops nothing', async () => {
  const { json, env, write } = await signedOutConsole();
  const RSCTL_CONFIG_DIR = join(write('a-file', ''), 'config');
  expect((await json('whoami', { env: { ...env, RSCTL_CONFIG_DIR } })).account).toBe('acme-demo');
});
