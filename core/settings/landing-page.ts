import { isKind, usageError } from '#core/base/errors';
import { CATALOG } from '#core/catalog/resources';
import { requireRoute } from '#core/navigation/resolve';

export function checkLandingPage(page: string): void {
  if (page === 'auto' || CATALOG.some(({ name, aliases }) => [name, ...aliases].includes(page))) return;
  try {
    requireRoute(page);
  } catch (error) {
    if (!isKind(error, 'not-found')) throw error;
    throw usageError(`There is no page "${page}".`, 'See `rsctl resources` and `rsctl route list`.');
  }
}
