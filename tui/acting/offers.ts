import { judge } from '#core/access/judge';
import type { Standing } from '#core/access/standing';
import type { Action } from '#core/model/action';
import { labelOf } from '#core/model/field';
import type { Item, RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { App } from '#tui/app/app';
import { useApp } from '#tui/app/context';
import { textsOf } from '#tui/app/input-values';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { resourceAt, type Location } from '#tui/navigation/location';
import type { MenuItem } from '#tui/kit/widgets/menu';

const KEYS = defineKeys('Acting', { act: { keys: ['a'], label: 'Actions', hint: true } });

export interface Offer extends MenuItem {
  /** The resource that declares the action, which need not be that of the row. */
  owner: Resource;
  verb: string;
  action: Action;
}

/** The most rows that one action takes. The command line's `--from` takes more. */
export const MOST_MARKS = 10_000;
/** More than fit any line. */
const MOST_NAMES = 100;

export const namesOf = (items: readonly Item[]) =>
  items
    .slice(0, MOST_NAMES)
    .map((item) => item.name)
    .join(', ');

function refusalOf({ session }: App, subject: Resource, action: Action, items: readonly Item[]) {
  const { t } = session.display;
  if (session.readOnly && !action.isLocal) return t('This session is read-only, so nothing can be changed.');
  if (items.length > MOST_MARKS) {
    const counts = { most: MOST_MARKS.toLocaleString('en'), count: items.length.toLocaleString('en') };
    return t('An action takes at most {most} rows, and {count} are marked.', counts);
  }
  const oneAtATime = t('This takes one at a time, and {count} are marked.', { count: items.length });
  if (action.targets === 'none') return prefillOf(action, items) ? undefined : oneAtATime;
  if (action.targets === 'one' && items.length > 1) return oneAtATime;
  // Going by its name instead could reach another row.
  const needsId = subject.rows?.fields.some((field) => field.key === 'id');
  const [first, ...others] = items.flatMap(({ id, name, row }) => {
    const reason = action.refuses?.(row) ?? (needsId && !id && 'the console has not given it an id.');
    return reason ? [`${name}: ${t(reason)}`] : [];
  });
  return others.length > 0 ? `${first} ${t('And {count} more.', { count: others.length })}` : first;
}

/** What the form starts with for these rows. Undefined where they disagree on an input that takes one value. */
export function prefillOf(action: Action, items: readonly Item[]): RawInputs | undefined {
  const merged: Record<string, RawInputs[string]> = {};
  const lists: Record<string, Set<string>> = {};
  for (const { row } of items) {
    for (const [key, value] of Object.entries(action.prefill?.(row) ?? {})) {
      if (action.inputs[key]?.many) textsOf(value).forEach((text) => (lists[key] ??= new Set()).add(text));
      else if (key in merged && merged[key] !== value) return undefined;
      else merged[key] = value;
    }
  }
  for (const [key, texts] of Object.entries(lists)) merged[key] = [...texts];
  return merged;
}

/** Only what is known to be denied is held back. */
function denialOf({ access }: Action, standing: Standing | undefined) {
  const verdict = access && standing && judge(access, standing);
  return verdict?.answer === 'denied' ? verdict.reason : undefined;
}

/** The actions that take these rows, whichever resource declares them, then the resource's own that take none. */
export function offersFor(app: App, subject: Resource, items: readonly Item[], standing?: Standing): Offer[] {
  const { t } = app.session.display;
  const offers = app.resources.flatMap((owner) =>
    Object.entries(owner.actions).flatMap(([verb, action]): Offer[] => {
      const fits =
        action.targets === 'none'
          ? owner === subject
          : items.length > 0 && (action.on ?? owner.name) === subject.name;
      if (!fits) return [];
      const label = t(labelOf(owner === subject ? verb : `${owner.name} ${verb}`));
      const refusal = refusalOf(app, subject, action, items) ?? denialOf(action, standing);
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
  const hasOffers =
    offersFor(app, resourceAt({ resource }, app.resources), item ? [item] : marked).length > 0;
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
