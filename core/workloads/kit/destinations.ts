import { chooseOne } from '#core/base/choose';
import { RsctlError } from '#core/base/errors';
import { humanize, kebabCase } from '#core/base/text';
import type { Workload } from '../declaration/workload';
import type { Destination } from '../declaration/recovery';

/** The filter that keeps a hierarchy list to what one cluster can reach now. */
export function onClusterOf({ name, cluster }: Pick<Workload, 'name' | 'cluster'>) {
  if (!cluster?.id) throw new RsctlError('failed', `The console did not say which cluster ${name} is on.`);
  return [
    { field: 'CLUSTER_ID', texts: [cluster.id] },
    { field: 'IS_RELIC', texts: ['false'] },
    { field: 'IS_REPLICATED', texts: ['false'] },
  ] as const;
}

type Reported = Omit<Destination, 'id' | 'name'> & { id?: string | null; name?: string | null };

/** What has no id cannot be chosen. */
export const identified = (rows: readonly Reported[]): Destination[] =>
  rows.flatMap(({ id, name, ...rest }) => (id ? [{ ...rest, id, name: name ?? id }] : []));

export { describeChoices } from '#core/base/choose';

export const describeDestination = ({ name, location }: Destination) =>
  location && location !== name ? `${name} (${location})` : name;

/** The one destination that has this id or name. */
export const chooseDestination = (kind: string, text: string, choices: readonly Destination[]) =>
  chooseOne(`${humanize(kind).toLowerCase().replace(/^to /, '')} within reach`, text, choices, {
    flag: `--${kebabCase(kind)}`,
    facts: ({ location }) => ({ location: location ?? null }),
  });
