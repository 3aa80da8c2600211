import { usageError, type RsctlError } from '#core/base/errors';
import type { Room } from '#core/access/rooms';
import type { Location } from './location';

/** Why the user is not where they asked to be. */
export interface Notice {
  kind: 'not-found' | 'closed' | 'browser-only';
  error: RsctlError;
  room?: Room;
  /** Where Enter goes all the same. */
  onward?: Location;
}

export const noticeLocation = (notice: Notice, path?: string): Location => ({
  screen: 'notice',
  row: notice,
  path,
});

export const noticeAt = ({ screen, row }: Location) => (screen === 'notice' ? (row as Notice) : undefined);

export const browserOnly = (message: string, room: Room, path: string) =>
  noticeLocation({ kind: 'browser-only', error: usageError(message), room }, path);
