import type { Item } from '#core/model/input';
import type { Child } from '#core/model/resource';
import { useActionKey } from './use-action-key';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { resourceAt, type Location } from '#tui/navigation/location';

const KEYS = defineKeys('Row', {
  open: { keys: ['enter'], label: 'Open', hint: true },
  describe: { keys: ['d'], label: 'Describe' },
  yaml: { keys: ['y'], label: 'YAML' },
  events: { keys: ['l'], label: 'Events' },
});

interface Props extends Pick<Location, 'view'> {
  location: Location;
  item: Item | undefined;
  marked?: readonly Item[];
}

/** What can be done with the row under the cursor of the list at `location`, or with its marked rows. */
export function RowKeys({ location, item, marked, view }: Props) {
  const { navigator, resources, names, session } = useApp();
  const { t } = session.display;
  const { resource, verb = 'list', filters } = location;
  // The rows of another verb are not the resource's own, so its children and actions do not take them.
  const isOwn = verb === 'list';
  const children = (isOwn && !view && resourceAt(location, resources).children) || [];
  const rowAt = ({ id, name, row }: Item, screen: string): Location => ({
    screen,
    resource,
    verb,
    filters,
    id,
    row,
    view,
    title: name === id ? undefined : name,
  });
  function enter({ id, name, row }: Item, child: Child, title = name) {
    if (id) names.set(id, name);
    navigator.push({
      screen: 'view',
      resource: child.resource,
      verb: child.verb,
      filters: child.filters(row),
      title,
    });
  }
  function open(row: Item) {
    const inside = children.find((child) => child.opensFor?.(row.row));
    if (inside) return enter(row, inside);
    // A row whose own id is a link, such as a search hit, only stands for that object.
    const { fields = [] } = (isOwn && resourceAt(location, resources).rows) || {};
    const itself = fields.find(({ key }) => key === 'id')?.link?.(row.row);
    navigator.push(itself ? { screen: 'detail', ...itself, title: row.name } : rowAt(row, 'detail'));
  }
  const events = children.find((child) => child.resource === 'event');
  useKeys(
    KEYS,
    item
      ? {
          open: () => open(item),
          describe: () => navigator.push(rowAt(item, 'detail')),
          yaml: () => navigator.push(rowAt(item, 'yaml')),
          events: events && (() => enter(item, events, `${item.name}: ${t(events.title)}`)),
        }
      : {},
    { level: 'widget' },
  );
  useActionKey({ ...location, view }, item, marked);
  return null;
}
