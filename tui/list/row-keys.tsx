import type { Item } from '#core/model/input';
import { useActionKey } from '../acting/offers';
import { useApp } from '../context';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../keys/use-keys';
import { resourceAt, type Location } from '../navigation/location';

const KEYS = defineKeys('Row', { open: { keys: ['enter', 'd'], label: 'Open', hint: true } });

/** What can be done with the row under the cursor of the list at `location`. */
export function RowKeys({
  location,
  item,
  view,
}: { location: Location; item: Item | undefined } & Pick<Location, 'view'>) {
  const { navigator, resources } = useApp();
  const { resource, verb = 'list', filters } = location;
  const showDetail = ({ id, name, row }: Item) =>
    navigator.push({
      screen: 'detail',
      resource,
      verb,
      filters,
      id,
      row,
      view,
      title: name === id ? undefined : name,
    });
  function open(item: Item) {
    const children = verb === 'list' && !view ? resourceAt(location, resources).children : undefined;
    const inside = children?.find((child) => child.opensFor?.(item.row));
    if (!inside) return showDetail(item);
    const place = { resource: inside.resource, verb: inside.verb, filters: inside.filters(item.row) };
    navigator.push({ screen: 'view', ...place, title: item.name });
  }
  useKeys(KEYS, { open: item && (() => open(item)) }, { level: 'widget' });
  // The rows of another verb are not the resource's own, so its actions do not take them.
  useActionKey(location, verb === 'list' ? item : undefined);
  return null;
}
