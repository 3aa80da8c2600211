import { RsctlError } from '#core/base/errors';
import { ROOMS, type Room } from './rooms';
import type { Session } from '#core/console/session';
import { roomAccess } from './areas';
import { judge } from './judge';
import { isUnlicensed, needsLicense } from './licensing';
import { readStanding } from './standing';

const SWITCHED_OFF = /feature.{0,80}(not enabled|disabled)|not licensed/i;
const SEE_LICENSES = "Ask the account's owner. The account's products are under Settings, Licenses.";

/** Set where the user is known not to have the room. */
export async function deniedRoom(session: Session, room: Room): Promise<RsctlError | undefined> {
  if (roomAccess[room] === 'everyone') return undefined;
  const { answer, reason } = judge(roomAccess[room], await readStanding(session));
  if (answer !== 'denied') return undefined;
  return new RsctlError('forbidden', `Permission denied: you may not see ${ROOMS[room]}.`, {
    hint: `${reason} Ask an administrator for a role that allows this.`,
  });
}

/** A refusal put in terms of the room, where the cause is wider than the one request. */
export async function closedRoom(session: Session, room: Room, refusal: RsctlError) {
  // Products and roles are matched to rooms by name, so the console's own words stay in view.
  const said = { details: [`The console said: ${refusal.message.replace(/^Permission denied: /, '')}`] };
  if (await isUnlicensed(session, room)) {
    return refusal.reword(`This account has no license for ${ROOMS[room]}.`, { ...said, hint: SEE_LICENSES });
  }
  if (needsLicense(room) && SWITCHED_OFF.test(refusal.message)) {
    const message = `This part of ${ROOMS[room]} is not enabled for this account.`;
    return refusal.reword(message, { ...said, hint: SEE_LICENSES });
  }
  const denied = await deniedRoom(session, room);
  return denied && refusal.reword(denied.message, { ...said, hint: denied.hint });
}
