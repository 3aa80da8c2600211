import { isDeepStrictEqual } from 'node:util';
import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import {
  bool,
  change,
  defineAction,
  defineUntargetedAction,
  mutation,
  str,
  type Session,
  asSent,
} from '#core/model';
import { inWords } from '#core/model/field';
import { createdId } from '../people/shared';
import { objectInput, scopeOfGrant } from './objects';
import { granting, parseOperations, suggestOperations } from './permissions';
import { readRole, roles, scopeOf, type Permission, type Role } from './read';
import { permissionsOfTemplate, suggestTemplates } from './templates';

const mutateRole = mutation(
  'mutateRole',
  {
    roleId: 'String',
    name: 'String!',
    description: 'String!',
    permissions: '[PermissionInput!]!',
    protectableClusters: '[String!]!',
    isSynced: 'Boolean',
  },
  str,
);
const deleteRole = mutation('deleteRole', { roleId: 'String!' }, bool);

const access = { anyOf: ['MANAGE_ROLE', 'EDIT_USER_MANAGEMENT'] } as const;
const description = { type: 'text', help: 'What it is for' } as const;
const grant = {
  type: 'text',
  many: true,
  suggest: suggestOperations,
  help: 'An operation to allow, such as view-sla',
} as const;

const details = { title: 'Details', inputs: ['name', 'description'] } as const;
const objects = { title: 'Objects', inputs: ['object'], when: { grant: true } } as const;

const refuses = (role: Role) =>
  role.isReadOnly ? 'the console does not let this role be changed.' : undefined;
const grantsOf = (permissions: Permission[] | null | undefined) =>
  new Set(present(permissions).flatMap((one) => scopeOf(one).map((scope) => `${one.operation} ${scope}`)));

/** All that the mutation takes, which replaces the whole role. */
async function definitionOf(session: Session, { id, name }: Role) {
  const role = await readRole(session, id ?? '');
  if (!role?.explicitlyAssignedPermissions)
    throw new RsctlError('failed', `The console did not give the permissions of ${name}.`);
  if (role.tagPermissions?.length)
    throw usageError(
      `${name} is scoped by tags, which the API cannot write back.`,
      'Use the console: add --web to role get.',
    );
  return {
    name: role.name ?? '',
    description: role.description ?? '',
    permissions: role.explicitlyAssignedPermissions,
    protectableClusters: role.explicitProtectableClusters ?? role.protectableClusters ?? [],
    isSynced: role.isSynced ?? false,
  };
}

async function requireFree({ api }: Session, name: string, ownId?: string | null) {
  if (name.trim() === '') throw usageError('The name is empty.');
  if ((await api.all(roles, { nameFilter: name })).some((role) => role.name === name && role.id !== ownId))
    throw usageError(`There is already a role "${name}".`, 'Choose another name.');
}

const created = (id: string) => ({ data: { id: createdId(id) } });

export const create = defineUntargetedAction({
  summary: 'Create a role',
  examples: [
    'role create "SLA reader" --grant view-sla,view-inventory',
    'role create Auditors --template "Compliance auditor"',
  ],
  steps: [details, { title: 'Permissions', inputs: ['template', 'grant'] }, objects],
  risk: 'reversible',
  access,
  inputs: {
    name: { type: 'text', required: true, positional: true, help: "The role's name" },
    description,
    template: {
      type: 'text',
      suggest: suggestTemplates,
      help: 'A template whose permissions it starts with',
    },
    grant,
    object: objectInput,
  },
  async plan(session, { name, description = '', template, grant, object }) {
    if (!grant && template === undefined) throw usageError('--grant or --template is required.');
    const base = template === undefined ? [] : await permissionsOfTemplate(session, template);
    const operations = parseOperations(grant);
    const { ids, on, warnings } = await scopeOfGrant(session, { grant, object });
    await requireFree(session, name);
    return change(
      mutateRole,
      { name, description, permissions: asSent(granting(base, operations, ids)), protectableClusters: [] },
      {
        summary: `Create the role ${name}`,
        target: { id: null, name },
        facts: {
          'From the template': base.map(({ operation }) => inWords(operation)).join(', ') || undefined,
          Grants: operations.map(inWords).join(', ') || undefined,
          On: on,
        },
        warnings,
        outcome: created,
      },
    );
  },
});

export const duplicate = defineAction<Role>()({
  summary: 'Copy a role under a new name',
  examples: ['role duplicate "Backup operator" --name "Night operator"'],
  targets: 'one',
  risk: 'reversible',
  access,
  inputs: { name: { type: 'text', required: true, help: "The copy's name" }, description },
  async plan(session, role, { name, description }) {
    const source = await definitionOf(session, role);
    await requireFree(session, name);
    return change(
      mutateRole,
      { ...asSent(source), name, description: description ?? source.description },
      {
        summary: `Copy the role ${role.name} as ${name}`,
        target: { id: null, name },
        outcome: created,
      },
    );
  },
});

export const edit = defineAction<Role>()({
  summary: 'Rename a role, or grant and revoke operations',
  examples: ['role edit "Report reader" --grant view-sla --revoke view-dashboard --yes'],
  targets: 'one',
  steps: [details, { title: 'Permissions', inputs: ['grant', 'revoke', 'synced'] }, objects],
  risk: 'disruptive',
  access,
  refuses,
  inputs: {
    name: { type: 'text', help: 'A new name' },
    description,
    grant,
    object: objectInput,
    revoke: {
      type: 'text',
      many: true,
      suggest: suggestOperations,
      help: 'An operation to take away, on all objects',
    },
    synced: {
      type: 'boolean',
      negatable: true,
      help: 'Keep a copy of the role on the clusters that it covers',
    },
  },
  async plan(session, role, { name, description, grant, object, revoke, synced }) {
    if (object && !grant) throw usageError('--object goes with --grant.');
    if ([name, description, grant, revoke, synced].every((value) => value === undefined))
      throw usageError('Nothing to change.', 'Give --name, --description, --grant, --revoke or --synced.');
    const before = await definitionOf(session, role);
    const granted = parseOperations(grant, before.permissions);
    const revoked = parseOperations(revoke, before.permissions);
    const { ids, on, warnings } = await scopeOfGrant(session, { grant, object }, before.permissions);
    const kept = before.permissions.filter(({ operation }) => !revoked.includes(operation ?? ''));
    const after = {
      ...before,
      name: name ?? before.name,
      description: description ?? before.description,
      permissions: granting(kept, granted, ids),
      isSynced: synced ?? before.isSynced,
    };
    if (isDeepStrictEqual(before, after)) return { unchanged: `${role.name} is like that already.` };
    if (name !== undefined) await requireFree(session, name, role.id);
    return change(
      mutateRole,
      { roleId: role.id, ...asSent(after) },
      {
        summary: `Change the role ${role.name}`,
        facts: {
          'New name': name,
          Description: description,
          'Synced to clusters': synced === undefined ? undefined : synced ? 'yes' : 'no',
          Revokes: revoked.map(inWords).join(', ') || undefined,
          Grants: granted.map(inWords).join(', ') || undefined,
          On: on,
        },
        warnings: present([...warnings, !!(grant ?? revoke) && 'This applies to all who hold the role.']),
        outcome(id) {
          if (id !== role.id)
            throw new RsctlError('outcome-unknown', `The console answered for another role: ${id}.`);
          return {};
        },
        verify: {
          async shows(later, id) {
            const now = await readRole(later, id);
            return (
              now?.name === after.name &&
              !!now.isSynced === after.isSynced &&
              (now.description ?? '') === after.description &&
              isDeepStrictEqual(grantsOf(now.explicitlyAssignedPermissions), grantsOf(after.permissions))
            );
          },
          lookWith: `role get ${role.id}`,
        },
      },
    );
  },
});

export const remove = defineAction<Role>()({
  summary: 'Delete roles',
  examples: ['role delete "Report reader" --yes'],
  risk: 'destructive',
  access,
  refuses,
  plan: (_, role) =>
    change(
      deleteRole,
      { roleId: role.id ?? '' },
      {
        summary: `Delete the role ${role.name}`,
        warnings: ['All who hold the role lose what it allows.'],
        verify: {
          shows: async (after) => !(await readRole(after, role.id ?? '')),
          lookWith: 'role list',
        },
      },
    ),
});
