import { usageError, type RsctlError } from '#core/base/errors';
import { foldSpelling } from '#core/base/text';
import { columnsOf, headerWanted, keyHeaders } from './columns';
import { earlierIn, type EarlierRow } from './earlier';
import { jsonSheet } from './json-sheet';
import { assertFewCells, SHEET_LIMITS, tooMany, type Sheet } from './sheet';
import { textSheet } from './text-sheet';
import type { Wanted } from './wanted';

/** A target from a file, with what its row says about it. For an action with no target, one run of it. */
export interface TargetRow {
  place: string;
  id?: string;
  name?: string;
  /** Cells that narrow the name, by the key of the filter. */
  scope: Record<string, string>;
  /** Cells that give inputs, by the key of the input. */
  inputs: Record<string, string>;
  /** The same from rsctl's own list, where they tell how things are unless someone has edited them. */
  listed: Record<string, { text: string; id?: string }>;
  /** The inputs that the row's result repeats. */
  echoed: string[];
  /** Its name with the quotes around it, which in rsctl's own TSV are part of the name. */
  quotedName?: string;
  /** What to say if this first line of a plain list names nothing. */
  asHeader?: RsctlError;
  /** Set in a retry. */
  earlier?: EarlierRow;
  problem?: string;
}

export interface TargetOptions {
  wanted: Wanted;
  /** How errors name the file. */
  source: string;
  /** The file is an earlier run's results, to be tried again. */
  onlyFailed?: boolean;
}

function sheetOf(given: string, known: ReadonlySet<string>, source: string): Sheet {
  if (given.startsWith('PK\x03\x04') || given.includes('\0'))
    throw usageError(`${source} is not text.`, 'From Excel, save it as CSV.');
  for (const mark of ['\r', '\n', '\ufeff']) assertFewCells(given, mark, source);
  const text = given.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '');
  const sheet = jsonSheet(text, source) ?? textSheet(text, known, source);
  // A command that failed upstream prints nothing, which must not pass for a list with no rows.
  if (sheet.headers.length === 0 && sheet.rows.length === 0)
    throw usageError(`${source} is empty.`, 'Give a name or an id on each line, or CSV, TSV or JSON.');
  return sheet;
}

/** The error for a plain list whose first line may be a header that we do not know. */
function strangeHeader({ isPlain, rows }: Sheet, wanted: Wanted, source: string): RsctlError | undefined {
  const line = isPlain ? rows[0]?.cells.name : undefined;
  if (line === undefined) return undefined;
  if (/^(- )?\w+:( |$)/.test(line))
    return usageError(`${source} looks like YAML, which --from does not read.`, 'Print it with -o json.');
  const isHeader =
    /[\t,;|]| {2}/.test(line) ||
    /(^|[ _])(name|id)s?$/i.test(line) ||
    wanted.fields.includes(foldSpelling(line)) ||
    (wanted.untargeted !== undefined && !wanted.untargeted.main);
  if (!isHeader) return undefined;
  const hint = headerWanted(wanted);
  return usageError(`${source} starts with "${line.slice(0, 200)}", which is no known header or name.`, hint);
}

function problemWith(row: TargetRow, cells: Record<string, string>, wanted: Wanted): string | undefined {
  // Its result lacks the cells that narrowed its name.
  if (cells.status === 'skipped' && !row.id && !cells.retry)
    return 'an earlier run could not use it. Mend it in the file that it came from.';
  const target = row.id ?? row.name;
  if (!target && !wanted.untargeted && !wanted.isImplied) return `it has no ${wanted.noun} name or id.`;
  const texts = [target ?? '', ...Object.values(row.scope), ...Object.values(row.inputs)];
  const isLong = texts.some((text) => text.length > SHEET_LIMITS.cell);
  return isLong ? `it is longer than ${SHEET_LIMITS.cell} characters.` : undefined;
}

/** Reads the targets in plain lines, CSV, TSV, JSON or NDJSON. Nothing is looked up yet. */
export function readTargets(text: string, { wanted, source, onlyFailed }: TargetOptions) {
  const sheet = sheetOf(text, new Set(keyHeaders(wanted)), source);
  const { rows, headers } = sheet;
  if (onlyFailed && rows.length > 0 && !headers.includes('status'))
    throw usageError(`--only-failed needs the results of an action, but ${source} has no status column.`);
  if (rows.length > SHEET_LIMITS.targets) throw tooMany(source, 'targets');
  const asHeader = strangeHeader(sheet, wanted, source);
  // With no target to look up, nothing would show that the line is not a value.
  if (asHeader && wanted.untargeted) throw asHeader;

  const columns = columnsOf(sheet, wanted, source);
  const used = [...Object.values(columns.scope), ...Object.values(columns.inputs)];
  const twice = used.find((key) => headers.indexOf(key) !== headers.lastIndexOf(key));
  if (twice) throw usageError(`${source} has two columns called "${twice}".`);
  const echoed = wanted.inputs.filter(({ isSettable }) => isSettable).map(({ key }) => key);
  const nameColumn = columns.name ?? columns.inputs[wanted.untargeted?.main ?? ''];

  const targets = rows.map((row, at): TargetRow => {
    const { place, cells, written } = row;
    const { earlier, problem = row.problem } = onlyFailed && !row.problem ? earlierIn(row) : {};
    const cell = (column: string | undefined) => (column && cells[column]) || undefined;
    const filled = (keys: Record<string, string>) =>
      Object.entries(keys).flatMap(([key, column]) => (cells[column] ? [[key, cells[column]] as const] : []));
    const listed = filled(columns.listed).map(
      ([key, text]) => [key, { text, id: cell(foldSpelling(`${key} id`)) }] as const,
    );
    const writtenName = written?.[nameColumn ?? ''];
    const target = {
      place,
      id: cell(columns.id),
      name: cell(nameColumn),
      scope: Object.fromEntries(filled(columns.scope)),
      inputs: Object.fromEntries(filled(columns.inputs)),
      listed: Object.fromEntries(listed),
      echoed,
      quotedName: writtenName?.startsWith('"') ? writtenName : undefined,
      ...(at === 0 && { asHeader }),
      ...(earlier && { earlier }),
    };
    return { ...target, problem: problem ?? problemWith(target, cells, wanted) };
  });
  // rsctl's own lists begin with the id, and one of those may well be empty.
  const isBlankSheet = rows.length === 0 && !text.trimStart().startsWith('[') && headers[0] !== 'id';
  return { targets, notes: [...sheet.notes, ...columns.notes], unused: columns.unused, isBlankSheet };
}

const TSV_ESCAPES: Record<string, string> = { t: '\t', n: '\n', r: '\r', '\\': '\\' };

const unguarded = (text: string) => text.replace(/^'(?=[=+\-@\t\r])/, '');

const unescaped = (cell: string) =>
  cell.replace(/\\(?:([tnr\\])|u([0-9a-f]{4}))/g, (_, letter: string | undefined, code: string) =>
    letter ? (TSV_ESCAPES[letter] ?? letter) : String.fromCharCode(parseInt(code, 16)),
  );

/** A cell as it stands, then as it was before TSV or the guard against formulas changed it. */
export const READINGS = [
  (cell: string) => cell,
  unguarded,
  unescaped,
  (cell: string) => unguarded(unescaped(cell)),
];

export const spellingsOf = (cell: string) => [...new Set(READINGS.map((read) => read(cell)))];
