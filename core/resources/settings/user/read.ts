import { readIdentity } from '#core/accounts/identity';
import { usageError } from '#core/base/errors';
import { bool, named, pagedQuery, str, type NodeOf, type Session } from '#core/model';

export const users = pagedQuery(
  'usersInCurrentAndDescendantOrganization',
  { filter: 'UserFilterInput', sortBy: 'UserSortByParam', shouldIncludeUserWithoutRole: 'Boolean' },
  {
    id: str,
    email: str,
    username: str,
    domain: str,
    domainName: str,
    status: str,
    lastLogin: str,
    isAccountOwner: bool,
    groups: [str],
    directlyAssignedRoles: [named],
    inheritedRoles: [named],
    lockoutState: { isLocked: bool, lockMethod: str, lockedAt: str },
    totpStatus: { isEnabled: bool, isEnforcedUserLevel: bool },
  },
);

export type User = NodeOf<typeof users>;

export const access = { anyOf: ['MANAGE_USER', 'EDIT_USER_MANAGEMENT'] } as const;
export const nameOf = (user: User) => user.email || user.username || user.id || '';
export const isCaller = async (session: Session, user: User) =>
  (await readIdentity(session)).userId === user.id;
export const withEmail = ({ api }: Session, email: string | null | undefined) =>
  api.all(users, { filter: { emailFilter: email || undefined }, shouldIncludeUserWithoutRole: true });
export const reread = async (session: Session, user: User) =>
  (await withEmail(session, user.email)).find(({ id }) => id === user.id);

export const userExists = (email: string) => ({
  shows: async (after: Session, id: string | null | undefined) =>
    (await withEmail(after, email)).some((user) => user.id === id),
  lookWith: 'user list',
});

/** Takes all who go at once, since each of two owners would look safe to lose. */
export async function requireAnotherOwner({ api }: Session, going: User[]): Promise<void> {
  const owners = going.filter((user) => user.isAccountOwner);
  if (owners.length === 0) return;
  const stays = (user: User) =>
    user.isAccountOwner &&
    user.status === 'ACTIVE' &&
    !user.lockoutState?.isLocked &&
    !owners.some(({ id }) => id === user.id);
  if (!(await api.all(users, { shouldIncludeUserWithoutRole: true })).some(stays))
    throw usageError(
      `${owners.map(nameOf).join(', ')} ${owners.length > 1 ? 'are the last owners' : 'is the last owner'} who can sign in.`,
      'Name another first: rsctl user make-owner',
    );
}

export const requireAnOwnerAfterAll = (session: Session, going: User[]) =>
  going.filter((user) => user.isAccountOwner).length > 1 ? requireAnotherOwner(session, going) : undefined;
