import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RsctlError } from '#core/base/errors';
import { readMetadata } from '#core/resources/settings/identity-provider/metadata';
import { samlMetadata } from '#tests/support/certificate';
import { openConsole } from '#tests/support/console';
import { writeExampleFiles } from '#tests/support/examples';

async function open() {
  const demo = await openConsole();
  writeExampleFiles(demo);
  return { ...demo, last: () => demo.mutations().at(-1).variables };
}
const storedIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile() && !path.endsWith('.txt'))
    .map((path) => readFileSync(path, 'utf8'))
    .join();

test('a provider is added on trial, and is not the default until it is tested', async () => {
  const { json, rsctl, last } = await open();
  await json('identity-provider add entra --metadata idp.xml --yes');
  expect(last().input).toMatchObject({
    isTemp: true,
    entityId: 'https://idp.example/acme',
    signInUrl: 'https://idp.example/go?a=1&b=2',
  });
  expect(await rsctl('identity-provider make-default entra --yes')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--tested'),
  });
  await json('identity-provider make-default entra --tested --yes');
  expect((await json('identity-provider get acme-okta')).isDefault).toBe(false);
});

test.for([
  ['<md:EntityD', '<!DOCTYPE a><md:EntityD', 'document type'],
  ['https://idp.example/go', 'http://idp.example/go', 'HTTPS'],
  ['"signing"', '"encryption"', 'no signing certificate'],
  ['</md:EntityDescriptor>', '', 'not XML'],
  ['<md:Key', `${'<a/>'.repeat(5000)}<md:Key`, 'too large'],
])('bad metadata is refused: %#', async ([from, to, why]) => {
  await expect(readMetadata(samlMetadata().replace(from, to), 0)).rejects.toThrow(why);
});

test('damaged metadata is read, or refused as bad input', async () => {
  const xml = samlMetadata();
  const damaged = fc.asyncProperty(fc.nat(xml.length), fc.string(), async (at, text) => {
    const result = await readMetadata(xml.slice(0, at) + text + xml.slice(at + 3), 0).catch((error) => error);
    expect(result instanceof RsctlError || result.values.signInUrl.startsWith('https:')).toBe(true);
  });
  await fc.assert(damaged, { seed: 18 });
});

test.for([
  'user create kim@acme.example --role "Report reader" --password-file password.txt',
  'user change-password --password-file old-password.txt --new-password-file password.txt',
  'ldap edit corp --base-dn dc=x --password-file password.txt',
])('no password is shown or kept: %s', async (line) => {
  const { rsctl, folder } = await open();
  const runs = [await rsctl(`${line} --dry-run`), await rsctl(`${line} --yes --debug`)];
  expect(runs.map(({ code }) => code)).toEqual([0, 0]);
  expect(JSON.stringify(runs) + storedIn(folder)).not.toMatch(/correct-horse|not-a-real-password/);
});

test('the MFA secret is shown once and not kept', async () => {
  const { rsctl, json, folder } = await open();
  const { stdout, stderr } = await rsctl('mfa setup --yes --debug');
  expect((stdout + stderr).match(/DEMOONLYDEMOONLY/g)).toHaveLength(1);
  await json('mfa enable --code-file code.txt');
  expect((await json('mfa get')).isEnabled).toBe(true);
  expect(storedIn(folder)).not.toMatch(/DEMOONLY|"123456"/);
});

test('edits keep what was not named', async () => {
  const { json } = await open();
  const edits = [
    ['org', 'acme-emea', '--description New', { description: 'New' }],
    ['quorum-policy', '"Keep snapshots"', '--description New', { description: 'New' }],
    ['ldap', 'corp', '--base-dn dc=x --password-file password.txt', { baseDn: 'dc=x' }],
    ['ip-allowlist', '2', '--description New', { description: 'New' }],
  ];
  for (const [noun, name, flags, changed] of edits) {
    const before = await json(`${noun} get ${name}`);
    await json(`${noun} edit ${name} ${flags} --yes`);
    expect(await json(`${noun} get ${name}`)).toEqual({ ...before, ...changed });
  }
});

test('what would lock you out, or cannot be granted, is not sent', async () => {
  const { json, rsctl, mutations } = await open();
  const owner = (await json('user list')).find((user) => user.isOwner).id;
  await json('ip-allowlist enable --yes');
  for (const [line, why] of [
    [`user delete ${owner}`, 'last owner'],
    [`user lock ${owner}`, 'This is you'],
    ['ip-allowlist edit 203.0.113.0/24 --address 192.0.2.1', 'lock you out'],
    ['org edit acme-labs --grant edit-organization', 'cannot be given'],
    ['org create acme-labs', 'already'],
    ['quorum-policy edit "Keep snapshots" --add-rule edit-sla', 'cannot guard'],
    ['quorum-policy edit "Keep snapshots" --remove-rule delete-snapshot', 'guard nothing'],
  ])
    expect(await rsctl(`${line} --yes`)).toMatchObject({ code: 2, stderr: expect.stringContaining(why) });
  expect(mutations()).toHaveLength(1);
});

test('an object that another organization holds is pointed out', async () => {
  const { json, rsctl } = await open();
  await json('org edit acme-labs --grant view-sla --object Gold --yes');
  const { stdout, stderr } = await rsctl('org edit acme-emea --grant view-sla --object Gold --dry-run');
  expect(stdout + stderr).toContain('Another organization holds');
});
