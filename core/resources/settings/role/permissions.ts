import { OPERATIONS } from '#core/access/operations';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { foldSpelling } from '#core/base/text';
import { ANY_TYPE, EVERYTHING, type Permission } from './read';

export const suggestOperations = () =>
  OPERATIONS.map((operation) => ({ text: operation.toLowerCase().replaceAll('_', '-') }));

/** An operation that the role has already counts as known, since a console may be newer than rsctl. */
export function parseOperations(texts: readonly string[] = [], held: readonly Permission[] = []): string[] {
  const known = [...OPERATIONS, ...present(held.map(({ operation }) => operation))];
  const operations = texts
    .flatMap((text) => text.split(','))
    .map((text) => {
      const operation = text.trim().toUpperCase().replaceAll('-', '_');
      const found = known.find((one) => foldSpelling(one) === foldSpelling(text));
      if (found) return found;
      const similar = known.filter((one) => one.includes(operation.split('_').at(-1) ?? '')).slice(0, 6);
      throw usageError(
        `"${text}" is not a known operation.`,
        similar.length > 0
          ? `Did you mean: ${similar.join(', ')}?`
          : 'See those of a role with: rsctl role get',
      );
    });
  return [...new Set(operations)];
}

/** Adds the operations on these objects, and keeps all that is granted already. */
export function granting(
  held: readonly Permission[],
  operations: string[],
  objectIds = [EVERYTHING],
): Permission[] {
  const permissions = structuredClone(held) as Permission[];
  for (const operation of operations) {
    const permission = permissions.find((one) => one.operation === operation) ?? { operation };
    if (!permissions.includes(permission)) permissions.push(permission);
    const scopes = (permission.objectsForHierarchyTypes ??= []);
    const scope = scopes.find((one) => one.snappableType === ANY_TYPE) ?? { snappableType: ANY_TYPE };
    if (!scopes.includes(scope)) scopes.push(scope);
    scope.objectIds = [...new Set([...(scope.objectIds ?? []), ...objectIds])];
  }
  return permissions;
}
