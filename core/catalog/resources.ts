import { usageError } from '#core/base/errors';
import type { Room } from '#core/access/rooms';
import { CATALOG } from './resources.generated';
import type { Resource } from '#core/model/resource';

/** What help needs to know of a noun without loading it. */
export interface CatalogEntry {
  name: string;
  room: Room;
  summary: string;
  aliases: string[];
  load(): Promise<{ default: Resource }>;
}

export { CATALOG };

export const findEntry = (word: string) =>
  CATALOG.find((entry) => entry.name === word) ?? CATALOG.find((entry) => entry.aliases.includes(word));

export async function loadResource(name: string): Promise<Resource> {
  const entry = findEntry(name);
  if (!entry) throw usageError(`There is no resource "${name}".`, 'See them all with: rsctl resources');
  return (await entry.load()).default;
}

export const loadAllResources = () => Promise.all(CATALOG.map((entry) => loadResource(entry.name)));
