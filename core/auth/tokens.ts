import { ConsoleError, faultsOf, strangeReply } from '../api/faults';
import type { Http } from '../api/http';
import { parseJson } from '../api/json';
import { withRetries } from '../api/retry';
import type { TokenSource } from '../api/transport';
import { isRecord } from '../collections';
import type { Host } from '../host';
import type { Credentials } from './credentials';

async function requestToken(
  { origin, clientId, clientSecret }: Credentials,
  http: Http,
  signal: AbortSignal,
) {
  const reply = await http.send({
    method: 'POST',
    url: `${origin}/api/client_token`,
    headers: { 'content-type': 'application/json', accept: 'application/json' },
    body: JSON.stringify({
      grant_type: 'client_credentials',
      client_id: clientId,
      client_secret: clientSecret,
    }),
    signal,
  });
  const json = parseJson(reply.body);
  if (isRecord(json) && typeof json.access_token === 'string' && json.access_token) return json.access_token;
  throw new ConsoleError(faultsOf(reply, json)[0] ?? strangeReply(reply), http.options.secrets);
}

export function serviceAccountTokens(
  credentials: Credentials,
  http: Http,
  { clock, signal }: Host,
): TokenSource {
  http.options.secrets.add(credentials.clientSecret);
  let current: Promise<string> | undefined;
  const signIn = () =>
    withRetries(() => requestToken(credentials, http, signal), { changes: false, clock, signal }).catch(
      (error: unknown) => {
        current = undefined;
        throw error;
      },
    );
  const token = () => (current ??= signIn());
  return {
    token,
    // Requests that were rejected together share one renewal.
    async renew(rejected) {
      const asked = token();
      if ((await asked) === rejected && current === asked) current = undefined;
      return token();
    },
  };
}
