import { present } from '#core/base/collections';
import type { ScreenLine } from '#tui/kit/theme';
import { drawCard, FRAME_HEIGHT, FRAME_WIDTH, type Card, type Stop } from './card';
import { figureCards, reasonsCard } from './figure-cards';
import type { Source } from './parts';
import { tableCard } from './table-card';

export const MOST_ROWS = 20;
const LEAST_ROWS = 4;
const LEAST_FIGURES_WIDTH = 36;
const LEAST_TABLE_WIDTH = 76;

export interface Box {
  card: Card;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface PlacedStop extends Stop {
  box: Box;
  y: number;
}

type MakeCard = (innerWidth: number) => Card;

const heightOf = ({ entries }: Card) => entries.length + FRAME_HEIGHT;
export const bottomOf = (boxes: readonly Box[]) => Math.max(0, ...boxes.map(({ y, height }) => y + height));

/** Deals cards into as many columns as fit, from line `top`. The last of each column stretches to end level. */
function band(makers: readonly MakeCard[], top: number, width: number, leastWidth: number): Box[] {
  const count = Math.max(1, Math.min(makers.length, Math.floor(width / leastWidth)));
  const edge = (column: number) => Math.round((column * width) / count);
  const boxes: Box[] = [];
  for (const [at, make] of makers.entries()) {
    const x = edge(at % count);
    const cardWidth = edge((at % count) + 1) - x;
    const card = make(Math.max(1, cardWidth - FRAME_WIDTH));
    const above = boxes[at - count];
    boxes.push({
      card,
      x,
      y: above ? above.y + above.height : top,
      width: cardWidth,
      height: heightOf(card),
    });
  }
  const bottom = bottomOf(boxes);
  return boxes.map((box, at) => (at + count < boxes.length ? box : { ...box, height: bottom - box.y }));
}

/** Figures on top and tables below, which get as many rows as `height` has room for. */
export function layOut(source: Source, width: number, height: number): Box[] {
  const figures = band(figureCards(source), 0, width, LEAST_FIGURES_WIDTH);
  const reasons = present([reasonsCard(source, Math.max(1, width - FRAME_WIDTH))]).map((card) => () => card);
  const upper = [...figures, ...band(reasons, bottomOf(figures), width, width)];
  const tablesOf = (rows: number) =>
    band(
      Object.entries(source.panels.tables ?? {}).map(
        ([key, table]) =>
          (inner) =>
            tableCard(key, table, source, inner, rows),
      ),
      bottomOf(upper),
      width,
      LEAST_TABLE_WIDTH,
    );
  const longest = Math.max(0, ...present(Object.values(source.data.tables)).map(({ rows }) => rows.length));
  let rows = Math.max(LEAST_ROWS, Math.min(longest, height - bottomOf(upper)));
  let tables = tablesOf(rows);
  while (rows > LEAST_ROWS && bottomOf(tables) > height) tables = tablesOf(--rows);
  return [...upper, ...tables];
}

/** In reading order: card by card, most urgent first. */
export const stopsOf = (boxes: readonly Box[]): PlacedStop[] =>
  boxes.flatMap((box) =>
    [box.card.title, ...box.card.entries].flatMap(({ stop }, at) =>
      stop ? [{ ...stop, box, y: box.y + at }] : [],
    ),
  );

export function drawBoxes(boxes: readonly Box[], cursor?: string): ScreenLine[] {
  const lines = Array.from({ length: bottomOf(boxes) }, (): ScreenLine => []);
  for (const { card, y, width, height } of boxes.toSorted((a, b) => a.x - b.x))
    drawCard(card, width, height, cursor).forEach((line, at) => lines[y + at]?.push(...line));
  return lines;
}
