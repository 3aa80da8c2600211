import { Api } from '#core/console/api/api';
import { Transport } from '#core/console/api/transport';
import type { Host } from '#core/base/host';
import type { Session } from '#core/console/session';
import { openSession, type SessionOptions } from './open-session';
import { givenSignIn, SignedOutError } from '#core/console/auth/sign-in';

const NOWHERE = 'https://signed-out.invalid';

const refuse = () =>
  Promise.reject(new SignedOutError('You are not signed in to a console.', 'Run: rsctl auth login'));

/** Stands in until someone signs in. It has no token to give, so every request is refused unsent. */
export async function signedOutSession(host: Host, options: SessionOptions = {}): Promise<Session> {
  const session = await openSession(host, {
    ...options,
    signIn: givenSignIn({ origin: NOWHERE, token: '' }),
  });
  const tokens = { current: refuse, token: refuse, renew: refuse };
  const transport = new Transport({ ...session, tokens, readOnly: true });
  return { ...session, tokens, api: new Api(transport, { signal: host.signal, warn: () => {} }) };
}

export const isSignedOut = ({ origin }: Pick<Session, 'origin'>) => origin === NOWHERE;
