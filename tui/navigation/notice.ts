import { usageError, type RsctlError } from '#core/base/errors';
import type { Room } from '#core/access/rooms';
import type { Location } from './location';

/** Why the user is not where they asked to be. */
export interface Notice {
  kind: 'not-found' | 'closed' | 'browser-only' | 'command-only';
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

/** With the command that does the page's job, if one does. */
export const withoutScreen = (message: string, room: Room, path: string, command?: string) =>
  noticeLocation(
    { kind: command ? 'command-only' : 'browser-only', error: usageError(message, command), room },
    path,
  );
