import { present } from '#core/base/collections';
import { valueOf, type Field } from '#core/model/field';
import type { Section } from '#core/model/view';
import { cellOf, isNumeric } from './cells';
import type { Display } from '#core/base/display';
import { heading, span, type Line, type Span } from '#core/format/lines';
import { cellsOf, layOutColumns, tableLines } from './table';
import { fit, widthOf, wrap } from '#core/format/width';

const INDENT = { text: '  ' };

/** Labels and values in two columns. Values wrap rather than being cut: an error's remedy is read to its end. */
export function pairLines(pairs: [string, Span][], width: number, labelWidth = 0): Line[] {
  const left = Math.max(labelWidth, ...pairs.map(([label]) => widthOf(label))) + 2;
  return pairs.flatMap(([label, value]) =>
    wrap(value.text, Math.max(20, width - left)).map((text, index) => [
      span(fit(index === 0 ? label : '', left), 'muted'),
      { ...value, text },
    ]),
  );
}

/** A table inside a detail. A last column of text wraps onto further lines. */
export function innerTable(fields: Field[], rows: unknown[], display: Display, width: number): Line[] {
  if (rows.length === 0) return [[span(display.t('None'), 'muted')]];
  const source = { fields, display };
  const [header = [], ...lines] = tableLines(source, rows, width);
  const cells = rows.map((row) => cellsOf(source, row));
  const columns = layOutColumns(source, cells, width);
  const last = columns.at(-1);
  if (!last || isNumeric(last.field)) return [header, ...lines];
  const start = columns.slice(0, -1).reduce((used, column) => used + column.width + 2, 0);
  const wrapped = lines.flatMap((line, index) => {
    const [cell] = cells[index]?.[last.index] ?? [];
    if (!cell || widthOf(cell.text) <= last.width) return [line];
    const [first = '', ...rest] = wrap(cell.text, last.width);
    const more = rest.map((text) => [{ text: ' '.repeat(start) }, { ...cell, text }]);
    return [[...line.slice(0, -1), { ...cell, text: first }], ...more];
  });
  return [header, ...wrapped];
}

/** The inner rows that need attention, as tables to lead with. */
export const alarmsOf = (fields: readonly Field[], row: unknown) =>
  fields.flatMap(({ alarm, fields: inner = [] }) => {
    const rows = alarm?.rows(row) ?? [];
    if (!alarm || rows.length === 0) return [];
    return [{ title: alarm.title, rows, columns: inner.filter(({ key }) => alarm.columns.includes(key)) }];
  });

/** One row in full: its loose fields, then each section that has something to show, then each inner table. */
export function detailLines(
  view: { fields: readonly Field[]; sections: readonly Section[] },
  row: unknown,
  display: Display,
  width: number,
): Line[] {
  const plain = view.fields.filter((field) => field.kind !== 'table');
  const labelWidth = Math.max(0, ...plain.map((field) => widthOf(display.t(field.label))));
  const pairsOf = (fields: Field[]) =>
    fields.map((field): [string, Span] => [display.t(field.label), cellOf(field, row, display)]);
  const titled = (title: string, lines: Line[]) => [
    [heading(display.t(title))],
    ...lines.map((line) => [INDENT, ...line]),
  ];

  const loose = plain.filter((field) => !view.sections.some((section) => section.fields.includes(field.key)));
  const blocks = [
    ...alarmsOf(view.fields, row).map(({ title, columns, rows }) =>
      titled(title, innerTable(columns, rows, display, width - 2)),
    ),
    pairLines(pairsOf(loose), width, labelWidth + 2),
  ];
  for (const section of view.sections) {
    const fields = present(section.fields.map((key) => plain.find((field) => field.key === key)));
    if (fields.every((field) => valueOf(field, row) === null)) continue;
    blocks.push(titled(section.title, pairLines(pairsOf(fields), width - 2, labelWidth)));
  }
  for (const field of view.fields) {
    const rows = field.fields && (field.value(row) as unknown[] | null | undefined);
    if (field.fields && rows)
      blocks.push(titled(field.label, innerTable(field.fields, present(rows), display, width - 2)));
  }
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index > 0 ? [[], ...block] : block));
}
