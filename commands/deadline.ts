import { parseDuration } from '#core/base/dates/parse';
import { Deadline } from '#core/base/deadline';
import { usageError } from '#core/base/errors';
import type { Context } from './context';
import { parsed } from './values';

/** Within the minute after which monitoring systems kill a plugin. */
export const USUAL_DEADLINE = '50s';

export function deadlineOf({ runtime }: Context, given: string | undefined): Deadline {
  const limit = given === undefined ? undefined : parsed('--deadline', () => parseDuration(given));
  if (limit === 0) throw usageError('--deadline must be more than zero.');
  return new Deadline(runtime.signal, limit);
}
