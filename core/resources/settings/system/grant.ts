import { usageError } from '#core/base/errors';
import { requireSecret } from '#core/engine/read/secret';
import type { Session } from '#core/model';

/** What someone granted in a browser, from the address that it ended on. `start` is the command that gives the link. */
export async function grantOf(session: Session, addressFile: string | undefined, start: string) {
  const address = await requireSecret(
    session,
    addressFile,
    'addressFile',
    'The address that the browser ended on',
  );
  const given = URL.canParse(address) ? new URL(address).searchParams : undefined;
  const [code, state] = [given?.get('code'), given?.get('state')];
  if (!code || !state) throw usageError('That address holds no code and state.', `Start with: ${start}`);
  session.secrets.add(code);
  return { code, state };
}
