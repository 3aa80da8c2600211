import { DAY, HOUR } from '#core/base/clock';
import { GLOBAL_ORG, PERSONAS } from '../auth/personas';
import { found } from '../base/errors';
import { stableUuid } from '../base/random';
import { defineState } from '../base/state';
import type { World } from '../base/model';

export interface Permission {
  operation: string;
  objectsForHierarchyTypes: { objectIds: string[]; snappableType: string }[];
}

export interface Role {
  id: string;
  name: string;
  description: string;
  isOrgAdmin: boolean;
  isReadOnly: boolean;
  isSynced: boolean;
  permissions: Permission[];
  protectableClusters: string[];
}

/** A user, a group or a service account. */
export interface Holder {
  id: string;
  name: string;
  roleIds: string[];
  domain?: string;
  description?: string;
  groupIds?: string[];
  lastLogin?: number;
  lockedAt?: number;
  isLockedByAdmin?: boolean;
  isOwner?: boolean;
  hasMfa?: boolean;
  mustUseMfa?: boolean;
  hasNewSecret?: boolean;
  /** The demo's own sign-ins depend on it. */
  isBuiltIn?: boolean;
}

export const everywhere = (operations: string[]): Permission[] =>
  operations.map((operation) => ({
    operation,
    objectsForHierarchyTypes: [{ objectIds: ['GlobalResource'], snappableType: 'AllSubHierarchyType' }],
  }));

const roleId = (key: string) => stableUuid('role', key);
const role = (key: string, name: string, description: string, operations: string[]): Role => ({
  id: roleId(key),
  name,
  description,
  isOrgAdmin: false,
  isReadOnly: false,
  isSynced: false,
  permissions: everywhere(operations),
  protectableClusters: [],
});
const holder = (kind: string, name: string, roles: string[], more: Partial<Holder> = {}): Holder => ({
  id: stableUuid(kind, name),
  name,
  roleIds: roles.map(roleId),
  ...more,
});

export const people = defineState('people', ({ anchor }) => {
  const personas = Object.entries(PERSONAS);
  const admins = holder('group', 'backup-admins', ['operator']);
  const roles: Role[] = [
    ...personas.map(([key, { title, operations, isOwner, org }]) => ({
      ...role(key, title, 'Held by a demo sign-in', operations),
      isOrgAdmin: isOwner || org !== GLOBAL_ORG,
      isReadOnly: true,
    })),
    role('reports', 'Report reader', 'Dashboards and reports', ['VIEW_DASHBOARD', 'VIEW_REPORT']),
    role('approver', 'Quorum approver', 'Approves held changes', ['VIEW_TPR_REQUEST', 'APPROVE_TPR_REQUEST']),
  ];
  const users: Holder[] = [
    ...personas.map(([key, { id, email }], index) =>
      holder('user', email, [key], {
        id,
        isBuiltIn: true,
        isOwner: key === 'owner',
        hasMfa: key === 'analyst',
        lastLogin: anchor - (index + 1) * HOUR,
      }),
    ),
    holder('user', 'sam@acme.example', ['operator', 'reports'], {
      lastLogin: anchor - 2 * DAY,
      lockedAt: anchor - 9 * HOUR,
    }),
    holder('user', 'priya@acme.example', ['approver'], { lastLogin: anchor - 20 * DAY }),
    holder('user', 'contractor@acme.example', ['reports'], { lastLogin: anchor - 140 * DAY, hasMfa: true }),
    holder('user', 'noor@acme.example', [], {
      domain: 'SSO',
      groupIds: [admins.id],
      lastLogin: anchor - DAY,
    }),
  ];
  const accounts: Holder[] = [
    holder('client', 'svc-reporting', ['reports', 'operator'], {
      id: `client|${stableUuid('client', 'svc-reporting')}`,
      description: 'Weekly reports',
      lastLogin: anchor - 7 * HOUR,
    }),
    ...personas.map(([key, { clientId }]) =>
      holder('client', `rsctl-${key}`, [key], {
        id: clientId,
        description: 'A demo sign-in',
        isBuiltIn: true,
        lastLogin: anchor - HOUR,
      }),
    ),
  ];
  return { roles, users, accounts, groups: [admins, holder('group', 'security-team', ['analyst'])] };
});

export const byId = <T extends { id: string }>(things: T[], what: string, id: string) =>
  found(
    things.find((thing) => thing.id === id),
    what,
    id,
  );

export const rolesWith = (world: World, ids: string[]) =>
  people(world).roles.filter(({ id }) => ids.includes(id));

export const knownRoleIds = (world: World, ids: string[]) =>
  ids.map((id) => byId(people(world).roles, 'role', id).id);

export const drop = <T>(things: T[], thing: T) => things.splice(things.indexOf(thing), 1).length > 0;
