import { logOut } from '#core/accounts/logout';
import { SignedOutError } from '#core/console/auth/sign-in';
import { RsctlError } from '#core/base/errors';
import { span } from '#core/format/lines';
import type { Context } from '../../context';

export async function logout(context: Context): Promise<void> {
  const say = (text: string) => context.messages.show([[span(text)]]);
  const session = await context.session().catch((error: unknown) => {
    if (!(error instanceof SignedOutError)) throw error;
    say(error.message);
  });
  if (!session) return;
  if (context.isDemo) return say('The demo keeps no sign-in, so there is nothing to clear.');
  const { profile, source } = session.signIn;
  const { revoked, failure } = await logOut(session);
  if (failure) {
    throw new RsctlError('partial', `Signed out on this machine, but the token was not revoked. ${failure}`, {
      hint: 'It works until it expires. To end it sooner, end the session in the console.',
    });
  }
  say(
    `Signed out of ${profile ? `profile "${profile}"` : session.origin}. ${revoked > 0 ? 'The token is revoked.' : 'There was no token to revoke.'}`,
  );
  if (!profile) say(`${source} is still there, and the next command will use it.`);
}
