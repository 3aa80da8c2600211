import { isDeepStrictEqual } from 'node:util';
import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';

export function assertSomeChange(given: Record<string, unknown>): void {
  if (Object.values(given).every((value) => value === undefined))
    throw usageError('Nothing to change.', 'See what can be changed with --help.');
}

/** Whether each value that was asked for is the one shown. */
export const showsAll = (pairs: [asked: unknown, shown: unknown][]) =>
  pairs.every(([asked, shown]) => asked === undefined || isDeepStrictEqual(asked, shown));

/** Refuses inputs that mean nothing for this kind of thing. */
export function refuseUnless(fits: boolean, kind: string, given: Record<string, unknown>): void {
  const key = Object.keys(given).find((one) => given[one] !== undefined);
  if (!fits && key) throw usageError(`--${kebabCase(key)} is only for ${kind}.`);
}

export const deletingSnapshots = {
  deleteSnapshots: { type: 'boolean', help: 'Delete the snapshots too, which are otherwise kept' },
} as const;

export const snapshotsFact = (areDeleted = false) => ({
  Snapshots: areDeleted ? 'deleted, and cannot be brought back' : 'kept',
});

/** For a removal whose call says nothing of snapshots. */
export const SNAPSHOTS_UNASKED = {
  Snapshots: 'rsctl asks for none to be deleted, but the API has no way to ask that they be kept',
};
