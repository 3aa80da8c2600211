import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markup } from '#core/base/html';
import { challengeOf, codeIn, newAttempt } from '#core/accounts/web/oauth';
import { openConsole } from '#tests/support/console';
import { issueToken } from '#demo/auth/tokens';
import { OWNER } from '#demo/auth/users';

test('the challenge matches the example in RFC 7636', () => {
  expect(challengeOf('dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk')).toBe(
    'E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM',
  );
});

test('any code is read from a redirect, but only with the right state', () => {
  const attempt = newAttempt();
  const address = (code, state) =>
    ` "http://localhost:8001/callback?${new URLSearchParams({ state, code })}" `;
  fc.assert(
    fc.property(fc.string({ minLength: 1 }), fc.string(), (code, other) => {
      expect(codeIn(address(code, attempt.state), attempt)).toBe(code);
      expect(() => codeIn(address(code, other), attempt)).toThrow(/state does not match/);
      expect(() => codeIn(other, attempt)).toThrow(/not the address/);
    }),
    { seed: 7 },
  );
});

test('values in a page stay text', () => {
  expect(markup`<p>${`<a b="c">&'`}</p>`.markup).toBe('<p>&#60;a b=&#34;c&#34;&#62;&#38;&#39;</p>');
});

test('the demo takes a code once, in time, with its own verifier and redirect', async () => {
  const { origin, clock } = await openConsole();
  const post = async (path, fields, headers) =>
    (await fetch(origin + path, { method: 'POST', headers, body: new URLSearchParams(fields) })).json();
  const app = { client_id: 'rsctl-demo', redirect_uri: 'http://localhost:8001/callback' };
  const asked = {
    ...app,
    state: 's',
    scope: 'annapurna',
    response_type: 'code',
    code_challenge: challengeOf('v'),
    code_challenge_method: 'S256',
  };
  const bearer = { authorization: `Bearer ${issueToken(OWNER, clock.ticks())}` };
  const grant = async () => (await post('/api/oauth/authorize', asked, bearer)).code;
  const redeem = (code, more) =>
    post('/api/oauth/token', { ...app, grant_type: 'authorization_code', code_verifier: 'v', code, ...more });

  expect((await post('/api/oauth/authorize', asked)).message).toMatch(/sign in first/);
  const code = await grant();
  expect((await redeem(code)).access_token).toMatch(/^eyJ/);
  expect((await redeem(code)).error).toBe('invalid_grant');
  expect((await redeem(await grant(), { code_verifier: 'w' })).error_description).toMatch(/verifier/);
  expect((await redeem(await grant(), { redirect_uri: 'x' })).error_description).toMatch(/redirect/);
  const old = await grant();
  clock.advance(6 * 60_000);
  expect((await redeem(old)).error).toBe('invalid_grant');
});

test('the demo has a labelled page for any console path', async () => {
  const { origin } = await openConsole();
  const get = (path) => fetch(origin + path, { headers: { accept: 'text/html' } });
  expect(await (await get('/clusters/1/overview')).text()).toMatch(/DEMO console.*clusters\/1\/overview/s);
  expect((await get('/api/nothing')).status).toBe(404);
});
