import { asRsctlError, type RsctlError } from '#core/base/errors';
import { perSession, type Session } from '#core/console/session';

/** What the screens are waiting for, and the first thing that went wrong. */
interface Activity {
  pending: Set<Promise<unknown>>;
  started: number;
  failure?: RsctlError;
}

export const activityOf = perSession((): Activity => ({ pending: new Set(), started: 0 }));

/** Makes a snapshot of this screen end with the error's exit code. */
export function noteFailure(session: Session, error: unknown): void {
  if (error !== undefined && !session.signal.aborted) activityOf(session).failure ??= asRsctlError(error);
}

/** Work that a snapshot has to wait for. */
export async function tracked<T>(session: Session, work: Promise<T>): Promise<T> {
  const activity = activityOf(session);
  activity.started++;
  activity.pending.add(work);
  try {
    return await work;
  } catch (error) {
    noteFailure(session, error);
    throw error;
  } finally {
    activity.pending.delete(work);
  }
}
