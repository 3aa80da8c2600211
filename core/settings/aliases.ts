import * as z from 'zod/mini';
import { defineStore } from '#core/base/state/store';

/** Command lines without the leading `rsctl`, by name. */
const stored = z.looseObject({ aliases: z.record(z.string(), z.string()) });

export const aliasStore = defineStore<z.infer<typeof stored>>({
  name: 'aliases',
  folder: 'config',
  version: 1,
  empty: () => ({ aliases: {} }),
  schema: stored,
});
