import type { DemoUser, World } from '../base/model';
import { isLockedBy } from '../base/licenses';
import { forbidden } from '../base/errors';
import type { Context } from '../base/part';
import { defineState } from '../base/state';
import { GLOBAL_ORG, PERSONAS, TENANT_ORG } from './personas';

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
