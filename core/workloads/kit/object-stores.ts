import { usageError } from '#core/base/errors';

/** No key means all of it, so an empty one must not get through. Spaces are part of a key. */
export function objectChoice(items: readonly string[] | undefined) {
  if (items?.includes('') || items?.length === 0)
    throw usageError('--item is empty.', 'Give a key or a prefix, or leave it out to recover everything.');
  const keys = [...new Set(items)];
  return { keys, isWhole: keys.length === 0, fact: keys.length === 0 ? 'all' : keys.join(', ') };
}

export const overwriteWarning = (place: string) =>
  `Objects in ${place} that have the same keys are overwritten.`;
