import { ConsoleError } from '#core/console/api/faults';
import type { RsctlError } from '#core/base/errors';
import type { AccessRule } from './rule';
import type { Room } from './rooms';
import type { Session } from '#core/console/session';

/** A 403 from the console, as opposed to a refusal of our own. */
export const isRefusal = (error: unknown): error is RsctlError =>
  error instanceof ConsoleError && error.kind === 'forbidden';

/** What to say after a 403. A refused change means that what we knew may be stale, so `isChange` asks again. */
export async function refusalHint(session: Session, rule: AccessRule | undefined, isChange = false) {
  const [{ forgetStanding, readStanding }, { judge }] = await Promise.all([
    import('./standing'),
    import('./judge'),
  ]);
  if (isChange) forgetStanding(session);
  if (!rule) return undefined;
  const { answer, reason } = judge(rule, await readStanding(session));
  return answer === 'allowed'
    ? `${reason} The console may limit that to other objects, or want a further permission.`
    : `${reason} Ask an administrator for a role that allows this.`;
}

/** The error to throw in place of one from a read. */
export async function explainRefusal(
  session: Session,
  rule: AccessRule | undefined,
  error: unknown,
  room?: Room,
) {
  if (!isRefusal(error)) return error;
  const closed = room && (await (await import('./closed-room')).closedRoom(session, room, error));
  if (closed || !rule) return closed ?? error;
  return error.reword(error.message, { hint: await refusalHint(session, rule) });
}
