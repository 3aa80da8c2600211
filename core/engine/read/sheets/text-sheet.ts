import { parse } from 'csv-parse/sync';
import { messageOf, usageError } from '#core/base/errors';
import { countOf, foldSpelling } from '#core/base/text';
import { isUuid } from '#core/base/ids';
import { assertFewCells, cleanCell, SHEET_LIMITS, tooMany, type Sheet, type SheetRow } from './sheet';

const DELIMITERS = ['\t', ';', ',', '|'];
/** The header may follow this many lines of titles. */
const MOST_TITLE_LINES = 20;

interface Line {
  number: number;
  text: string;
}

const OPTIONS = { relax_quotes: true, relax_column_count: true, record_delimiter: '\n' };

/** Spaces around quotes are dropped where that works: with it, the parser is strict about what follows a quote. */
function recordsOf(text: string, delimiter: string): string[][] {
  const read = (more: object) => parse(text, { ...OPTIONS, delimiter, ...more });
  try {
    return read({ trim: true });
  } catch {
    try {
      return read({});
    } catch (error) {
      // rsctl's own TSV has no quoting, so a name there may start with a quote.
      if (delimiter === '\t') return read({ quote: false });
      throw error;
    }
  }
}

function cellsOf(text: string, delimiter: string): string[] {
  try {
    return (recordsOf(text, delimiter)[0] ?? []).map(cleanCell);
  } catch {
    return [text];
  }
}

const filled = (cells: string[]) => cells.filter(Boolean).length;

function findHeader(lines: Line[], delimiters: string[], known: ReadonlySet<string>) {
  const found = lines.slice(0, MOST_TITLE_LINES + 1).flatMap((line, index) => {
    const [best] = delimiters
      .map((delimiter) => ({ delimiter, titles: cellsOf(line.text, delimiter) }))
      .map((header) => ({ ...header, cells: header.titles.map(foldSpelling) }))
      .filter(({ cells }) => cells.some((cell) => known.has(cell)))
      .sort((a, b) => b.cells.length - a.cells.length);
    return best ? [{ ...best, index, line }] : [];
  });
  // A lone word further down a plain list is more likely a target than a header.
  const isPlain = ({ cells, index }: (typeof found)[number]) =>
    index === 0 || cells.includes('name') || cells.includes('id');
  // Below rsctl's own header, a name such as `a,id` is only a name.
  const own = found.find(({ index, line }) => index === 0 && /^(name|id)$/.test(line.text));
  return own ?? found.find(({ cells }) => filled(cells) > 1) ?? found.find(isPlain);
}

const unquoted = (text: string) =>
  /^"([^"]|"")*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;

function plainRows(lines: Line[]): SheetRow[] {
  return lines.map(({ number, text }) => {
    const first = cleanCell(unquoted(text.split(/[\t,;]/)[0] ?? ''));
    // Rows of a list that lost its header, to grep or --no-header, start with their id.
    const name = isUuid(first) ? first : cleanCell(unquoted(cleanCell(text)));
    return { place: `line ${number}`, cells: { name }, written: { name: cleanCell(text) } };
  });
}

function tableRows(text: string, header: NonNullable<ReturnType<typeof findHeader>>, source: string) {
  const { delimiter, cells: headers, line } = header;
  assertFewCells(text, delimiter, source);
  const lines = text.split('\n');
  const body = lines.slice(line.number).join('\n');
  const mayLackQuoting = delimiter === '\t' && !line.text.includes('"');
  let records: string[][];
  try {
    records = recordsOf(body, delimiter);
  } catch (error) {
    const reason = messageOf(error).replace(
      /line (\d+)/,
      (_, at: string) => `line ${Number(at) + line.number}`,
    );
    throw usageError(`Cannot read ${source}. ${reason}.`);
  }
  let next = line.number + 1;
  return records.flatMap((record): SheetRow[] => {
    const place = `line ${next}`;
    const parts = mayLackQuoting && lines[next - 1]?.includes('"') ? lines[next - 1]?.split('\t') : undefined;
    const written = parts && Object.fromEntries(headers.map((key, at) => [key, parts[at]]));
    next += record.join('').split('\n').length;
    const cells = record.map(cleanCell);
    const isHeaderAgain = headers.every((key, at) => foldSpelling(cells[at] ?? '') === key);
    if (cells.every((cell) => /^-*$/.test(cell)) || isHeaderAgain) return [];
    if (filled(cells.slice(headers.length)) > 0)
      return [
        {
          place,
          cells: {},
          problem: `it has more cells than the header. Quote text that holds "${delimiter}".`,
        },
      ];
    const named = cells.flatMap((cell, at) => (cell ? [[headers[at] ?? '', cell] as const] : []));
    return [{ place, cells: Object.fromEntries(named), written }];
  });
}

/** CSV or TSV under a header that has one of the `known` columns, or else a name or id on each line. */
export function textSheet(text: string, known: ReadonlySet<string>, source: string): Sheet {
  const all = text
    .split('\n', SHEET_LIMITS.lines + 1)
    .map((line, index) => ({ number: index + 1, text: line }));
  if (all.length > SHEET_LIMITS.lines) throw tooMany(source, 'lines');
  const long = all.find((line) => line.text.length > SHEET_LIMITS.line);
  if (long)
    throw usageError(
      `Line ${long.number} of ${source} is longer than the limit of ${SHEET_LIMITS.line >> 10} KiB.`,
    );
  const stated = /^\s*"?sep=(.)"?[\s,;]*$/i.exec(all[0]?.text ?? '')?.[1];
  const lines = all.slice(stated ? 1 : 0).filter((line) => !/^[\s,;"\u200b]*$|^\s*"?#/.test(line.text));
  const header = findHeader(lines, stated ? [stated] : DELIMITERS, known);
  if (!header) {
    const hidden = all.filter((line) => /^"?#(?!TYPE )[^\s#!]/.test(line.text)).length;
    const notes = hidden > 0 ? [`Passed over ${countOf(hidden, 'line')} starting with "#".`] : [];
    return {
      headers: lines.length > 0 ? ['name'] : [],
      titles: {},
      isPlain: true,
      rows: plainRows(lines),
      notes,
    };
  }

  const { cells: headers, index } = header;
  if (headers.length > SHEET_LIMITS.columns) throw tooMany(source, 'columns');
  const twice = headers.find((key, at) => known.has(key) && headers.indexOf(key) !== at);
  if (twice) throw usageError(`${source} has two columns called "${twice}".`);
  const notes =
    index > 0
      ? [`Passed over ${countOf(index, 'line')} above the header on line ${header.line.number}.`]
      : [];
  const titles = Object.fromEntries(headers.map((key, at) => [key, header.titles[at] ?? key]));
  if (headers.length > 1) return { headers, titles, rows: tableRows(text, header, source), notes };
  const [key = 'name'] = headers;
  // Below a header there are no comments, since a name may start with #.
  const rows = plainRows(
    all.slice(header.line.number).filter((line) => !/^[\s\u200b]*(-+|"")?\s*$/.test(line.text)),
  );
  return {
    headers,
    titles,
    rows: rows.map(({ place, cells, written }) => ({
      place,
      cells: { [key]: cells.name ?? '' },
      written: header.line.text.includes('"') ? undefined : { [key]: written?.name },
    })),
    notes,
  };
}
