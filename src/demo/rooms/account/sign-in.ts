import { GLOBAL_ORG, TENANT_ORG } from '../../auth/personas';
import { issueToken, revokeToken, TOKEN_SECONDS } from '../../auth/tokens';
import { ACCOUNT, orgOf, patOf, users } from '../../auth/users';
import type { DemoUser } from '../../base/model';
import { definePart, isSameSecret, refusal } from '../../kit';
import { forbidden } from '../../base/errors';
import type { Route } from '../../base/part';

const orgsOf = (user: DemoUser) => (user.isOwner ? [GLOBAL_ORG, TENANT_ORG] : [user.org ?? GLOBAL_ORG]);

const clientLogin =
  (keysOf: (user: DemoUser) => Pick<DemoUser, 'clientId' | 'clientSecret'>): Route =>
  ({ url, fields }, { world, ticks }) => {
    const user = users(world).find((one) => keysOf(one).clientId === fields.client_id);
    if (!user && String(fields.client_id).startsWith('pat|') && url.pathname.endsWith('client_token')) {
      return refusal(404, url.pathname, 'NOT_FOUND: no such client');
    }
    if (!user || keysOf(user).clientSecret !== fields.client_secret) {
      return refusal(401, url.pathname, 'UNAUTHENTICATED: invalid client id or secret');
    }
    return {
      json: { client_id: fields.client_id, access_token: issueToken(user, ticks), expires_in: TOKEN_SECONDS },
    };
  };

export default definePart({
  routes: {
    'POST /api/client_token': clientLogin((user) => user),
    'POST /api/pat_login': clientLogin(patOf),
    'POST /api/session': ({ url, fields }, { world, ticks }) => {
      const user = users(world).find(({ email }) => email === String(fields.username).toLowerCase());
      if (!user?.password || !isSameSecret(user.password, fields.password)) {
        return refusal(401, url.pathname, 'UNAUTHENTICATED: invalid user name or password');
      }
      return {
        json: user.hasMfa
          ? { access_token: '', mfa_token: 'demo-mfa' }
          : { access_token: issueToken(user, ticks) },
      };
    },
    'DELETE /api/session': ({ url, headers }, { world, user }) => {
      if (!user) return refusal(401, url.pathname, 'UNAUTHENTICATED: the session has ended');
      revokeToken(world, headers.authorization);
      return { status: 204 };
    },
    'GET /api/login_classification': () => ({ json: { classification: 'UNCLASSIFIED: sample data only' } }),
  },
  queries: {
    currentUserLoginContext: (_, { user }) => ({
      accountName: ACCOUNT.name,
      orgId: orgOf(user).id,
      orgName: orgOf(user).name,
      orgFullName: orgOf(user).name,
      user: { id: user.id, email: user.email, username: user.email, isAccountOwner: user.isOwner },
    }),
    orgsForPrincipal: (_, { user }) => ({
      allOrgs: orgsOf(user).map(({ id, name }) => ({ id, name, fullName: name })),
    }),
  },
  mutations: {
    createOrgSwitchSession({ input }: { input: { orgId: string } }, { user, ticks }) {
      if (!orgsOf(user).some(({ id }) => id === input.orgId))
        throw forbidden('You are not in that organization.');
      return { accessToken: issueToken({ ...user, switchedOrgId: input.orgId }, ticks) };
    },
  },
});
