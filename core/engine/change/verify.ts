import { SECOND } from '#core/base/clock';
import { isKind, messageOf, RsctlError } from '#core/base/errors';
import { readingWhole, type Session } from '#core/console/session';
import type { Finding, PlannedChange, Verification } from '#core/model/action';

/** Whether the console shows a change whose reply was lost. A read-back that needs the reply cannot tell. */
export async function isShown(session: Session, change: PlannedChange): Promise<boolean> {
  const shows = 'verify' in change ? change.verify?.shows : undefined;
  const found = shows?.length === 1 && (await shows(readingWhole(session), undefined));
  return Boolean(found) && !(found instanceof RsctlError);
}

/** How changes are read back. Those that share it look at the same moments, so that their reads can be gathered. */
export function watching(session: Session) {
  let pausing: Promise<unknown> | undefined;
  const pause = () =>
    (pausing ??= session.clock.sleep(SECOND, session.signal).finally(() => (pausing = undefined)));
  return { reading: readingWhole(session), pause };
}

export type Watch = ReturnType<typeof watching>;

/** Reads a change back. A read that fails must pass neither for a change that failed nor for one that was made. */
export async function verify(
  { reading, pause }: Watch,
  { shows, lookWith, tries = 1, notYet }: Verification<unknown>,
  reply: unknown,
): Promise<Finding> {
  const hint = `Before you repeat it, look with: rsctl ${lookWith}`;
  for (let tried = 0; tried < tries; tried++) {
    if (tried > 0) await pause();
    const found = await shows(reading, reply).catch((error: unknown) => {
      if (isKind(error, 'interrupted')) throw error;
      if (notYet && error instanceof RsctlError) return false;
      const message = `The console accepted the change, but it could not be read back. ${messageOf(error)}`;
      throw new RsctlError('outcome-unknown', message, { hint, cause: error });
    });
    if (found instanceof RsctlError) throw found;
    if (found) return found === true ? {} : found;
  }
  throw notYet
    ? new RsctlError('pending', `${notYet} Check with: rsctl ${lookWith}`)
    : new RsctlError('pending', 'The console accepted the change, but does not show it yet.', { hint });
}
