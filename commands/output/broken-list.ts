import { asRsctlError, type RsctlError } from '#core/base/errors';

/** The error for a list that failed after `count` rows. Once some have come, the result is partial. */
export function brokenList(thrown: unknown, count: number, total?: number): RsctlError {
  const error = asRsctlError(thrown);
  if (count === 0 || error.kind === 'interrupted') return error;
  const of = total === undefined ? '' : ` of ${total}`;
  return error.reword(`The list is incomplete: it broke off after ${count}${of} rows. ${error.message}`, {
    kind: 'partial',
  });
}
