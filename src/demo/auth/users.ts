import type { World } from '../estate/model';
import { forbidden } from '../kit/errors';
import type { Context } from '../kit/part';
import { stableUuid } from '../kit/random';
import { defineState } from '../kit/state';

export interface DemoUser {
  id: string;
  email: string;
  /** An owner may do everything, whatever `operations` holds. */
  isOwner: boolean;
  operations: string[];
  clientId: string;
  clientSecret: string;
  /** The organization that the token in use was switched to. */
  switchedOrgId?: string;
}

export const ACCOUNT = { name: 'acme-demo', orgId: stableUuid('org', 'global'), orgName: 'Global' };

export const OWNER: DemoUser = {
  id: stableUuid('user', 'owner'),
  email: 'owner@acme.example',
  isOwner: true,
  operations: [],
  clientId: `client|${stableUuid('client', 'owner')}`,
  clientSecret: 'not-a-real-secret-owner',
};

export const users = defineState('users', (): DemoUser[] => [structuredClone(OWNER)]);

export const userById = (world: World, id: string) => users(world).find((user) => user.id === id);

/** Refuses a user who has none of the operations. */
export function requires({ user }: Pick<Context, 'user'>, ...anyOf: [string, ...string[]]): void {
  if (user.isOwner || anyOf.some((operation) => user.operations.includes(operation))) return;
  throw forbidden(`You are not authorized to perform this operation. It needs ${anyOf.join(' or ')}.`);
}
