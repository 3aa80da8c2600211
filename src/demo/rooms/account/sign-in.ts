import { issueToken, TOKEN_SECONDS } from '../../auth/tokens';
import { ACCOUNT, users } from '../../auth/users';
import { definePart, refusal } from '../../kit';

export default definePart({
  routes: {
    'POST /api/client_token': ({ url, fields }, { world, ticks }) => {
      const user = users(world).find(
        ({ clientId, clientSecret }) =>
          clientId === fields.client_id && clientSecret === fields.client_secret,
      );
      if (!user) return refusal(401, url.pathname, 'UNAUTHENTICATED: invalid client id or secret');
      return {
        json: { client_id: user.clientId, access_token: issueToken(user, ticks), expires_in: TOKEN_SECONDS },
      };
    },
  },
  queries: {
    currentUserLoginContext: (_, { user }) => ({
      accountName: ACCOUNT.name,
      orgId: ACCOUNT.orgId,
      orgName: ACCOUNT.orgName,
      orgFullName: ACCOUNT.orgName,
      user: { id: user.id, email: user.email, username: user.email, isAccountOwner: user.isOwner },
    }),
  },
});
