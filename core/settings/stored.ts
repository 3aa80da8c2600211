import * as z from 'zod/mini';
import type { Host } from '#core/base/host';
import { withoutKey } from '#core/base/state/profile-key';
import { defineStore } from '#core/base/state/store';
import type { Layers } from './settings';

interface Stored {
  profiles: Record<string, Layers>;
}

// Each value is checked where it is resolved, so that one bad setting does not cost the rest.
const layer = z.optional(z.record(z.string(), z.unknown()));

const store = defineStore<Stored>({
  name: 'settings',
  folder: 'config',
  version: 1,
  empty: () => ({ profiles: {} }),
  schema: z.looseObject({ profiles: z.record(z.string(), z.looseObject({ console: layer, local: layer })) }),
});

const layersOf = ({ profiles }: Stored, key: string) => (Object.hasOwn(profiles, key) && profiles[key]) || {};

export const readLayers = async (host: Host, stateKey: string) => layersOf(await store.read(host), stateKey);

export const peekLayers = async (host: Host, stateKey: string) => layersOf(await store.peek(host), stateKey);

export async function updateLayers(host: Host, stateKey: string, change: (layers: Layers) => Layers) {
  const stored = await store.update(host, (content) => {
    const before = layersOf(content, stateKey);
    const after = { ...before, ...change(before) };
    if (JSON.stringify(after) === JSON.stringify(before)) return content;
    return { ...content, profiles: { ...content.profiles, [stateKey]: after } };
  });
  return layersOf(stored, stateKey);
}

export const forgetLayers = (host: Host, stateKey: string) =>
  store.update(host, (stored) => withoutKey(stored, stateKey));
