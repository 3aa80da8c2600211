import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '#tests/support/cli';
import { openConsole, reply } from '#tests/support/console';

const PASSWORD = ' Correct horse 42 ';

async function lockedOut(token = 'demo-reset') {
  const demo = await openConsole();
  const { folder, origin, requests } = demo;
  writeFileSync(join(folder, 'token'), `${token.replace('ORIGIN', origin)}\n`);
  writeFileSync(join(folder, 'code'), '123456\n');
  const run = (line, more) => runCli(`auth ${line} --url ${origin}`, { folder, ...more });
  return {
    ...demo,
    run,
    update: (flags = '', stdin = `${PASSWORD}\r\n`) =>
      run(`update-password --token-file token --password-file - ${flags}`, { stdin }),
    bodies: (path) =>
      requests.filter(({ url }) => url === `/api/${path}`).map(({ body }) => JSON.parse(body)),
  };
}

test('a reset is asked for with no credentials', async () => {
  const { run, bodies, requests } = await lockedOut();
  expect((await run('reset-password nobody')).code).toBe(2);
  expect((await run('reset-password a@b.example')).code).toBe(0);
  expect(bodies('reset_password')).toEqual([{ email: 'a@b.example' }]);
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test('an update shows the policy, sends the password as it is, and shows no secret', async () => {
  const { update, bodies } = await lockedOut('ORIGIN/reset_password?token=demo-reset');
  const { code, stderr } = await update('--terminate-sessions --debug');
  expect(code, stderr).toBe(0);
  expect(stderr).toContain('Length: at least 12, at most 128');
  expect(stderr).not.toMatch(/Special chars|horse|demo-reset/);
  expect(bodies('update_password')).toEqual([
    { token: 'demo-reset', password: PASSWORD, terminate_all_sessions: true },
  ]);
});

test('a policy that is not implemented is absent', async () => {
  const { update, answer } = await lockedOut();
  answer('/api/effective_password_policy', reply({ code: 12, message: 'UNIMPLEMENTED: no' }, 501));
  expect(await update()).toMatchObject({ code: 0, stderr: '' });
  expect(JSON.parse((await update('--show-policy -o json')).stdout)).toEqual([]);
});

test('the MFA step trades the token for the next one', async () => {
  const { update, bodies } = await lockedOut('demo-reset-mfa');
  expect((await update()).stderr).toContain('--mfa-file');
  expect((await update('--mfa-file code')).code).toBe(0);
  expect(bodies('update_password/mfa')).toEqual([{ token: 'demo-reset-mfa', mfa_challenge_resp: '123456' }]);
  expect(bodies('update_password').at(-1).token).toBe('demo-reset-verified');
});

test('a terminal is asked for each secret, which stays hidden', async () => {
  const { run } = await lockedOut();
  const typed = (again) => [
    [/reset token: /, 'demo-reset-mfa'],
    [/new password: /, 'Correct horse 42'],
    [/again: /, again],
    [/code: /, '123456'],
  ];
  expect((await run('update-password', { tty: true, answers: typed('other') })).stderr).toContain('differ');
  const { stdout, stderr } = await run('update-password', { tty: true, answers: typed('Correct horse 42') });
  expect(stdout).toContain('The password was changed.');
  expect(stderr).not.toMatch(/horse|123456/);
});

test.for([
  ['stale-token', PASSWORD, 'refused the reset token'],
  ['https://other.example/reset_password?token=demo-reset', PASSWORD, 'is for https://other.example'],
  ['demo-reset', '\n', 'is empty'],
  ['demo-reset', 'one\ntwo', 'one line'],
  ['demo-reset', 'weak', 'does not meet the policy'],
])('the token %s with the password %j fails', async ([token, password, message]) => {
  const { code, stdout, stderr } = await (await lockedOut(token)).update('', password);
  expect(stderr).toContain(message);
  expect([code > 0, stdout]).toEqual([true, '']);
});

test.for([
  [{ smtp_configured: true }, true, 0],
  [{ isSmtpConfigured: false }, false, 1],
  [{ smtp_disabled: true }, null, 1],
])('the mail check reads %j as %s', async ([body, isConfigured, exit]) => {
  const { run, answer } = await lockedOut();
  answer('/api/check_smtp', reply(body));
  const { code, stdout } = await run('check-mail -o json');
  expect([code, JSON.parse(stdout).isConfigured]).toEqual([exit, isConfigured]);
});

test("the SSO test passes, or raises the console's message", async () => {
  const { json, rsctl, answer } = await openConsole();
  expect(await json('auth test-sso')).toMatchObject({ status: 'succeeded' });
  answer('/api/test_sso', reply({ message: 'The certificate has expired' }, 400), { times: 1 });
  answer('/api/test_sso', reply({ success: false, message: 'The certificate has expired' }));
  for (let turn = 0; turn < 2; turn++) {
    expect(await rsctl('auth test-sso')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('has expired'),
    });
  }
});
