import type { ErrorKind } from '#core/errors';

export const EXIT_CODES: Record<ErrorKind, number> = {
  failed: 1,
  usage: 2,
  'not-found': 3,
  ambiguous: 3,
  auth: 4,
  forbidden: 5,
  unreachable: 6,
  'outcome-unknown': 6,
  partial: 7,
  pending: 8,
  interrupted: 130,
};
