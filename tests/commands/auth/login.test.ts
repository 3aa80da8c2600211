import { existsSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PERSONAS } from '#demo/auth/personas';
import { reply } from '#tests/support/console';
import { signedOutConsole } from './support';

const { operator, analyst, owner } = PERSONAS;
const failure = (code, pattern) => ({ code, stderr: expect.stringMatching(pattern) });

test('the guide leads from an address to a profile, and neither shows nor keeps the password', async () => {
  const { rsctl, json, origin, count, profilesPath } = await signedOutConsole();
  const answers = [
    [/Console address/, origin],
    [/Choose 1/, '9'],
    [/Choose 1/, '4'],
    [/User name/, operator.email],
    [/Password/, operator.password],
  ];
  const { code, stderr } = await rsctl('auth login', { tty: true, answers });
  expect(code, stderr).toBe(0);
  expect(stderr).toMatch(/UNCLASSIFIED.*How do you sign in/s);
  expect(count('/api/login_classification')).toBe(1);
  expect(stderr + readFileSync(profilesPath, 'utf8')).not.toContain(operator.password);
  expect(statSync(profilesPath).mode & 0o777).toBe(0o600);
  expect(await json('auth status')).toMatchObject({
    user: operator.email,
    profile: 'acme-demo',
    method: 'password',
  });
});

test('a personal access token signs in once, at its own endpoint', async () => {
  const { rsctl, json, origin, count } = await signedOutConsole();
  const id = owner.clientId.replace('client', 'pat');
  await rsctl(`auth login --url ${origin} --client-id ${id} --secret-file -`, {
    stdin: `${owner.clientSecret}\r\n`,
  });
  expect(await json('auth status')).toMatchObject({ method: 'pat' });
  expect([count('/api/pat_login'), count('/api/client_token')]).toEqual([1, 0]);
});

test('each failure has its own message, and saves nothing', async () => {
  const { rsctl, origin, account, answer, profilesPath } = await signedOutConsole();
  const file = (changes, flags = '') =>
    rsctl(`auth login --credentials - ${flags}`, { stdin: JSON.stringify({ ...account(), ...changes }) });
  const password = (stdin) =>
    rsctl(`auth login --url ${origin} --username ${analyst.email} --password-file -`, { stdin });
  expect(await file({ client_secret: 'wrong' })).toMatchObject(failure(4, /client id or secret.*rotated/s));
  expect(await file({ client_secret: '' })).toMatchObject(failure(4, /no "client_secret"/));
  expect(await password('wrong')).toMatchObject(failure(4, /user name or password/));
  expect(await password(analyst.password)).toMatchObject(failure(4, /MFA.*--web/s));
  answer('/api/pat_login', reply({ code: 403, message: 'off' }, 403));
  expect(await file({ client_id: 'pat|1' })).toMatchObject(failure(4, /turned off/));
  expect(await file({}, `--url ${origin.replace('127.0.0.1', 'localhost')}`)).toMatchObject(
    failure(2, /not sent/),
  );
  expect(await rsctl(`auth login --url ${origin} --token-file -`, { stdin: 'a.b.c' })).toMatchObject(
    failure(4, /refused the token/),
  );
  expect(await rsctl('auth login --credentials -', { stdin: '<Objs Version="1.1">' })).toMatchObject(
    failure(4, /PowerShell/),
  );
  expect(await rsctl('auth login')).toMatchObject(failure(2, /--credentials/));
  expect(await rsctl('auth login --web --username a')).toMatchObject(failure(2, /mix/));
  expect(existsSync(profilesPath)).toBe(false);
});

test('a damaged profiles file is named and left alone', async () => {
  const { rsctl, login, write } = await signedOutConsole();
  const path = write('config/profiles.json', '{"version":1,"profiles":{"a"');
  for (const result of [await login(), await rsctl('whoami'), await rsctl('profile use a')]) {
    expect(result).toMatchObject(failure(2, /profiles\.json.*damaged/s));
  }
  expect(readFileSync(path, 'utf8')).toBe('{"version":1,"profiles":{"a"');
});

test('profiles are listed without secrets, chosen and removed', async () => {
  const { rsctl, json, login, env } = await signedOutConsole();
  await login('auditor');
  await login('operator');
  await login('operator');
  const listed = await json('profile list');
  expect(listed).toMatchObject([
    { name: 'acme-demo', isCurrent: false },
    { name: 'acme-demo-2', isCurrent: true },
  ]);
  expect(JSON.stringify(listed)).not.toContain('secret');
  await rsctl('profile use acme-demo');
  expect((await json('whoami')).user).toMatch(/^auditor/);
  expect((await json('whoami', { env })).user).toMatch(/^owner/);
  expect(
    (await json('whoami --profile acme-demo-2', { env: { ...env, RSCTL_PROFILE: 'acme-demo' } })).user,
  ).toMatch(/^operator/);
  expect((await json('whoami', { env: { ...env, RSCTL_PROFILE: 'acme-demo' } })).user).toMatch(/^auditor/);
  expect(
    await rsctl('whoami', { env: { RSC_URL: env.RSC_URL.replace('127.0.0.1', 'localhost') } }),
  ).toMatchObject(failure(4, /RSC_URL names/));
  expect(await rsctl('whoami --profile constructor')).toMatchObject(failure(2, /no profile/));
  expect(await rsctl('profile remove acme-demo')).toMatchObject(failure(2, /--yes/));
  expect((await rsctl('profile remove acme-demo --yes')).code).toBe(0);
  expect(await rsctl('whoami')).toMatchObject(failure(4, /profile use/));
});

test("removing a profile forgets its settings and history, and no other's", async () => {
  const { rsctl, json, login } = await signedOutConsole();
  const kept = async (name) => [
    (await rsctl(`config get keys --profile ${name}`)).stdout.trim(),
    (await json(`history list --profile ${name}`)).length,
  ];
  for (const name of ['one', 'two']) {
    await login('owner', `--profile ${name}`);
    await rsctl('config set keys j=n');
    await rsctl('open clusters');
  }
  expect((await rsctl('profile remove one --yes')).code).toBe(0);
  await login('owner', '--profile one');
  expect([await kept('one'), await kept('two')]).toEqual([
    [expect.not.stringContaining('j=n'), 0],
    ['j=n', 1],
  ]);
});

test('a read-only profile stays so until it is made writable', async () => {
  const { rsctl, login, mutations } = await signedOutConsole();
  await login('owner', '--read-only');
  await login('owner');
  expect(await rsctl('workload backup app-01')).toMatchObject(failure(5, /Read-only/));
  expect(mutations()).toEqual([]);
  await login('owner', '--writable');
  expect((await rsctl('workload backup app-01')).code).toBe(0);
});

test('logout revokes the token', async () => {
  const { rsctl, login, origin } = await signedOutConsole();
  await login();
  const env = { RSC_URL: origin, RSC_TOKEN: (await rsctl('auth token')).stdout };
  expect((await rsctl('whoami', { env })).code).toBe(0);
  expect(await rsctl('auth logout')).toMatchObject(failure(0, /is revoked/));
  expect(await rsctl('whoami', { env })).toMatchObject(failure(4, /RSC_TOKEN/));
  expect(await rsctl('whoami')).toMatchObject(failure(4, /signed out/));
  expect((await rsctl('auth logout')).code).toBe(0);
});

test('logout clears this machine even when the console fails', async () => {
  const { rsctl, login, answer, profilesPath } = await signedOutConsole();
  await login();
  answer('/api/session', reply({ code: 500, message: 'broke' }, 500));
  expect(await rsctl('auth logout')).toMatchObject(failure(7, /not revoked/));
  expect(readFileSync(profilesPath, 'utf8')).not.toContain(owner.clientSecret);
});

test('a switched organization outlasts its token, even in a read-only profile', async () => {
  const { rsctl, json, login, clock, env } = await signedOutConsole();
  await login('owner', '--read-only');
  expect(await rsctl('org switch nowhere')).toMatchObject(failure(3, /acme-emea/));
  expect(await rsctl('org switch acme-emea', { env })).toMatchObject(failure(2, /kept in a profile/));
  expect((await rsctl('org switch ACME-EMEA')).code).toBe(0);
  clock.advance(24 * 3600_000);
  expect((await json('whoami')).org).toBe('acme-emea');
  await rsctl('org switch --reset');
  expect((await json('whoami')).org).toBe('Global');
});

test('methods need no sign-in', async () => {
  const { json, origin, requests } = await signedOutConsole();
  expect((await json(`auth methods --url ${origin}`))[0].signInUrl).toContain(origin);
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test('--demo takes a persona, and touches no profile or token', async () => {
  const { rsctl, json, write, folder } = await signedOutConsole();
  write('config/profiles.json', 'damaged');
  const env = { RSCTL_DEMO_PERSONA: 'tenant', RSCTL_PROFILE: 'real' };
  expect(await json('whoami --demo', { env })).toMatchObject({
    user: 'tenant@acme.example',
    org: 'acme-emea',
  });
  for (const line of ['auth login', 'auth logout', 'profile list']) {
    expect((await rsctl(`${line} --demo`, { env })).code).toBe(0);
  }
  expect(existsSync(`${folder}/config/tokens`)).toBe(false);
  expect(await rsctl('whoami --demo', { env: { RSCTL_DEMO_PERSONA: 'x' } })).toMatchObject(
    failure(2, /auditor/),
  );
});
