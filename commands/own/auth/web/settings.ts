import { DAY } from '#core/base/clock';
import { parseDuration } from '#core/base/dates/parse';
import { usageError } from '#core/base/errors';
import { isOverSsh, type Host } from '#core/base/host';
import { parsed } from '../../../values';
import type { WebLoginFlags } from '../web';

export function limitOf(flag: string, text: string): number {
  const limit = parsed(flag, () => parseDuration(text));
  if (limit <= 0) throw usageError(`${flag} must be more than zero.`);
  return Math.min(limit, DAY);
}

/** Over SSH, a browser would open on the wrong machine, if at all. */
export const mayOpenBrowser = ({ env }: Host, flags: WebLoginFlags) =>
  flags.browser !== false && !isOverSsh(env);
