import { fitLine, span, textOf, type Line, type Tone } from '#core/format/lines';
import { widthOf } from '#core/format/width';
import type { Item } from '#core/model/input';
import type { Location } from '#tui/navigation/location';
import type { ScreenLine } from '#tui/kit/theme';

/** Something that the cursor can be on. */
export interface Stop {
  id: string;
  opens?: Location;
  /** Set on a row. */
  item?: Item;
}

export interface Entry {
  line: Line;
  stop?: Stop;
}

/** A titled box. */
export interface Card {
  title: Entry;
  entries: Entry[];
  /** Of the frame. */
  tone?: Tone;
  /** Set into the bottom edge. */
  foot?: string;
}

/** The frame, the cursor's mark and a margin on the right. */
export const FRAME_WIDTH = 5;
export const FRAME_HEIGHT = 2;

const marked = (line: Line): ScreenLine => [{ text: `› ${textOf(line)} `, inverse: true }];

/** Exactly `height` lines of `width` cells. */
export function drawCard(card: Card, width: number, height: number, cursor?: string): ScreenLine[] {
  const edge = (text: string) => span(text, card.tone ?? 'muted');
  const rule = (cells: number) => '─'.repeat(Math.max(0, cells));
  const inner = Math.max(0, width - FRAME_WIDTH);
  const within = (line: Line) => fitLine(line, Math.min(widthOf(textOf(line)), inner));
  const isOn = (entry?: Entry) => cursor !== undefined && entry?.stop?.id === cursor;

  const title = within(card.title.line);
  const top = [
    edge('╭'),
    ...(isOn(card.title) ? marked(title) : [edge('─'), { text: ' ' }, ...title, { text: ' ' }]),
  ];
  const body = Array.from({ length: height - FRAME_HEIGHT }, (_, at): ScreenLine => {
    const entry = card.entries[at];
    const line = fitLine(entry?.line ?? [], inner);
    return [edge('│'), ...(isOn(entry) ? marked(line) : [{ text: '  ' }, ...line, { text: ' ' }]), edge('│')];
  });
  const foot = card.foot ? within([span(` ${card.foot} `, 'muted')]) : [];
  return [
    [...top, edge(`${rule(inner - widthOf(textOf(title)))}╮`)],
    ...body,
    [edge(`╰${rule(width - 3 - widthOf(textOf(foot)))}`), ...foot, edge('─╯')],
  ];
}
