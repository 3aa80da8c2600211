import { loadResource } from '#core/catalog/resources';
import { verbsOf } from '#core/model/resource';

/** A word that is one noun's name and another's plural means the first, unless only the second has the verb. */
export async function nounFor(word: string, plural: string, verb: string): Promise<string> {
  const has = async (noun: string) =>
    verbsOf(await loadResource(noun)).includes(verb === 'ls' ? 'list' : verb);
  return !(await has(word)) && (await has(plural)) ? plural : word;
}
