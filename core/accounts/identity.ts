import { query } from '#core/console/api/operation';
import { bool, str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';

const loginContext = query(
  'currentUserLoginContext',
  {},
  {
    accountName: str,
    orgId: str,
    orgName: str,
    user: { id: str, email: str, username: str, isAccountOwner: bool },
  },
);

export interface Identity {
  account: string;
  org: string | null;
  orgId: string | null;
  user: string | null;
  userId: string | null;
  isOwner: boolean;
}

export async function readIdentity({ api, origin }: Session): Promise<Identity> {
  const { accountName, orgId, orgName, user } = (await api.send(loginContext, {})) ?? {};
  return {
    account: accountName || new URL(origin).host,
    org: orgName ?? null,
    orgId: orgId ?? null,
    user: user?.email || user?.username || null,
    userId: user?.id ?? null,
    isOwner: user?.isAccountOwner === true,
  };
}
