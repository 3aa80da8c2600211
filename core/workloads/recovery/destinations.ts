import { uniqueBy } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import type { Workload } from '../workload';
import type { Destination, DestinationKind } from './recovery';

const MOST_SHOWN = 10;

export const DESTINATION_KINDS = ['host', 'datastore', 'instance'] as const;

/** The filter that keeps a hierarchy list to what one cluster can reach now. */
export function onClusterOf({ name, cluster }: Pick<Workload, 'name' | 'cluster'>) {
  if (!cluster?.id) throw new RsctlError('failed', `The console did not say which cluster ${name} is on.`);
  return [
    { field: 'CLUSTER_ID', texts: [cluster.id] },
    { field: 'IS_RELIC', texts: ['false'] },
    { field: 'IS_REPLICATED', texts: ['false'] },
  ];
}

type Reported = Omit<Destination, 'id' | 'name'> & { id?: string | null; name?: string | null };

/** What has no id cannot be chosen. */
export const identified = (rows: readonly Reported[]): Destination[] =>
  rows.flatMap(({ id, name, ...rest }) => (id ? [{ ...rest, id, name: name ?? id }] : []));

export function describeChoices(choices: readonly Destination[]): string {
  const names = [...new Set(choices.map(({ name }) => name))];
  if (names.length === 0) return 'The console lists none to choose from.';
  const more = names.length > MOST_SHOWN ? `, and ${names.length - MOST_SHOWN} more` : '';
  return `Choose from: ${names.slice(0, MOST_SHOWN).join(', ')}${more}.`;
}

export const describeDestination = ({ name, location }: Destination) =>
  location && location !== name ? `${name} (${location})` : name;

/** The one destination that has this id or name. */
export function chooseDestination(
  kind: DestinationKind,
  given: string,
  choices: readonly Destination[],
): Destination {
  const text = given.normalize('NFC').trim();
  const tests: ((choice: Destination) => boolean)[] = [
    ({ id }) => id.toLowerCase() === text.toLowerCase(),
    ({ name }) => name.normalize('NFC') === text,
    ({ name }) => name.normalize('NFC').toLowerCase() === text.toLowerCase(),
  ];
  const distinct = uniqueBy(choices, ({ id }) => id);
  const matches = tests.map((test) => distinct.filter(test)).find(({ length }) => length > 0) ?? [];
  const [chosen, rival] = matches;
  if (!chosen) {
    throw new RsctlError('not-found', `--${kind}: no ${kind} within reach matches "${text}".`, {
      hint: describeChoices(choices),
    });
  }
  if (!rival) return chosen;
  throw new RsctlError('ambiguous', `--${kind}: "${text}" fits ${matches.length} objects.`, {
    hint: 'Give its id.',
    candidates: matches.map(({ name, location, id }) => ({ name, location: location ?? null, id })),
  });
}
