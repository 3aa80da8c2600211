import { query, type ReplyOf } from '#core/console/api/operation';
import { bool, str } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import { isKind, type RsctlError } from '#core/base/errors';
import type { Session } from '#core/console/session';
import { askOnce } from './ask-once';
import { readFlags, type Flag } from './flags';

const permissions = { operations: [str], rbacObject: { managedId: { id: str } } };
const role = { name: str, orgId: str, isOrgAdmin: bool, effectiveRbacPermissions: [permissions] };
const userRoles = query('currentUser', {}, { isAccountOwner: bool, roles: [role], allOrgs: [{ id: str }] });
const membership = query(
  'currentUserLoginContext',
  {},
  { orgId: str, orgName: str, user: { isAccountOwner: bool } },
);
const orgPermissions = query('currentOrg', {}, { permissions: [{ operation: str }] });

export interface Grant {
  operation: string;
  role: string;
  objectId?: string;
}

/** What is known of the signed-in user. Whatever the console did not say is undefined. */
export interface Standing {
  grants: Grant[];
  /** Why there may be more grants than these. */
  gap?: string;
  isOwner?: boolean;
  isAdmin?: boolean;
  org?: 'global' | 'tenant';
  orgOperations?: string[];
  flags: Flag[];
  /** Set where the console could not be reached, or would not sign us in. */
  error?: RsctlError;
}

const GLOBAL_ORG_ID = '00000000-0000-0000-0000-000000000000';

/** The API has no field for the type. `allOrgs` holds only the organizations below the global one. */
function orgTypeOf(
  { orgId, orgName }: ReplyOf<typeof membership>,
  { allOrgs }: ReplyOf<typeof userRoles>,
): Standing['org'] {
  if (orgId === GLOBAL_ORG_ID || orgName?.toLowerCase() === 'global') return 'global';
  return orgId && allOrgs?.some((org) => org?.id === orgId) ? 'tenant' : undefined;
}

const roles = askOnce(({ api }) => api.send(userRoles, {}));
const place = askOnce(({ api }) => api.send(membership, {}));
const orgGrants = askOnce(({ api }) => api.send(orgPermissions, {}));

export function forgetStanding(session: Session): void {
  for (const question of [roles, place, orgGrants]) question.forget(session);
}

/** Asked once a session, and never on the way to an ordinary command. It does not fail. */
export async function readStanding(session: Session): Promise<Standing> {
  const [user, context, flags] = await Promise.all([
    roles.read(session),
    place.read(session),
    readFlags(session),
  ]);
  const orgId = context.value?.orgId;
  const org = orgTypeOf(context.value ?? {}, user.value ?? {});
  const ofOrg = org === 'tenant' ? present((await orgGrants.read(session)).value?.permissions ?? []) : [];
  const own = present(user.value?.roles ?? []).filter((one) => !orgId || !one.orgId || one.orgId === orgId);
  const grants = own.flatMap(({ name, effectiveRbacPermissions }) =>
    present(effectiveRbacPermissions ?? []).flatMap(({ operations, rbacObject }) =>
      present(operations ?? []).map((operation) => ({
        operation,
        role: name ?? 'unnamed',
        objectId: rbacObject?.managedId?.id ?? undefined,
      })),
    ),
  );
  // Whoever is signed in has some role, so a reply without one has left it out.
  const isWhole =
    own.length > 0 && own.every((one) => one.effectiveRbacPermissions?.every((entry) => entry?.operations));
  const silence = `The console did not list your permissions${user.error ? ` (${user.error.message})` : ''}.`;
  const isPlainUser = own.length > 0 && own.every((one) => one.isOrgAdmin === false);
  return {
    grants,
    gap: isWhole ? undefined : silence,
    isOwner: user.value?.isAccountOwner ?? context.value?.user?.isAccountOwner ?? undefined,
    isAdmin: own.some((one) => one.isOrgAdmin) || (isPlainUser ? false : undefined),
    org,
    orgOperations: ofOrg.length > 0 ? present(ofOrg.map(({ operation }) => operation)) : undefined,
    flags: flags.all,
    error: context.error && isKind(user.error, 'auth', 'unreachable', 'interrupted') ? user.error : undefined,
  };
}
