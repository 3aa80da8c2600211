import { Api } from '../api/api';
import type { Http } from '../api/http';
import { mutation } from '../api/operation';
import { str } from '../api/shape';
import { Transport, type TokenSource } from '../api/transport';
import { isKind, RsctlError } from '#core/base/errors';
import type { Host } from '#core/base/host';
import type { Org } from './profile-store';
import { expiryOf, type Token } from './token-request';

const createSession = mutation(
  'createOrgSwitchSession',
  { input: 'CreateOrgSwitchSessionInput!' },
  { accessToken: str },
);

export async function requestOrgToken(
  origin: string,
  org: Org,
  tokens: TokenSource,
  http: Http,
  { clock, signal }: Pick<Host, 'clock' | 'signal'>,
): Promise<Token> {
  // This only signs in, so read-only mode allows it.
  const transport = new Transport({ origin, http, tokens, clock, readOnly: false });
  const failure = `Cannot switch to the organization ${org.name}.`;
  const hint = 'Choose another with "rsctl org switch", or go back with "rsctl org switch --reset".';
  const reply = await new Api(transport, { signal, warn: () => {} })
    .send(createSession, { input: { orgId: org.id } })
    .catch((error: unknown) => {
      if (isKind(error, 'outcome-unknown'))
        throw error.reword(`${failure} The console did not answer.`, {
          kind: 'unreachable',
          hint: 'Try again.',
        });
      if (!isKind(error, 'forbidden', 'not-found', 'failed')) throw error;
      throw error.reword(`${failure} ${error.message}`, { kind: 'auth', hint });
    });
  if (!reply?.accessToken) throw new RsctlError('auth', `${failure} The console sent no token.`, { hint });
  return { token: reply.accessToken, expiresAt: expiryOf(reply.accessToken) };
}
