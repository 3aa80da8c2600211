import { useLayoutEffect, useRef } from 'react';
import { useKit, usePane, useSetting } from './context';
import type { Key } from './terminal/decoder';
import type { Level } from './keys/dispatcher';
import type { KeyMap } from './keys/key-map';
import { remap } from './keys/remap';

export interface KeyOptions {
  level?: Level;
  fallback?: (key: Key) => boolean;
  /** The keys that `fallback` takes as text. Must keep its identity between renders. */
  types?: (name: string) => boolean;
}

/** A binding without a handler is switched off, and leaves the hints and the help. */
export type Handlers<Name extends string> = Partial<Record<Name, (() => void) | false>>;

/** Listens to a key map while the pane is showing and has the focus. The map must not change between renders. */
export function useKeys<Name extends string>(
  map: KeyMap<Name>,
  handlers: Handlers<NoInfer<Name>>,
  { level = 'screen', fallback, types }: KeyOptions = {},
): void {
  const { keys } = useKit();
  const { hearsKeys } = usePane();
  const swaps = useSetting('keys');
  const latest = useRef({ handlers, fallback });
  useLayoutEffect(() => {
    latest.current = { handlers, fallback };
  });
  const enabled = (Object.keys(map.bindings) as Name[]).filter((name) => handlers[name]).join(' ');
  useLayoutEffect(() => {
    if (!hearsKeys) return;
    return keys.add({
      map: remap(map, swaps, keys.moves),
      level,
      enabled: enabled.split(' '),
      run(name) {
        const handler = latest.current.handlers[name as Name];
        if (handler) handler();
      },
      fallback: (key) => latest.current.fallback?.(key) ?? false,
      types,
    });
  }, [keys, map, swaps, level, enabled, hearsKeys, types]);
}
