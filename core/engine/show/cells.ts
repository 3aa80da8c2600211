import { isNumber, stringifyJson } from '#core/base/json';
import { valueOf, type Field } from '#core/model/field';
import type { Value } from '#core/base/json';
import type { Display } from '#core/base/display';
import { span, type Span } from '#core/format/lines';
import { humanize } from '#core/base/text';
import { formatBytes, formatCount, formatPercent, formatSeconds } from '#core/format/units';

export const EMPTY = '-';

const NUMBER_FORMATS = {
  number: formatCount,
  bytes: formatBytes,
  seconds: formatSeconds,
  percent: formatPercent,
};

export const isNumeric = (field: Field) => field.kind in NUMBER_FORMATS;

function spanOf(field: Field, value: Value, display: Display): Span {
  if (value === null || value === '' || (Array.isArray(value) && value.length === 0))
    return span(EMPTY, 'muted');
  if (Array.isArray(value)) {
    if (field.kind === 'table') return span(formatCount(value.length));
    return span(value.map((element) => spanOf(field, element, display).text).join(', '));
  }
  if (typeof value === 'boolean') return span(display.t(value ? 'Yes' : 'No'));
  if (!isNumber(value) && typeof value === 'object') return span(stringifyJson(value));
  if (isNumeric(field))
    return span(
      NUMBER_FORMATS[field.kind as keyof typeof NUMBER_FORMATS](isNumber(value) ? value : Number(value)),
    );
  const text = String(value);
  if (field.kind === 'time') return span(display.time(Date.parse(text)));
  if (field.kind !== 'enum' && !field.of) return span(text);
  const { label, tone } = field.of?.describe(text) ?? { label: humanize(text) };
  return span(display.t(label, {}, 'value'), tone);
}

/** One value as people read it. */
export function cellOf(field: Field, row: unknown, display: Display): Span {
  const shown = field.show?.(row, display);
  const cell =
    shown === undefined ? spanOf(field, valueOf(field, row), display) : span(display.t(shown, {}, 'value'));
  return { ...cell, tone: field.tone?.(row) ?? cell.tone };
}
