import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { bool, named, noun, type Data } from '#core/model';

export const roleReference = { ...named, isOrgAdmin: bool };
export type RoleReference = Data<typeof roleReference>;

export const roleInput = { type: 'reference', to: noun<RoleReference>('role'), many: true } as const;

export const namesOf = (things: readonly ({ name?: string | null } | null)[] | null | undefined) =>
  present(present(things).map(({ name }) => name));

export const adminWarnings = (roles: readonly { name: string; row: RoleReference }[]) =>
  roles.filter(({ row }) => row.isOrgAdmin).map(({ name }) => `${name} is an administrator's role.`);

export function createdId(id: string | null | undefined): string {
  if (id) return id;
  throw new RsctlError('outcome-unknown', 'The outcome is unknown: the reply has no id.', {
    hint: 'Look in the list before you repeat it.',
  });
}
