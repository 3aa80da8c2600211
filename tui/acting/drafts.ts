import type { App } from '#tui/app/app';
import type { Item, RawInputs } from '#core/model/input';
import type { Offer } from './offers';

const kept = new WeakMap<App, Map<string, RawInputs>>();

/** The answers of an action that was called off or failed, for the next time that it is opened on the same rows. */
export function draftOf(app: App, { id }: Offer, items: readonly Item[]) {
  const drafts = kept.get(app) ?? new Map<string, RawInputs>();
  kept.set(app, drafts);
  const key = JSON.stringify([id, ...items.map((item) => item.id || item.name)]);
  return {
    values: drafts.get(key),
    keep: (values: RawInputs) => void drafts.set(key, values),
    drop: () => void drafts.delete(key),
  };
}
