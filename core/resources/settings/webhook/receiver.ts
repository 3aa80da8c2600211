import { usageError } from '#core/base/errors';
import type { InputOf, Session } from '#core/model';
import type { Values } from '#core/model/input';

export const RECEIVER = {
  url: { type: 'text', help: 'The HTTPS address that receives the messages' },
  urlFile: { type: 'secret', help: 'A file with the address, where that is itself a secret' },
  tokenFile: { type: 'secret', help: 'A file with a bearer token, or with the value of --header' },
  header: { type: 'text', help: 'The header that carries the token' },
  username: { type: 'text', help: 'The user, for basic authentication' },
  passwordFile: { type: 'secret', help: "A file with that user's password" },
  tokenUrl: { type: 'text', help: 'Where OAuth 2 tokens come from' },
  clientId: { type: 'text', help: 'The OAuth 2 client' },
  clientSecretFile: { type: 'secret', help: "A file with that client's secret" },
  scope: { type: 'text', goesWith: 'clientId', help: 'The OAuth 2 scope' },
  certificate: {
    type: 'file',
    help: "A PEM file with the receiver's certificate, where it is not publicly trusted",
  },
} as const;

type Receiver = Values<typeof RECEIVER>;

export function checkHttps(url: string) {
  if (!URL.canParse(url) || new URL(url).protocol !== 'https:')
    throw usageError(
      'The address is not an HTTPS URL.',
      'Give one such as https://hooks.example.com/rubrik.',
    );
  if (new URL(url).username || new URL(url).password)
    throw usageError('The address holds a user or password.', 'Give --username and --password-file instead.');
  return url;
}

export function addressOf({ secrets }: Session, { url, urlFile }: Receiver) {
  secrets.addFromUrl(url);
  if (url && urlFile) throw usageError('Give either --url or --url-file.');
  const given = url ?? urlFile;
  return given === undefined ? undefined : checkHttps(given);
}

/** Undefined where no credentials were given. */
export function authOf(inputs: Receiver): InputOf<'WebhookAuthInfoV2Input'> | undefined {
  const { tokenFile: token, header, username, passwordFile: password } = inputs;
  const { tokenUrl, clientId, clientSecretFile: clientSecret, scope } = inputs;
  if ([token, password, clientSecret].includes('')) throw usageError('The file with the secret is empty.');
  if (!username !== !password) throw usageError('--username and --password-file go together.');
  if (token && username) throw usageError('--token-file cannot be used with --username.');
  if (header && !token) throw usageError('--header needs --token-file, which holds its value.');
  if (tokenUrl || clientId || clientSecret) {
    if (!tokenUrl || !clientId || !clientSecret)
      throw usageError('--token-url, --client-id and --client-secret-file go together.');
    if (token || username) throw usageError('--client-id cannot be used with --token-file or --username.');
    return {
      authType: 'OAUTH2',
      oauth2Info: {
        grantType: 'CLIENT_CREDENTIALS',
        tokenUrl: checkHttps(tokenUrl),
        clientId,
        clientSecret,
        scope,
      },
    };
  }
  if (header)
    return { authType: 'CUSTOM_HEADER', customHeaders: [{ headerKey: header, headerValue: token }] };
  if (token) return { authType: 'BEARER', token };
  return username ? { authType: 'BASIC', userCredentials: { username, password } } : undefined;
}
