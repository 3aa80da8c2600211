import { usageError } from '../errors';
import { CATALOG } from '../model/catalog';

export function checkLandingPage(page: string): void {
  if (page === 'auto' || CATALOG.some(({ name, aliases }) => [name, ...aliases].includes(page))) return;
  throw usageError(`There is no page "${page}".`, 'Give a noun from `rsctl resources`.');
}
