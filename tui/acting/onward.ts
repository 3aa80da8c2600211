import type { Item } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { App } from '#tui/app/app';
import { textsOf } from '#tui/app/input-values';
import type { MenuItem } from '#tui/kit/widgets/menu';
import { viewAt, type Location } from '#tui/navigation/location';
import { letterOf } from './letters';
import { MOST_MARKS } from './offers';

export type Onward = MenuItem & { opens: Location };

/** The lists that belong to a row and can be about many at once, such as the recovery points of anomalies. */
export function onwardFrom({ resources, session }: App, { children = [] }: Resource, items: readonly Item[]) {
  const { t } = session.display;
  const [first] = items;
  if (!first || items.length > MOST_MARKS) return [];
  return children.flatMap((child): Onward[] => {
    const { resource, verb = 'list' } = child;
    const view = viewAt(child, resources);
    const shared = child.filters(first.row);
    const key = Object.keys(shared).find(
      (one) => view.filters[one]?.type === 'reference' && view.filters[one].many,
    );
    if (!key) return [];
    const ids = [...new Set(items.flatMap(({ row }) => textsOf(child.filters(row)[key])))];
    const opens = { screen: 'view', resource, verb, filters: { ...shared, [key]: ids } };
    const letter = letterOf(resource, verb);
    return [{ id: `${resource} ${verb}`, label: t(child.title), note: t(view.summary), letter, opens }];
  });
}
