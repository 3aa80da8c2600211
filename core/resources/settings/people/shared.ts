import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { humanize } from '#core/base/text';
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

export function checkEmail(email: string): string {
  if (/^[^\s@]+@[^\s@]+$/.test(email)) return email;
  throw usageError(`"${email}" is not an email address.`);
}

export function requireSome(inputs: Record<string, unknown>): void {
  if (Object.values(inputs).every((value) => value === undefined))
    throw usageError('Nothing to change.', 'See what can be changed with --help.');
}

/** What an edit merges into must have been read. */
export function given<T>(value: T | null | undefined, what: string): T {
  if (value == null) throw new RsctlError('failed', `The console did not give ${what}.`);
  return value;
}

/** The facts of an edit: each value that differs, before and after. */
export function differences<T extends object>(before: T, after: T): Record<string, string> {
  const shown = (value: unknown) => (value == null ? 'none' : JSON.stringify(value));
  return Object.fromEntries(
    (Object.keys(after) as (keyof T & string)[])
      .filter((key) => shown(before[key] || null) !== shown(after[key] || null))
      .map((key) => [humanize(key), `${shown(before[key])} -> ${shown(after[key])}`]),
  );
}
