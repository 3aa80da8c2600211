import { stringifyJson } from '#core/base/json';
import type { Value } from '#core/base/json';
import { CONTROLS, unicodeEscape } from '#core/base/text';

/** A spreadsheet would run a cell that starts like this; the apostrophe makes it text. */
const guardFormula = (text: string) => (/^[=+\-@\t\r]/.test(text) ? `'${text}` : text);

function cellText(value: Value): string {
  if (value === null) return '';
  if (typeof value === 'string') return guardFormula(value);
  if (typeof value !== 'object') return String(value);
  const isWordList = Array.isArray(value) && value.every((element) => typeof element === 'string');
  return isWordList ? guardFormula(value.join(',')) : stringifyJson(value);
}

const TSV_ESCAPES: Record<string, string> = { '\t': '\\t', '\n': '\\n', '\r': '\\r' };

const tsvCell = (value: Value) =>
  cellText(value)
    .replaceAll('\\', '\\\\')
    .replace(CONTROLS, (control) => TSV_ESCAPES[control] ?? unicodeEscape(control));

/** One record a line, always: tabs, line breaks and backslashes are escaped with a backslash. */
export const tsvLines = (rows: Value[][]) => rows.map((row) => `${row.map(tsvCell).join('\t')}\n`).join('');

const csvCell = (value: Value) =>
  cellText(value).replace(CONTROLS, (control) => (control in TSV_ESCAPES ? control : unicodeEscape(control)));

export async function csvLines(): Promise<(rows: Value[][]) => string> {
  const { stringify } = await import('csv-stringify/sync');
  return (rows) =>
    stringify(
      rows.map((row) => row.map(csvCell)),
      { quoted_match: /[\r\t]/ },
    );
}
