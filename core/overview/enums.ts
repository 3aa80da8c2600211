import { RsctlError } from '#core/base/errors';
import { foldSpelling, kebabCase } from '#core/base/text';
import { jobState } from '#core/engine/jobs/job';
import { loadAllResources } from '#core/catalog/resources';
import { flagOf, type Inputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import { workloadType } from '#core/workloads/registry';
import { declaredEnums, type Enum } from '#core/enums/enum';
import { TOPICS } from '#core/enums/topics';

export interface CatalogEnum {
  name: string;
  of: Enum;
  /** Such as `cluster list --status`. */
  flags: string[];
}

const inputsByVerb = ({ views, actions }: Resource): [string, Inputs][] => [
  ...Object.entries(views).map(([verb, view]): [string, Inputs] => [verb, view.filters]),
  ...Object.entries(actions).map(([verb, action]): [string, Inputs] => [verb, action.inputs]),
];

/** The shared enums, and those that a noun declares for a flag of its own. */
export async function loadEnumCatalog(): Promise<CatalogEnum[]> {
  const entries = new Map<Enum, CatalogEnum>();
  const add = (of: Enum, name: string) => {
    const entry = entries.get(of) ?? { name, of, flags: [] };
    entries.set(of, entry);
    return entry;
  };
  const nameOf = (of: Enum) => kebabCase(of.name.toLowerCase());
  const exported = new Set(TOPICS.flatMap((topic): unknown[] => Object.values(topic)));
  for (const of of [...declaredEnums.filter((known) => exported.has(known)), workloadType, jobState]) {
    add(of, nameOf(of));
  }
  const isFree = (name: string) => ![...entries.values()].some((entry) => entry.name === name);
  for (const resource of await loadAllResources()) {
    for (const [verb, inputs] of inputsByVerb(resource)) {
      for (const [key, input] of Object.entries(inputs)) {
        if (input.type !== 'choice') continue;
        const own = nameOf(input.of);
        const short = own.startsWith(resource.name) ? own : `${resource.name}-${own}`;
        const name = isFree(short) ? short : `${resource.name}-${verb}-${kebabCase(key)}`;
        add(input.of, name).flags.push(`${resource.name} ${verb} ${flagOf(key, input)}`);
      }
    }
  }
  return [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

export const matchingEnums = (catalog: CatalogEnum[], text: string) =>
  catalog.filter(({ name, of, flags }) =>
    [name, of.schemaType ?? '', ...flags].some((word) => foldSpelling(word).includes(foldSpelling(text))),
  );

const MOST_SUGGESTIONS = 8;

/** By its own name, or by the schema's. */
export function findEnum(catalog: CatalogEnum[], text: string): CatalogEnum {
  const isIt = (word?: string) => word !== undefined && foldSpelling(word) === foldSpelling(text);
  const found = catalog.find(({ name }) => isIt(name)) ?? catalog.find(({ of }) => isIt(of.schemaType));
  if (found) return found;
  const near = matchingEnums(catalog, text).map(({ name }) => name);
  throw new RsctlError('not-found', `There is no enum "${text}".`, {
    hint:
      near.length > 0 && near.length <= MOST_SUGGESTIONS
        ? `Did you mean: ${near.join(', ')}?`
        : 'See them all with: rsctl enum list',
  });
}
