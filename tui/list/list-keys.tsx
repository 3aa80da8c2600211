import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys, type Handlers } from '#tui/kit/use-keys';

const KEYS = defineKeys('List', {
  filter: { keys: ['/'], label: 'Filter', hint: true },
  clear: { keys: ['esc'], label: 'Clear filter', hint: true },
  sort: { keys: ['s'], label: 'Sort' },
  wide: { keys: ['w', 'ctrl-w'], label: 'Wide columns' },
  copy: { keys: ['c'], label: 'Copy' },
  export: { keys: ['e'], label: 'Export to CSV' },
});

export function ListKeys(handlers: Handlers<keyof typeof KEYS.bindings>) {
  useKeys(KEYS, handlers, { level: 'widget' });
  return null;
}
