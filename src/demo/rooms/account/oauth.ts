import { createHash, randomUUID } from 'node:crypto';
import { hiddenFields, markup } from '#core/base/html';
import { MINUTE } from '#core/base/clock';
import { issueToken, TOKEN_SECONDS } from '../../auth/tokens';
import type { DemoUser } from '../../base/model';
import { redirect, show, signInFirst, textIn, visitorOf } from '../../browser/pages';
import { definePart, refusal } from '../../kit';
import type { Fields, RouteContext } from '../../base/part';
import { defineState } from '../../base/state';

const SCOPE = 'annapurna';
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** RFC 7636, method S256. */
const challengeOf = (verifier: string) => createHash('sha256').update(verifier).digest('base64url');

const CODE_LIFE = 5 * MINUTE;

/** The registered applications, each with its secret where it has one. */
const APPS = new Map([
  ['rsctl-demo', undefined],
  ['rsctl-demo-confidential', 'not-a-real-secret-oauth'],
]);

const grants = defineState(
  'oauth grants',
  () => new Map<string, { user: DemoUser; asked: Fields; endsAt: number }>(),
);

function problemWith(asked: Fields): string | undefined {
  const address = textIn(asked, 'redirect_uri');
  if (!APPS.has(textIn(asked, 'client_id')))
    return 'No OAuth application has that client id. Try rsctl-demo.';
  if (!address.startsWith('http://') || !URL.canParse(address) || !LOOPBACK.test(new URL(address).hostname)) {
    return 'The redirect address is not registered. The demo takes any on loopback.';
  }
  if (asked.scope !== SCOPE) return `The only scope is ${SCOPE}.`;
  if (asked.response_type !== 'code' || !asked.state) return 'The request must ask for a code, with a state.';
  const hasChallenge = asked.code_challenge_method === 'S256' && asked.code_challenge;
  return hasChallenge ? undefined : 'The request needs an S256 code challenge.';
}

function grant(asked: Fields, user: DemoUser, { world, ticks }: RouteContext) {
  const code = randomUUID();
  grants(world).set(code, { user, asked, endsAt: ticks + CODE_LIFE });
  return code;
}

const refused = (problem: string) => show('Cannot authorize', markup`<p>${problem}</p>`, 400);
const oauthError = (status: number, error: string, description: string) => ({
  status,
  json: { error, error_description: description },
});

export default definePart({
  routes: {
    'GET /oauth_authorize': (request, context) => {
      const asked = Object.fromEntries(request.url.searchParams);
      const problem = problemWith(asked);
      if (problem) return refused(problem);
      const user = visitorOf(request, context);
      if (!user) return signInFirst(request);
      const other = signInFirst(request).headers?.location ?? '/login';
      return show(
        `Authorize ${textIn(asked, 'client_id')}?`,
        markup`<p>It will act as <b>${user.email}</b>. <a href="${other}">Be someone else</a></p>
<form method="post" action="/oauth_authorize">${hiddenFields(asked)}
<button name="answer" value="allow">Allow</button><button class="quiet">Deny</button></form>`,
      );
    },

    // The demo's pages run no script, so this does what the console's page does with /api/oauth/authorize.
    'POST /oauth_authorize': (request, context) => {
      const { fields } = request;
      const user = visitorOf(request, context);
      const problem = problemWith(fields);
      if (problem !== undefined || !user) return refused(problem ?? 'You are not signed in.');
      const back = new URL(textIn(fields, 'redirect_uri'));
      if (fields.answer === 'allow') back.searchParams.set('code', grant(fields, user, context));
      else back.searchParams.set('error', 'access_denied');
      back.searchParams.set('state', textIn(fields, 'state'));
      return redirect(back.href);
    },

    'POST /api/oauth/authorize': (request, context) => {
      const { url, fields } = request;
      const user = visitorOf(request, context);
      if (!user) return refusal(401, url.pathname, 'UNAUTHENTICATED: sign in first');
      const problem = problemWith(fields);
      return problem ? refusal(400, url.pathname, problem) : { json: { code: grant(fields, user, context) } };
    },

    'POST /api/oauth/token': ({ headers, fields }, { world, ticks }) => {
      const isForm = headers['content-type']?.includes('x-www-form-urlencoded');
      if (!isForm || fields.grant_type !== 'authorization_code') {
        return oauthError(400, 'invalid_request', 'send an authorization code as a form');
      }
      const clientId = textIn(fields, 'client_id');
      if (!APPS.has(clientId) || APPS.get(clientId) !== fields.client_secret) {
        return oauthError(401, 'invalid_client', 'invalid client id or secret');
      }
      const found = grants(world).get(textIn(fields, 'code'));
      grants(world).delete(textIn(fields, 'code'));
      const invalid = (why: string) => oauthError(400, 'invalid_grant', why);
      if (found?.asked.client_id !== clientId || found.endsAt <= ticks) {
        return invalid('the code is unknown, used or expired');
      }
      if (found.asked.redirect_uri !== fields.redirect_uri) return invalid('the redirect address differs');
      if (found.asked.code_challenge !== challengeOf(textIn(fields, 'code_verifier'))) {
        return invalid('the code verifier does not match');
      }
      const token = issueToken(found.user, ticks);
      return { json: { access_token: token, token_type: 'Bearer', expires_in: TOKEN_SECONDS } };
    },
  },
});
