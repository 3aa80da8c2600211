import { usageError } from '#core/base/errors';
import { idOf } from './equivalent';
import { assertOnConsole, resolveRoute } from './resolve';

/** The id that a console URL gives for a noun. It never guesses: a wrong target is worse than a refusal. */
export function idInUrl(url: string, noun: string, origin: string, forChange: boolean): string {
  if (URL.canParse(url)) assertOnConsole(new URL(url).origin, origin);
  const resolved = resolveRoute(url);
  const id = resolved && idOf(resolved, noun, forChange);
  if (id) return id;
  const why = resolved ? `it is the page "${resolved.title}"` : 'rsctl does not know that page';
  throw usageError(`That URL does not point at one ${noun}: ${why}.`, `Give the ${noun}'s name or id.`);
}
