import { ConsoleError } from '#core/console/api/faults';
import { callPublic, type RestCall, type RestTarget } from '#core/console/api/rest';
import { isKind, RsctlError, usageError } from '#core/base/errors';
import { assertAccepted, textIn } from './reply';

const NEW_LINK = 'A reset link works once and expires. Ask for another with: rsctl auth reset-password';

/** The usual advice, to check credentials or to look at events, is no help to someone who is locked out. */
async function change(target: RestTarget, call: RestCall, hints: { refused: string; unknown: string }) {
  try {
    return await callPublic(target, call);
  } catch (error) {
    if (isKind(error, 'outcome-unknown')) throw error.reword(error.message, { hint: hints.unknown });
    if (!(error instanceof ConsoleError) || !isKind(error, 'auth')) throw error;
    throw error.reword(`The console refused it: ${error.fault.message}`, { hint: hints.refused });
  }
}

export async function requestReset(target: RestTarget, email: string): Promise<void> {
  if (!/^[^\s@]+@[^\s@]+$/.test(email)) throw usageError(`"${email}" is not an email address.`);
  const reply = await change(
    target,
    { path: '/api/reset_password', body: { email } },
    { refused: 'Ask an administrator to reset it.', unknown: 'Look for the mail before you ask again.' },
  );
  assertAccepted(reply, 'No reset was started');
}

/** The token itself, or the link that holds it. A link's token goes only to the console that issued it. */
export function resetTokenOf(text: string, origin: string): string {
  const given = text.trim();
  if (!/^https?:\/\//i.test(given)) {
    if (given) return given;
    throw usageError('The reset token is empty.');
  }
  const link = URL.canParse(given) ? new URL(given) : undefined;
  const token = link?.searchParams.get('token') ?? link?.searchParams.get('reset_token');
  if (!link || !token) throw usageError('That link holds no reset token.', 'Give the token by itself.');
  if (link.origin === origin) return token;
  throw usageError(`That link is for ${link.origin}, not for ${origin}.`, 'Name its console with --url.');
}

/** Trades the reset token and a second factor for the token that may set the password. */
export async function answerMfa(target: RestTarget, token: string, response: string): Promise<string> {
  const reply = await change(
    target,
    { path: '/api/update_password/mfa', body: { token, mfa_challenge_resp: response } },
    { refused: 'The password was not changed. Try again with a fresh code.', unknown: NEW_LINK },
  );
  const next = textIn(reply, 'next_token');
  if (next) return next;
  throw new RsctlError('failed', 'The console gave no token for the code. The password was not changed.', {
    hint: 'Open the reset link in a browser instead.',
  });
}

export const asksForMfa = (error: RsctlError) =>
  isKind(error, 'auth', 'forbidden', 'failed') && /\b(mfa|totp|(multi|two).?factor)/i.test(error.message);

export async function updatePassword(
  target: RestTarget,
  { token, password, endsSessions }: { token: string; password: string; endsSessions: boolean },
): Promise<void> {
  const reply = await change(
    target,
    { path: '/api/update_password', body: { token, password, terminate_all_sessions: endsSessions } },
    { refused: NEW_LINK, unknown: 'Try to sign in with the new password before you repeat this.' },
  );
  assertAccepted(reply, 'The password was not changed');
}
