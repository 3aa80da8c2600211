import { useLayoutEffect, useRef, useState } from 'react';
import type { Level } from '../keys/dispatcher';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../use-keys';

const MOVE_KEYS = defineKeys('Moving', {
  down: { keys: ['down', 'j'], label: 'Down' },
  up: { keys: ['up', 'k'], label: 'Up' },
  pageDown: { keys: ['pagedown', 'ctrl-f'], label: 'Page down' },
  pageUp: { keys: ['pageup', 'ctrl-b'], label: 'Page up' },
  first: { keys: ['g', 'home'], label: 'Top' },
  last: { keys: ['G', 'end'], label: 'Bottom' },
});

export const clamp = (value: number, most: number) => Math.max(0, Math.min(value, most));

/** The usual keys for moving a position from 0 to `last`. */
export function useMoveKeys(
  at: number,
  last: number,
  page: number,
  moveTo: (to: number) => void,
  level: Level,
  isEndKnown = true,
) {
  const to = (target: number) => last > 0 && (() => moveTo(clamp(target, last)));
  useKeys(
    MOVE_KEYS,
    {
      down: to(at + 1),
      up: to(at - 1),
      pageDown: to(at + page),
      pageUp: to(at - page),
      first: to(0),
      last: isEndKnown && to(last),
    },
    { level },
  );
}

/** A cursor that stays on its row's id when the rows change, and the first row of a window that holds it. */
export function useCursor(ids: readonly string[], height: number, level: Level = 'widget') {
  const place = useRef<{ id?: string; index: number; top: number }>({ index: 0, top: 0 });
  const [, setMoves] = useState(0);
  const { id, index: before, top: topBefore } = place.current;
  const found = !id || ids[before] === id ? before : ids.indexOf(id);
  const index = clamp(found < 0 ? before : found, ids.length - 1);
  const top = clamp(Math.min(Math.max(topBefore, index - height + 1), index), ids.length - height);
  useLayoutEffect(() => {
    place.current = { id: ids[index], index, top };
  });
  const moveTo = (to: number) => {
    place.current = { id: ids[to], index: to, top };
    setMoves((moves) => moves + 1);
  };
  useMoveKeys(index, ids.length - 1, height, moveTo, level);
  return { index, top, moveTo };
}
