import { keyOf, type Catalogue } from '#core/i18n/translate';
import type { Use } from './literals';

/** The keys that the catalogues lack, each with a use that needs it, and those that nothing reads. */
export function compare<U extends Use>(uses: U[], catalogues: Catalogue[]) {
  const keys = new Set(catalogues.flatMap((catalogue) => Object.keys(catalogue)));
  const notActions = new Set(uses.filter(({ role }) => role !== 'action').map(({ text }) => text));
  // A verb that is also a name or a status may not borrow that translation: someone must choose its own.
  const keyFor = ({ text, role }: Use) =>
    keys.has(keyOf(text, role)) || (role === 'action' && notActions.has(text)) ? keyOf(text, role) : text;
  const needed = uses.map((use) => ({ ...use, key: keyFor(use) }));
  const read = new Set(needed.map(({ key }) => key));
  return {
    missing: needed.filter(({ key }) => !keys.has(key)),
    unused: [...keys].filter((key) => !read.has(key)),
  };
}
