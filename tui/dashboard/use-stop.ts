import { useLayoutEffect, useRef, useState } from 'react';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { clamp, useMoveKeys } from '#tui/kit/widgets/use-cursor';
import type { PlacedStop } from './layout';

const KEYS = defineKeys('Cards', {
  next: { keys: ['tab'], label: 'Next card', hint: true },
  previous: { keys: ['shift-tab'], label: 'Previous card' },
  left: { keys: ['left', 'h'], label: 'Card to the left' },
  right: { keys: ['right', 'l'], label: 'Card to the right' },
});

/** The nearest stop of a card that stands beside this one's. */
function beside(stops: readonly PlacedStop[], { box, y }: PlacedStop, side: 1 | -1) {
  const distance = (stop: PlacedStop) => Math.abs(stop.y - y) + Math.abs(stop.box.x - box.x);
  return stops
    .filter(
      ({ box: other }) => Math.sign(other.x - box.x) === side && other.y <= y && y < other.y + other.height,
    )
    .sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * A cursor, and the first of `height` lines that show it. Until it is moved it stays on whatever is most urgent;
 * from then on it follows its stop.
 */
export function useStop(stops: readonly PlacedStop[], lineCount: number, height: number) {
  const [chosen, setChosen] = useState<{ id: string; index: number }>();
  const shownFrom = useRef(0);
  const found = stops.findIndex(({ id }) => id === chosen?.id);
  const index = clamp(found < 0 ? (chosen?.index ?? 0) : found, stops.length - 1);
  const stop = stops[index];

  // A card comes into view whole where it can, and the last stop brings whatever is below it.
  const [start, end] = stop ? [stop.box.y, stop.box.y + stop.box.height] : [0, 0];
  const wanted = Math.min(
    Math.max(shownFrom.current, (index === stops.length - 1 ? lineCount : end) - height),
    start,
  );
  const top = clamp(Math.max(wanted, (stop?.y ?? 0) + 1 - height), lineCount - height);
  useLayoutEffect(() => {
    shownFrom.current = top;
  });

  const moveTo = (to?: PlacedStop) => to && setChosen({ id: to.id, index: stops.indexOf(to) });
  const firsts = stops.filter(({ box }, at) => stops[at - 1]?.box !== box);
  const card = firsts.findIndex(({ box }) => box === stop?.box);
  const toCard = (by: number) => firsts.length > 1 && (() => moveTo(firsts.at((card + by) % firsts.length)));
  const toSide = (side: 1 | -1) => stop && (() => moveTo(beside(stops, stop, side)));
  useMoveKeys(index, stops.length - 1, Math.ceil(height / 2), (to) => moveTo(stops[to]), 'widget');
  useKeys(
    KEYS,
    { next: toCard(1), previous: toCard(-1), left: toSide(-1), right: toSide(1) },
    { level: 'widget' },
  );
  return { stop, top };
}
