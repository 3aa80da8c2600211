import { isRecord } from '../collections';
import { defineStore } from '../state/store';

interface Aliases {
  /** Command lines without the leading `rsctl`, by name. */
  aliases: Record<string, string>;
}

export const aliasStore = defineStore<Aliases>({
  name: 'aliases',
  folder: 'config',
  version: 1,
  empty: () => ({ aliases: {} }),
  parse: (content) =>
    isRecord(content.aliases) && Object.values(content.aliases).every((line) => typeof line === 'string')
      ? (content as unknown as Aliases)
      : undefined,
});
