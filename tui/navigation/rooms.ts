import { deniedRoom } from '#core/access/closed-room';
import { isUnlicensed } from '#core/access/licensing';
import { RsctlError } from '#core/base/errors';
import type { Resource } from '#core/model/resource';
import { DEFAULT_ROOM, ROOMS, type Room } from '#core/access/rooms';
import type { Session } from '#core/console/session';
import { nounLocation } from './destination';
import { HOME, type Location } from './location';
import { noticeAt } from './notice';

export const ROOM_NAMES = Object.keys(ROOMS) as Room[];

export interface Closure {
  /** In English. It is translated where it is shown. */
  label: string;
  error: RsctlError;
}

async function closureOf(session: Session, room: Room): Promise<Closure | undefined> {
  const { t } = session.display;
  const [isUnsold, denial] = await Promise.all([isUnlicensed(session, room), deniedRoom(session, room)]);
  if (!isUnsold) return denial && { label: 'No permission', error: denial };
  const message = t('This account has no license for {room}.', { room: t(ROOMS[room]) });
  const hint = t("The account's products are under :licenses");
  return { label: 'No license', error: new RsctlError('forbidden', message, { hint }) };
}

/** The rooms that are known to be closed to this user. What is not known closes nothing. */
export const readClosures = async (session: Session) =>
  new Map(await Promise.all(ROOM_NAMES.map(async (room) => [room, await closureOf(session, room)] as const)));

export const landingOf = (room: Room, resources: readonly Resource[]) =>
  (room === DEFAULT_ROOM ? undefined : nounLocation(room, resources)) ?? HOME;

export function roomAt(locations: readonly Location[], resources: readonly Resource[]): Room {
  const rooms = locations.map(
    (location) => noticeAt(location)?.room ?? resources.find(({ name }) => name === location.resource)?.room,
  );
  return rooms.findLast(Boolean) ?? DEFAULT_ROOM;
}
