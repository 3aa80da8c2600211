import { isRecord } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import type { Session } from '#core/model';

const SHAPE = 'Write it as {"NAME": {"authPassword": "…", "privPassword": "…"}}.';

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the text.
    return undefined;
  }
}

/** The whole list of v3 users. The cluster gives out no password, so each user that stays must be in the file. */
export function usersToSend(
  { secrets }: Session,
  old: string[],
  text: string | undefined,
  removed: string[],
) {
  const given = text === undefined ? {} : parsed(text);
  if (!isRecord(given)) throw usageError('--users-file does not hold a JSON object.', SHAPE);
  const users = Object.entries(given).map(([username, entry]) => {
    const { authPassword, privPassword } = isRecord(entry) ? entry : {};
    if (
      typeof authPassword !== 'string' ||
      typeof privPassword !== 'string' ||
      !authPassword ||
      !privPassword
    )
      throw usageError(`--users-file: ${username} needs both passwords.`, SHAPE);
    if (removed.includes(username))
      throw usageError(`${username} is both in --users-file and to be removed.`);
    secrets.add(authPassword);
    secrets.add(privPassword);
    return { username, authPassword, privPassword };
  });
  const unknown = removed.find((name) => !old.includes(name));
  if (unknown) throw usageError(`--remove-user: there is no user ${unknown}.`);
  const lost = old.filter((name) => !Object.hasOwn(given, name) && !removed.includes(name));
  if (lost.length > 0)
    throw usageError(
      `The passwords of SNMP v3 users cannot be read, so this change could lose ${lost.join(', ')}.`,
      'Give them again in --users-file, or name them with --remove-user.',
    );
  return users;
}
