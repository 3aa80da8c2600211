import type { Host } from '../host';
import { openSession, type Session, type SessionOptions } from '../session';
import { givenSignIn } from './sign-in';

const NOWHERE = 'https://signed-out.invalid';

/** Stands in until someone signs in. Its token has expired, so the API refuses every request unsent. */
export const signedOutSession = (host: Host, options: SessionOptions = {}) =>
  openSession(host, { ...options, signIn: givenSignIn({ origin: NOWHERE, token: '', expiresAt: 1 }) });

export const isSignedOut = ({ origin }: Pick<Session, 'origin'>) => origin === NOWHERE;
