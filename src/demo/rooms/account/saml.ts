import { hiddenFields, markup } from '#core/base/html';
import { PERSONAS } from '../../auth/personas';
import { userById } from '../../auth/users';
import { localAddress, redirect, sessionCookie, show, textIn } from '../../browser/pages';
import { PROVIDERS, samlRequestFor, signInUrlOf } from '../../browser/providers';
import { definePart, refusal } from '../../kit';

const encode = (text: string) => Buffer.from(text).toString('base64');
const decode = (text: string) => Buffer.from(text, 'base64').toString();

/** The stand-in identity provider signs nothing: like the rest of the demo, it guards nothing. */
export default definePart({
  routes: {
    'GET /login': ({ url }) => {
      const forms = PROVIDERS.map((provider) => {
        const request = samlRequestFor(provider.id, url.searchParams.get('next') ?? '/');
        const fields = { SAMLRequest: request.saml_request_base64, RelayState: request.relay_state };
        return markup`<form method="post" action="${signInUrlOf(provider, url)}">${hiddenFields(fields)}
<button>Sign in with ${provider.name}</button></form>`;
      });
      return show('Sign in', markup`<p>Sample data, no real account.</p>${forms}`);
    },

    'GET /api/login_methods': ({ url }) => ({
      json: PROVIDERS.map((provider) => ({ ...provider, signInUrl: signInUrlOf(provider, url) })),
    }),

    'POST /api/saml/request': ({ url, fields }) => {
      const provider = PROVIDERS.find(({ id }) => id === fields.idp_id);
      if (!provider) return refusal(404, url.pathname, 'NOT_FOUND: no such identity provider');
      return { json: samlRequestFor(provider.id, '/') };
    },

    'POST /demo-idp/:id': ({ params, fields }) => {
      const provider = PROVIDERS.find(({ id }) => id === params.id);
      if (!provider || !decode(textIn(fields, 'SAMLRequest')).includes(`Destination="${provider.id}"`)) {
        return show('Not signed in', markup`<p>That is not a SAML request for this provider.</p>`, 400);
      }
      const choices = Object.values(PERSONAS).map(({ id, title }) => {
        const response = encode(`<Response><NameID>${id}</NameID></Response>`);
        return markup`<button name="SAMLResponse" value="${response}">${title}</button>`;
      });
      const form = markup`<form method="post" action="/demo-idp-response">
${hiddenFields({ RelayState: textIn(fields, 'RelayState') })}${choices}</form>`;
      return show('Who are you today?', form, 200, `DEMO identity provider: ${provider.name}`);
    },

    'POST /demo-idp-response': ({ url, fields }, { world, ticks }) => {
      const id = /<NameID>([^<]*)</.exec(decode(textIn(fields, 'SAMLResponse')))?.[1];
      const user = userById(world, id ?? '');
      if (!user) return show('Not signed in', markup`<p>The SAML response names no user.</p>`, 400);
      return redirect(localAddress(decode(textIn(fields, 'RelayState')), url), sessionCookie(user, ticks));
    },
  },
});
