import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import type { Session } from '#core/console/session';

/** A secret that a plan needs: the value of its input `key`, or else what the user types when asked for `what`. */
export async function requireSecret(session: Session, given: string | undefined, key: string, what: string) {
  const secret = given ?? (await session.askSecret?.(`${what}: `));
  if (!secret)
    throw usageError(
      `--${kebabCase(key)} is required: ${what}.`,
      'Name a file that holds it, or - for standard input.',
    );
  session.secrets.add(secret);
  return secret;
}
