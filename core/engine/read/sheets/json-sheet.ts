import { isNumber, parseJson } from '#core/base/json';
import { isRecord } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { foldSpelling } from '#core/base/text';
import { cleanCell, SHEET_LIMITS, tooMany, type Sheet, type SheetRow } from './sheet';

/** PowerShell writes a cluster or an SLA as an object. */
function cellOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return cleanCell(value);
  if (isNumber(value) || typeof value === 'boolean') return String(value);
  if (Array.isArray(value) && depth === 0) return value.map((one) => cellOf(one, 1)).join('\n');
  if (!isRecord(value) || depth > 0) return '';
  return cellOf(value.name ?? value.Name ?? value.id ?? value.Id, depth + 1);
}

function rowOf(value: unknown, place: string, titles: Sheet['titles']): SheetRow {
  if (typeof value === 'string') return { place, cells: { name: cleanCell(value) } };
  if (!isRecord(value)) return { place, cells: {}, problem: 'it is neither a record nor a name.' };
  const cells = Object.entries(value).map(([key, inner]) => [foldSpelling(key), cellOf(inner)] as const);
  for (const key of Object.keys(value)) titles[foldSpelling(key)] = key;
  return { place, cells: Object.fromEntries(cells) };
}

/** Records one after another, each on a line or spread over several as jq prints them. */
function streamedRows(text: string, source: string, titles: Sheet['titles']): SheetRow[] {
  const rows: SheetRow[] = [];
  let open: { line: number; text: string } | undefined;
  const close = () => {
    if (!open) return;
    const value = parseJson(open.text);
    const place = `line ${open.line}`;
    rows.push(
      value === undefined
        ? { place, cells: {}, problem: 'it is not valid JSON.' }
        : rowOf(value, place, titles),
    );
  };
  for (const [index, line] of text.split('\n').entries()) {
    if (open && !/^\s?\{/.test(line)) open.text += line;
    else if (line.trim() !== '') {
      close();
      if (rows.length > SHEET_LIMITS.lines) throw tooMany(source, 'lines');
      open = { line: index + 1, text: line };
    }
  }
  close();
  return rows;
}

/** Counts before anything is built. The records include those nested in others, and lists. */
function assertSmall(text: string, source: string): void {
  let [records, cells, isQuoted, lastText] = [0, 0, false, ''];
  const names = new Set<string>();
  for (let at = 0, opened = 0; at < text.length; at++) {
    const mark = text[at];
    if (isQuoted) {
      if (mark === '\\') at++;
      else if (mark === '"' || mark === '\n') [isQuoted, lastText] = [false, text.slice(opened, at)];
    } else if (mark === '"') [isQuoted, opened] = [true, at];
    else if (mark === ':') names.add(lastText);
    else if (mark === ',') cells++;
    else if (mark === '{' || mark === '[') records++;
    if (records > SHEET_LIMITS.records) throw tooMany(source, 'records');
    if (cells > SHEET_LIMITS.cells) throw tooMany(source, 'cells');
    if (names.size > SHEET_LIMITS.columns) throw tooMany(source, 'columns');
  }
}

/** Undefined where the text is not meant as JSON, as with a name in brackets. */
export function jsonSheet(text: string, source: string): Sheet | undefined {
  if (!/^\s*(\{\s*["}]|\[\s*(["{[\]]|$))/.test(text)) return undefined;
  assertSmall(text, source);
  const whole = parseJson(text);
  if (whole === undefined && /^\s*\[/.test(text)) {
    throw usageError(
      `${source} is not a whole JSON list. Nothing was changed.`,
      'If a command wrote it, that command may have failed part of the way.',
    );
  }
  if (Array.isArray(whole) && whole.length > SHEET_LIMITS.lines) throw tooMany(source, 'targets');
  const titles: Sheet['titles'] = {};
  const rows =
    whole === undefined
      ? streamedRows(text, source, titles)
      : [whole].flat().map((value, index) => rowOf(value, `record ${index + 1}`, titles));
  const headers = new Set<string>();
  for (const { cells } of rows) for (const key of Object.keys(cells)) headers.add(key);
  return { headers: rows.length === 0 ? ['name'] : [...headers], titles, rows, notes: [] };
}
