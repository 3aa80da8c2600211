import { markup } from '#core/base/html';
import { patOf } from '../../auth/users';
import { show, signInFirst, visitorOf } from '../../browser/pages';
import { definePart } from '../../kit';

export default definePart({
  routes: {
    'GET /user_preferences': (request, context) => {
      const user = visitorOf(request, context);
      if (!user) return signInFirst(request);
      return show(
        'User preferences',
        markup`<p>A personal access token acts as <b>${user.email}</b>.</p>
<a class="button" href="/demo-personal-token">Download a personal access token</a>`,
      );
    },

    'GET /demo-personal-token': (request, context) => {
      const user = visitorOf(request, context);
      if (!user) return signInFirst(request);
      return {
        headers: { 'content-disposition': 'attachment; filename="personal-access-token.json"' },
        json: {
          client_id: patOf(user).clientId,
          client_secret: patOf(user).clientSecret,
          name: user.email,
          access_token_uri: `${request.url.origin}/api/pat_login`,
        },
      };
    },

    'GET *': (request, context) => {
      const user = visitorOf(request, context);
      const { pathname, search } = request.url;
      return show(
        'A page of the console',
        markup`<p>A real console shows <code>${pathname + search}</code> here. The demo has only this stand-in.</p>
${user ? markup`<p>Signed in as <b>${user.email}</b>.</p>` : markup`<a class="button" href="/login">Sign in</a>`}`,
      );
    },
  },
});
