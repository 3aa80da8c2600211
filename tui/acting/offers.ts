import { judge } from '#core/access/judge';
import type { Standing } from '#core/access/standing';
import { humanize } from '#core/format/text';
import type { Action } from '#core/model/action';
import type { Item } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { App } from '../app';
import { useApp } from '../context';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../keys/use-keys';
import { resourceAt, type Location } from '../navigation/location';
import type { MenuItem } from '../widgets/menu';

const KEYS = defineKeys('Acting', { act: { keys: ['a'], label: 'Actions', hint: true } });

export interface Offer extends MenuItem {
  /** The resource that declares the action, which need not be that of the row. */
  owner: Resource;
  verb: string;
  action: Action;
}

function refusalOf({ session }: App, subject: Resource, action: Action, item: Item | undefined) {
  const { t } = session.display;
  if (session.readOnly) return t('This session is read-only, so nothing can be changed.');
  if (!item || action.targets === 'none') return undefined;
  // Going by its name instead could reach another row.
  const lacksId = !item.id && subject.rows?.fields.some((field) => field.key === 'id');
  const reason = action.refuses?.(item.row) ?? (lacksId ? 'the console has not given it an id.' : undefined);
  return reason && `${item.name}: ${t(reason)}`;
}

/** Only what is known to be denied is held back. */
function denialOf({ access }: Action, standing: Standing | undefined) {
  const verdict = access && standing && judge(access, standing);
  return verdict?.answer === 'denied' ? verdict.reason : undefined;
}

/** The actions that take this row, whichever resource declares them, then the resource's own that take none. */
export function offersFor(app: App, subject: Resource, item: Item | undefined, standing?: Standing): Offer[] {
  const { t } = app.session.display;
  const offers = app.resources.flatMap((owner) =>
    Object.entries(owner.actions).flatMap(([verb, action]): Offer[] => {
      const fits =
        action.targets === 'none' ? owner === subject : item && (action.on ?? owner.name) === subject.name;
      if (!fits) return [];
      const label = t(humanize(owner === subject ? verb : `${owner.name} ${verb}`));
      const refusal = refusalOf(app, subject, action, item) ?? denialOf(action, standing);
      return [{ id: `${owner.name} ${verb}`, label, note: t(action.summary), refusal, owner, verb, action }];
    }),
  );
  const rank = (offer: Offer) => (offer.action.targets === 'none' ? 2 : offer.owner === subject ? 0 : 1);
  return offers.sort((a, b) => rank(a) - rank(b));
}

export function useActionKey(
  { resource }: Location,
  item: Item | undefined,
  marked: readonly Item[] = [],
): void {
  const app = useApp();
  const hasOffers = offersFor(app, resourceAt({ resource }, app.resources), item).length > 0;
  const act = () =>
    app.navigator.push({
      screen: 'action',
      resource,
      id: item?.id,
      row: item?.row,
      rows: marked.length > 0 ? marked.map(({ row }) => row) : undefined,
    });
  useKeys(KEYS, { act: hasOffers && act }, { level: 'widget' });
}
