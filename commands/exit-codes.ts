import type { ErrorKind } from '#core/base/errors';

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

/** Those of `check`, which follows the monitoring plugins. */
export const PLUGIN_CODES = { ok: 0, warning: 1, critical: 2, unknown: 3 };
