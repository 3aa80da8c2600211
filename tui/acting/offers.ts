import { judge } from '#core/access/judge';
import type { Standing } from '#core/access/standing';
import { uniqueBy } from '#core/base/collections';
import type { Display } from '#core/base/display';
import { isUuid } from '#core/base/ids';
import { cellOf } from '#core/engine/show/cells';
import type { Action } from '#core/model/action';
import { labelOf } from '#core/model/field';
import type { Item, RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import type { App } from '#tui/app/app';
import { textsOf } from '#tui/app/input-values';
import { resourceAt, type Location } from '#tui/navigation/location';
import type { MenuItem } from '#tui/kit/widgets/menu';
import { letterOf } from './letters';
import { hasOwnRows, namedAt, rowsAt, type Named } from './named';

export interface Offer extends MenuItem {
  /** The resource that declares the action, which need not be that of the row. */
  owner: Resource;
  verb: string;
  action: Action;
  /** It is for what the rows name, not for the rows. */
  named?: Named;
  /** The input that takes them, where the action has no targets. */
  input?: string;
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

/** A row with no name goes by its id, which tells a reader less than its first column does. */
export function titleOf({ name, rows }: Resource, item: Item, display: Display): string {
  if (!isUuid(item.name)) return item.name;
  const field = rows?.fields.find(({ key }) => key === rows.columns.find((column) => column !== 'id'));
  return `${display.t(labelOf(name))} ${field ? cellOf(field, item.row, display).text : ''}`.trim();
}

/** The rows that an action takes, and why it does not take each of the others. */
export function sortOut({ session }: App, subject: Resource, action: Action, items: readonly Item[]) {
  // Going by its name instead could reach another row.
  const needsId = subject.rows?.fields.some((field) => field.key === 'id');
  const taken: Item[] = [];
  const reasons: string[] = [];
  for (const item of items) {
    const lacksId = needsId && !item.id && 'the console has not given it an id.';
    const reason = action.targets !== 'none' && (action.refuses?.(item.row) ?? lacksId);
    if (reason) reasons.push(`${item.name}: ${session.display.t(reason)}`);
    else taken.push(item);
  }
  return { taken, reasons };
}

function refusalOf(app: App, subject: Resource, action: Action, items: readonly Item[]) {
  const { session } = app;
  const { t } = session.display;
  if (session.readOnly && !action.isLocal) return t('This session is read-only, so nothing can be changed.');
  if (items.length > MOST_MARKS) {
    const counts = { most: MOST_MARKS.toLocaleString('en'), count: items.length.toLocaleString('en') };
    return t('An action takes at most {most} rows, and {count} are marked.', counts);
  }
  const oneAtATime = t('This takes one at a time, and {count} are marked.', { count: items.length });
  if (action.targets === 'none') return prefillOf(action, items) ? undefined : oneAtATime;
  if (action.targets === 'one' && items.length > 1) return oneAtATime;
  const { taken, reasons } = sortOut(app, subject, action, items);
  if (taken.length > 0) return undefined;
  const [first, ...others] = reasons;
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

/** Whether the action takes objects of this noun: as its targets, or as the many values of one input. */
function takingOf(owner: Resource, action: Action, noun: string) {
  if (action.targets !== 'none') return (action.on ?? owner.name) === noun ? {} : undefined;
  const [input] =
    Object.entries(action.inputs).find(
      ([, one]) => one.type === 'reference' && one.to === noun && one.many,
    ) ?? [];
  return input === undefined ? undefined : { input };
}

/**
 * The actions that take the rows at a location, whichever resource declares them; then those of what the rows name;
 * then the resource's own that take none.
 */
export function offersAt({ resources, session }: App, location: Location): Offer[] {
  const { t } = session.display;
  const subject = resourceAt(location, resources);
  const isOwn = hasOwnRows(location) && rowsAt(location).length > 0;
  const nouns = [
    ...(isOwn ? [{ noun: subject.name, named: undefined }] : []),
    ...namedAt(location, resources).map((named) => ({ noun: named.noun, named })),
  ];
  const offerOf = (owner: Resource, verb: string, action: Action, isPlain: boolean): Offer => ({
    id: `${owner.name} ${verb}`,
    label: t(labelOf(isPlain ? verb : `${owner.name} ${verb}`), {}, 'action'),
    note: t(action.summary),
    letter: letterOf(owner.name, verb, owner === subject),
    ...{ owner, verb, action },
  });
  const taking = nouns.flatMap(({ noun, named }) => {
    const offers = resources.flatMap((owner) =>
      Object.entries(owner.actions).flatMap(([verb, action]): Offer[] => {
        const how = takingOf(owner, action, noun);
        // The resource's own action knows best what to take from its rows.
        if (!how || (named?.widen && !action.widen) || (how.input && owner === subject && action.prefill))
          return [];
        const isPlain = owner.name === noun && (!named || noun === 'workload' || owner === subject);
        return [{ ...offerOf(owner, verb, action, isPlain), ...how, named }];
      }),
    );
    const rank = ({ owner }: Offer) => (owner === subject ? 0 : owner.name === noun ? 1 : 2);
    return offers.sort((a, b) => rank(a) - rank(b));
  });
  const untargeted = Object.entries(location.named ? {} : subject.actions)
    .filter(([, action]) => action.targets === 'none')
    .map(([verb, action]) => offerOf(subject, verb, action, true));
  const prefilled = untargeted.filter(({ action }) => action.prefill && isOwn);
  const own = taking.filter(({ named }) => !named);
  return uniqueBy([...own, ...prefilled, ...taking, ...untargeted], ({ id }) => id);
}

/** Why the offer cannot be taken for these items, which are of what it names, or else the rows themselves. */
export function refusalFor(
  app: App,
  subject: Resource,
  { action, named, input }: Offer,
  items: readonly Item[],
  standing?: Standing,
): string | undefined {
  const { t } = app.session.display;
  if (named?.lacking)
    return t('Marked rows that name no {noun}: {count}.', { noun: t(named.noun), count: named.lacking });
  const asked = input ? { ...action, prefill: undefined } : action;
  return refusalOf(app, subject, asked, items) ?? denialOf(action, standing);
}
