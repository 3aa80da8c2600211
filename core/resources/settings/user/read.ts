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

export async function requireAnotherOwner({ api }: Session, user: User): Promise<void> {
  if (!user.isAccountOwner) return;
  const all = await api.all(users, { shouldIncludeUserWithoutRole: true });
  if (!all.some((one) => one.id !== user.id && one.isAccountOwner && !one.lockoutState?.isLocked))
    throw usageError(
      `${nameOf(user)} is the last owner who can sign in.`,
      'Name another first: rsctl user make-owner',
    );
}
