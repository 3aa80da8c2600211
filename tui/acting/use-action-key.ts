import { cellOf } from '#core/engine/show/cells';
import type { Item } from '#core/model/input';
import type { App } from '#tui/app/app';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import type { Location } from '#tui/navigation/location';
import { hasOwnRows, viewOfRows } from './named';
import { offersAt, type Offer } from './offers';

const KEYS = defineKeys('Acting', {
  act: { keys: ['a'], label: 'Actions', hint: true },
  retry: { keys: ['r'], label: 'Retry', hint: true },
  backup: { keys: ['b'], label: 'Back up', hint: true },
  restore: { keys: ['r'], label: 'Restore', hint: true },
  mount: { keys: ['m'], label: 'Mount', hint: true },
});

/** A failure that cannot be retried still counts, so that `r` says why and does not turn into a restore. */
function isFailure({ resources, session }: App, at: Location, { action }: Offer) {
  const status = viewOfRows(at, resources)?.fields.find(({ key }) => key === 'status');
  return !status || !action.refuses?.(at.row) || cellOf(status, at.row, session.display).tone === 'critical';
}

/** `a`, and the keys of the commonest verbs, for the row under the cursor or the marked ones. */
export function useActionKey(
  { resource, verb: from, view, named, inputs }: Location,
  item: Item | undefined,
  marked: readonly Item[] = [],
): void {
  const app = useApp();
  const at: Location = {
    screen: 'action',
    resource,
    from,
    view,
    named,
    inputs,
    id: item?.id,
    row: item?.row,
  };
  // One row tells what is on offer, so that drawing costs the same however many are marked.
  const sample = { ...at, row: (marked[0] ?? item)?.row };
  const offers = offersAt(app, sample);
  const open = (offer?: Offer) => () =>
    app.navigator.push({
      ...at,
      rows: marked.length > 0 ? marked.map(({ row }) => row) : undefined,
      owner: offer?.owner.name,
      verb: offer?.verb,
      isQuick: offer !== undefined,
    });
  const find = (...verbs: string[]) => {
    const fitting = offers.filter(
      ({ verb, action, input, named }) =>
        verbs.includes(verb) &&
        (action.targets !== 'none' ||
          // A cluster only narrows what is restored.
          (input ? (named ?? resource === 'workload') : action.prefill && hasOwnRows(at) && sample.row)),
    );
    const own = fitting.find(({ owner }) => owner.name === resource && marked.length < 2);
    return own ?? fitting.find(({ action }) => marked.length < 2 || action.targets !== 'one') ?? fitting[0];
  };
  const [retry, backup, mount] = [find('retry'), find('backup'), find('mount')];
  // To recover a cluster is to build it again, which is no job for a quick key.
  const restore = resource === 'cluster' ? undefined : find('restore', 'recover');
  const retries = retry !== undefined && isFailure(app, sample, retry);
  useKeys(
    KEYS,
    {
      act: offers.length > 0 && open(),
      retry: retries && open(retry),
      backup: backup && open(backup),
      restore: !retries && restore && open(restore),
      mount: mount && open(mount),
    },
    { level: 'widget' },
  );
}
