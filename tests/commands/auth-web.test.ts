import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PERSONAS } from '#demo/auth/personas';
import { issueToken } from '#demo/auth/tokens';
import { chromiumPath, openChromium } from '#tests/support/browser';
import { runCli } from '#tests/support/cli';
import { openConsole, reply } from '#tests/support/console';

const OAUTH = '--oauth-client-id rsctl-demo --oauth-redirect http://localhost:0/callback';

async function setUp() {
  const demo = await openConsole();
  const rsctl = (line, more) => runCli(line, { clock: demo.clock, folder: demo.folder, ...more });
  return {
    ...demo,
    login: (flags, more) => rsctl(`auth login --web --url ${demo.origin} ${flags}`, more),
    whoami: async () => (await rsctl('whoami -o json')).stdout,
    /** Where the console sends the auditor's browser after this authorization address. */
    async redirectFor(url, answer = 'allow') {
      const response = await fetch(`${demo.origin}/oauth_authorize`, {
        method: 'POST',
        redirect: 'manual',
        headers: { authorization: `Bearer ${issueToken(PERSONAS.auditor, demo.clock.ticks())}` },
        body: new URLSearchParams([...new URL(url).searchParams, ['answer', answer]]),
      });
      return response.headers.get('location');
    },
  };
}

/** Hears the printed authorization address, once. */
function onAddress(work) {
  let isHeard = false;
  return (text) => {
    const url = /^http\S+oauth_authorize\S+$/m.exec(text)?.[0];
    if (!url || isHeard) return;
    isHeard = true;
    void work(url);
  };
}

async function busyRedirect() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `--oauth-client-id rsctl-demo --oauth-redirect http://127.0.0.1:${server.address().port}/callback`;
}

test('stray requests and a wrong state do not end the sign-in', async () => {
  const { login, redirectFor, whoami } = await setUp();
  const statuses = [];
  const { code, stderr } = await login(OAUTH, {
    async openBrowser(url) {
      const back = await redirectFor(url);
      for (const stray of ['/favicon.ico', '/callback', '?code=x&state=old', '?error=no&state=old']) {
        statuses.push((await fetch(new URL(stray, back))).status);
      }
      await fetch(back);
    },
  });
  expect(code, stderr).toBe(0);
  expect(statuses).toEqual([404, 400, 400, 400]);
  expect(await whoami()).toContain('auditor@acme.example');
});

test('a refusal is told in the terminal, and as text in the browser', async () => {
  const { login, redirectFor } = await setUp();
  let page;
  const { code, stderr } = await login(OAUTH, {
    openBrowser(url) {
      page = redirectFor(url, 'deny').then(async (back) =>
        (await fetch(`${back}&error_description=<b>`)).text(),
      );
    },
  });
  expect(code).not.toBe(0);
  expect(stderr).toContain('did not authorize rsctl (access_denied: <b>)');
  expect(await page).toContain('access_denied: &#60;b&#62;');
});

test('a token that the API turns away is not saved', async () => {
  const { login, redirectFor, answer, whoami } = await setUp();
  answer('/api/oauth/token', reply({ access_token: 'for-something-else' }));
  const { code } = await login(OAUTH, { openBrowser: async (url) => fetch(await redirectFor(url)) });
  expect(code).not.toBe(0);
  expect(await whoami()).toBe('');
});

test('the secret comes from a file, stdin or the environment, and is never shown', async () => {
  const { login, redirectFor, folder } = await setUp();
  const secret = 'not-a-real-secret-oauth';
  writeFileSync(join(folder, 'secret'), `${secret}\n`);
  const env = {
    RSCTL_OAUTH_CLIENT_ID: 'rsctl-demo-confidential',
    RSCTL_OAUTH_REDIRECT: 'http://127.0.0.1:0/',
  };
  const openBrowser = async (url) => fetch(await redirectFor(url));
  for (const [flags, more] of [
    ['--oauth-secret-file secret', {}],
    ['--oauth-secret-file -', { stdin: secret }],
    ['', { env: { ...env, RSCTL_OAUTH_CLIENT_SECRET: secret } }],
  ]) {
    const { code, stderr } = await login(`${flags} --debug`, { env, openBrowser, ...more });
    expect(code, stderr).toBe(0);
    expect(stderr).not.toContain(secret);
  }
  expect((await login('', { env, openBrowser })).stderr).toContain('invalid client id or secret');
});

test('over SSH the address is pasted back, with another try after a wrong one', async () => {
  const { login, redirectFor, whoami } = await setUp();
  let stdin;
  const { code, stderr, opened } = await login(await busyRedirect(), {
    tty: true,
    env: { SSH_CONNECTION: '1' },
    onStdin: (stream) => (stdin = stream),
    onStderr: onAddress(async (url) => stdin.write(`oops\n${await redirectFor(url)}\n`)),
  });
  expect(code, stderr).toBe(0);
  expect(opened).toEqual([]);
  expect(stderr).toContain('That is not the address');
  expect(await whoami()).toContain('auditor@acme.example');
});

test('with --no-browser the address may come from a pipe, even under -o json', async () => {
  const { login, redirectFor } = await setUp();
  let stdin;
  const { code, stderr } = await login(`${OAUTH} --no-browser -o json`, {
    onStdin: (stream) => (stdin = stream),
    onStderr: onAddress(async (url) => stdin.end(await redirectFor(url))),
  });
  expect(code, stderr).toBe(0);
});

test('Ctrl-C ends the wait and frees the port', async () => {
  const { login } = await setUp();
  const stop = new AbortController();
  const { code, opened } = await login(OAUTH, { signal: stop.signal, openBrowser: () => stop.abort() });
  expect(code).toBe(130);
  await expect(fetch(new URL(opened[0]).searchParams.get('redirect_uri'))).rejects.toThrow();
});

test('each dead end has its own message', async () => {
  const { login } = await setUp();
  const busy = await busyRedirect();
  for (const [flags, message, stdin] of [
    [busy, 'the port is in use'],
    [`${busy} --no-browser`, 'No address was pasted'],
    [`${OAUTH} --no-browser`, 'state does not match', '/callback?code=a&state=b'],
    [`${OAUTH} --login-timeout 1s`, 'not finished in time'],
    [`${OAUTH} --login-timeout 0s`, 'more than zero'],
    [`${OAUTH} --idp nobody`, 'no identity provider matches "nobody"'],
    ['--oauth-client-id a --oauth-redirect nonsense', 'cannot be the redirect address'],
    ['--oauth-scope a', 'need a client id'],
    ['', 'needs the file of a personal access token'],
    ['', 'no such file', 'missing.json'],
  ]) {
    const { code, stderr } = await login(flags, { stdin });
    expect(code).not.toBe(0);
    expect(stderr).toContain(message);
  }
});

describe.skipIf(!chromiumPath)('in Chromium (skipped where none is on PATH)', () => {
  test('through the sign-in page, through --idp, and by a downloaded token', async () => {
    const { login, whoami, folder } = await setUp();
    const browser = await openChromium();
    const page = await browser.newPage();
    const click = (name, on = page) => on.getByText(name, { exact: true }).click();
    async function signIn(flags, steps) {
      await browser.clearCookies();
      let stdin, finished;
      const address = new Promise((openBrowser) => {
        finished = login(flags, { openBrowser, onStdin: (own) => (stdin = own) });
      });
      await page.goto(await address);
      await steps(stdin);
      const { code, stderr } = await finished;
      expect(code, stderr).toBe(0);
      return whoami();
    }

    const viaSignInPage = await signIn(OAUTH, async () => {
      for (const name of ['Sign in with Acme SSO', 'Backup operator', 'Allow']) await click(name);
      await page.getByText('Return to your terminal').waitFor();
    });
    expect(viaSignInPage).toContain('operator@acme.example');

    const viaProvider = await signIn(`${OAUTH} --idp "partner sso"`, async () => {
      const [tab] = await Promise.all([browser.waitForEvent('page'), click('1. Sign in with Partner SSO')]);
      await click('Security analyst', tab);
      await tab.getByText('Signed in as').waitFor();
      await tab.close();
      for (const name of ['2. Continue', 'Allow']) await click(name);
    });
    expect(viaProvider).toContain('analyst@acme.example');

    const viaFile = await signIn('', async (stdin) => {
      for (const name of ['Sign in with Acme SSO', 'Tenant admin']) await click(name);
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        click('Download a personal access token'),
      ]);
      await file.saveAs(join(folder, 'my token.json'));
      stdin.end("'my token.json'\n");
    });
    expect(viaFile).toContain('tenant@acme.example');
  });
});
