import type { World } from '../estate/model';
import { isLockedBy } from '../estate/licenses';
import { forbidden } from '../kit/errors';
import type { Context } from '../kit/part';
import { defineState } from '../kit/state';
import { GLOBAL_ORG, PERSONAS, TENANT_ORG, type DemoOrg } from './personas';

export interface DemoUser {
  id: string;
  email: string;
  /** An owner may do everything, whatever `operations` holds. */
  isOwner: boolean;
  operations: string[];
  clientId: string;
  clientSecret: string;
  password?: string;
  hasMfa?: boolean;
  org?: DemoOrg;
  /** The organization that the token in use was switched to. */
  switchedOrgId?: string;
}

export const ACCOUNT = { name: 'acme-demo', orgId: GLOBAL_ORG.id, orgName: GLOBAL_ORG.name };

export const OWNER: DemoUser = PERSONAS.owner;

export const users = defineState('users', (): DemoUser[] =>
  Object.values(PERSONAS).map((persona) => ({
    ...structuredClone(persona),
    hasMfa: persona === PERSONAS.analyst,
  })),
);

export const orgOf = (user: DemoUser) =>
  [GLOBAL_ORG, TENANT_ORG].find(({ id }) => id === user.switchedOrgId) ?? user.org ?? GLOBAL_ORG;

/** The user's personal access token. */
export const patOf = ({ clientId, clientSecret }: Pick<DemoUser, 'clientId' | 'clientSecret'>) => ({
  clientId: clientId.replace('client|', 'pat|'),
  clientSecret,
});

export const userById = (world: World, id: string) => users(world).find((user) => user.id === id);

/** Refuses a user who has none of the operations. */
export function requires(
  { user, world }: Pick<Context, 'user'> & Partial<Pick<Context, 'world'>>,
  ...anyOf: [string, ...string[]]
): void {
  if (anyOf.every((operation) => isLockedBy(world?.unlicensed ?? [], operation))) {
    throw forbidden('The feature is not enabled for this account.');
  }
  if (user.isOwner || anyOf.some((operation) => user.operations.includes(operation))) return;
  throw forbidden(`You are not authorized to perform this operation. It needs ${anyOf.join(' or ')}.`);
}
