import { useEffect, useRef, useState } from 'react';
import type { LoadedRows } from '#tui/kit/data/use-rows';

/** How long typing must rest before the console is asked. */
const REST_MS = 350;

/** The text after `/`. While it is typed, `shown` follows each key, and `asked` only a rest. */
export function useTypedSearch(search: string) {
  const [typing, setTyping] = useState<{ text: string; asked: string }>();
  return {
    isTyping: typing !== undefined,
    shown: typing?.text.trim() ?? search,
    asked: typing?.asked ?? search,
    text: typing?.text ?? search,
    type: (text: string) => setTyping({ text, asked: typing?.asked ?? search }),
    end: () => setTyping(undefined),
    setTyping,
  };
}

export function useAskAfterRest(
  { shown, asked, setTyping }: ReturnType<typeof useTypedSearch>,
  isNeeded: boolean,
) {
  useEffect(() => {
    if (shown === asked || !isNeeded) return;
    const timer = setTimeout(() => setTyping((now) => now && { ...now, asked: shown }), REST_MS);
    return () => clearTimeout(timer);
  }, [shown, asked, isNeeded, setTyping]);
}

/** The rows from before, while the console does a search of the same list. They are never taken for all there are. */
export function useStandIn({ value, error }: LoadedRows, isSearching: boolean, ...list: unknown[]) {
  const key = JSON.stringify(list);
  const before = useRef<{ key: string; page: LoadedRows['value'] }>(undefined);
  useEffect(() => {
    if (value) before.current = { key, page: { rows: value.rows } };
  }, [key, value]);
  return isSearching && !value && !error && before.current?.key === key ? before.current.page : undefined;
}
