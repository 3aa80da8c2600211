import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { bool, change, defineAction, mutation, type Session } from '#core/model';
import { adminWarnings, namesOf, roleInput, type RoleReference } from './shared';

const ARGUMENTS = { userIds: '[String!]', groupIds: '[String!]', roleIds: '[String!]!' } as const;
const addAssignments = mutation('addRoleAssignments', ARGUMENTS, bool);
const replaceAssignments = mutation('updateRoleAssignments', ARGUMENTS, bool);

interface Holder<Row> {
  noun: string;
  key: 'userIds' | 'groupIds';
  identify(row: Row): { id: string; name: string };
  /** The roles given to it directly, read afresh. */
  rolesOf(session: Session, row: Row): Promise<RoleReference[] | null | undefined>;
  isCaller?(session: Session, row: Row): Promise<boolean>;
  examples: { add: string; remove: string };
}

/** `add-role` and `remove-role`, for users and groups alike. */
export function roleActions<Row>(holder: Holder<Row>) {
  const common = {
    risk: 'disruptive',
    access: { anyOf: ['ASSIGN_ROLE', 'EDIT_USER_MANAGEMENT'] },
    inputs: { role: { ...roleInput, required: true, help: 'The role' } },
  } as const;

  const naming = (id: string) => (holder.key === 'userIds' ? { userIds: [id] } : { groupIds: [id] });

  async function heldBy(session: Session, row: Row) {
    const roles = await holder.rolesOf(session, row);
    if (roles?.every((role) => role?.id)) return roles;
    throw new RsctlError('failed', `The console did not say which roles ${holder.identify(row).name} has.`);
  }
  const holding = (row: Row, ids: string[], isHeld: boolean) => ({
    async shows(after: Session) {
      const held = await heldBy(after, row);
      return ids.every((id) => held.some((role) => role.id === id) === isHeld);
    },
    lookWith: `${holder.noun} list`,
  });

  const add = defineAction<Row>()({
    ...common,
    summary: 'Give more roles',
    examples: [holder.examples.add],
    async plan(session, row, { role }) {
      const { id, name } = holder.identify(row);
      const held = await heldBy(session, row);
      const added = role.filter((one) => !held.some((other) => other.id === one.id));
      if (added.length === 0) return { unchanged: `${name} has that already.` };
      const roleIds = added.map((one) => one.id);
      return change(
        addAssignments,
        { ...naming(id), roleIds },
        {
          summary: `Give ${namesOf(added).join(', ')} to ${name}`,
          facts: { Keeps: namesOf(held).join(', ') || undefined },
          warnings: adminWarnings(added),
          verify: holding(row, roleIds, true),
        },
      );
    },
  });

  const remove = defineAction<Row>()({
    ...common,
    summary: 'Take roles away, and keep the others',
    examples: [holder.examples.remove],
    async plan(session, row, { role }) {
      const { id, name } = holder.identify(row);
      const held = await heldBy(session, row);
      const removed = role.filter((one) => held.some((other) => other.id === one.id));
      const absent = role.filter((one) => !removed.includes(one));
      const inherited = absent.filter((one) => inheritedBy(row).includes(one.id));
      if (inherited.length > 0) {
        throw usageError(
          `${name} has ${namesOf(inherited).join(', ')} through a group.`,
          'Change the group: rsctl sso-group remove-role',
        );
      }
      if (removed.length === 0) return { unchanged: `${name} does not have that.` };
      // The mutation replaces all roles, so it names those that stay.
      const kept = held.filter((one) => !removed.some((other) => other.id === one.id));
      const removedIds = removed.map((one) => one.id);
      return change(
        replaceAssignments,
        { ...naming(id), roleIds: kept.map((one) => one.id) },
        {
          summary: `Take ${namesOf(removed).join(', ')} from ${name}`,
          facts: { Keeps: namesOf(kept).join(', ') || undefined },
          warnings: present([
            kept.length === 0 && 'No directly given role is left.',
            removedIds.some((one) => inheritedBy(row).includes(one)) && 'A group still gives this role.',
            (await holder.isCaller?.(session, row)) && 'This is you: you may not be able to undo it.',
          ]),
          verify: holding(row, removedIds, false),
        },
      );
    },
  });
  return { 'add-role': add, 'remove-role': remove };
}

const inheritedBy = (row: unknown) =>
  present((row as { inheritedRoles?: RoleReference[] | null }).inheritedRoles).map(({ id }) => id);
