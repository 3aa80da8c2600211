import { present } from '#core/base/collections';
import { cellOf, EMPTY } from '#core/engine/show/cells';
import { ageOf } from '#core/engine/show/ages';
import { alarmsOf, innerTable } from '#core/engine/show/detail';
import type { Display } from '#core/base/display';
import { bar, fitLine, heading, span, textOf, type Line } from '#core/format/lines';
import { fit, widthOf, wrap } from '#core/format/width';
import { valueOf, type Field } from '#core/model/field';
import type { Link } from '#core/model/links';
import type { ViewBase } from '#core/model/view';
import { workloadType } from '#core/workloads/registry';

const GAP = 3;
const BAR_WIDTH = 10;
const NARROWEST = 34;
const MOST_COLUMNS = 3;

/** The fields that say how a thing stands, the most telling first. */
const STATE = ['status', 'state', 'verdict', 'compliance', 'lastBackupAt', 'health', 'severity', 'outcome'];

/** How a row is read: in whose words, at what time, and with which fields leading somewhere. */
interface Reader {
  display: Display;
  now: number;
  links: readonly Link[];
}

interface Card {
  title: string;
  /** The width at which nothing wraps. */
  wants: number;
  draw: (width: number) => Line[];
}

function pairCard(title: string, fields: Field[], row: unknown, { display, now, links }: Reader) {
  const pairs = fields.map((field) => {
    const value = valueOf(field, row);
    const cell = cellOf(field, row, display);
    const age = ageOf(field, row, display, now);
    const after: Line = links.some((link) => link.field === field)
      ? [span(' →', 'info')]
      : field.kind === 'percent' && typeof value === 'number'
        ? [span(' '), ...bar(value, BAR_WIDTH, cell.tone)]
        : age
          ? [span(` (${age})`, 'muted')]
          : [];
    return { label: display.t(field.label), cell, after };
  });
  const labels = Math.max(0, ...pairs.map(({ label }) => widthOf(label))) + 2;
  const values = Math.max(0, ...pairs.map(({ cell, after }) => widthOf(textOf([cell, ...after]))));
  const draw = (width: number) => {
    const left = Math.min(labels, Math.max(Math.ceil(width / 2), width - values));
    return pairs.flatMap(({ label, cell, after }) =>
      wrap(cell.text, Math.max(1, width - left - widthOf(textOf(after)))).map((text, index, all): Line => [
        span(`${fit(index === 0 ? label : '', left - 1)} `, 'muted'),
        { ...cell, text },
        ...(index === all.length - 1 ? after : []),
      ]),
    );
  };
  return { title, wants: labels + values, draw };
}

function framed({ title, draw }: Card, width: number): Line[] {
  const rule = span(` ${'─'.repeat(Math.max(0, width - widthOf(title) - 1))}`, 'muted');
  return [[heading(title), rule], ...draw(width)];
}

const stacked = (blocks: Line[][]) => blocks.flatMap((block, index) => (index > 0 ? [[], ...block] : block));

/** Cards that fit a column go under the shortest one so far. Any other has the whole width. */
function inColumns(cards: Card[], count: number, width: number): Line[] {
  const each = Math.floor((width - GAP * (count - 1)) / count);
  const runs: Card[][] = [];
  for (const card of cards) {
    const run = runs.at(-1);
    if (run && [card, ...run].every(({ wants }) => wants <= each)) run.push(card);
    else runs.push([card]);
  }
  return stacked(
    runs.map((run) => {
      if (run.length === 1) return run.flatMap((card) => framed(card, width));
      const columns = Array.from({ length: count }, (): Line[] => []);
      for (const card of run) {
        const shortest = columns.reduce((a, b) => (b.length < a.length ? b : a));
        shortest.push(...(shortest.length > 0 ? [[]] : []), ...framed(card, each));
      }
      return Array.from({ length: Math.max(...columns.map((column) => column.length)) }, (_, row) =>
        columns.flatMap((column, place) => fitLine(column[row] ?? [], each + (place < count - 1 ? GAP : 0))),
      );
    }),
  );
}

function cardsOf(
  { fields, sections }: Pick<ViewBase, 'fields' | 'sections'>,
  row: unknown,
  reader: Reader,
): Card[] {
  const { display, links } = reader;
  const { t } = display;
  const isEmpty = (field: Field) => cellOf(field, row, display).text === EMPTY;
  // An id says nothing more where a name leads to the same object. Most extra fields are for other types of row.
  const shown = fields.filter(
    (field) =>
      field.kind !== 'table' &&
      field.key !== workloadType.wordKey &&
      !(field.detail && isEmpty(field)) &&
      !(field.kind === 'id' && (isEmpty(field) || links.some((link) => `${link.field.key}Id` === field.key))),
  );
  const state = present(STATE.map((key) => shown.find((field) => field.key === key && !isEmpty(field))));
  const ids = shown.filter((field) => field.kind === 'id' && !links.some((link) => link.field === field));
  const rest = shown.filter((field) => !state.includes(field) && !ids.includes(field));
  const loose = rest.filter((field) => !sections.some((section) => section.fields.includes(field.key)));
  const groups = sections
    .map(({ title, fields: keys }) => ({
      title,
      members: present(keys.map((key) => rest.find((field) => field.key === key))),
    }))
    .filter(({ members }) => !members.every(isEmpty));
  const tableCard = (title: string, columns: Field[], rows: unknown[]): Card => ({
    title: t(title),
    wants: Infinity,
    draw: (width) => innerTable(columns, rows, display, width),
  });
  const tables = fields.flatMap(({ label, fields: columns, value }): Card[] => {
    const rows = columns && (value(row) as unknown[] | null | undefined);
    return columns && rows ? [tableCard(label, columns, present(rows))] : [];
  });
  // What went wrong is what the reader came for.
  const isAlarm = ({ members }: { members: Field[] }) => members.some(({ key }) => /^error/.test(key));
  const errors = loose.filter((field) => field.key === 'error' && !isEmpty(field));
  const others = loose.filter((field) => !errors.includes(field));
  const cards = (...some: typeof groups) =>
    some
      .filter(({ members }) => members.length > 0)
      .map(({ title, members }) => pairCard(t(title), members, row, reader));
  return [
    ...alarmsOf(fields, row).map(({ title, columns, rows }) => tableCard(title, columns, rows)),
    ...cards(
      ...groups.filter(isAlarm),
      { title: 'Details', members: [...state, ...errors, ...others] },
      ...groups.filter((group) => !isAlarm(group)),
    ),
    ...tables,
    ...cards({ title: 'Identifiers', members: ids }),
  ];
}

/** A row as a card for each section, in however many columns takes the fewest lines. */
export function cardLines(
  view: Pick<ViewBase, 'fields' | 'sections'>,
  row: unknown,
  reader: Reader,
  width: number,
): Line[] {
  const cards = cardsOf(view, row, reader);
  const most = Math.max(1, Math.min(MOST_COLUMNS, Math.floor((width + GAP) / (NARROWEST + GAP))));
  return Array.from({ length: most }, (_, index) => inColumns(cards, index + 1, width)).reduce((a, b) =>
    b.length < a.length ? b : a,
  );
}
