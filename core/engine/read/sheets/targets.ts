import { usageError } from '#core/base/errors';
import { foldSpelling } from '#core/base/text';
import { earlierIn, type EarlierRow } from './earlier';
import { jsonSheet } from './json-sheet';
import { assertFewCells, SHEET_LIMITS, tooMany, type Sheet } from './sheet';
import { textSheet } from './text-sheet';

/** A target from a file, with what its row says about it. */
export interface TargetRow {
  place: string;
  id?: string;
  name?: string;
  /** Cells that narrow the name, by the key of the filter. */
  scope: Record<string, string>;
  sla?: string;
  /** Set on a row of a listing, whose `sla` then tells how things are rather than how they should be. */
  slaId?: string;
  /** Set in a retry. */
  earlier?: EarlierRow;
  problem?: string;
}

export interface TargetOptions {
  /** The noun that the targets belong to. */
  noun: string;
  /** How errors name the file. */
  source: string;
  /** The file is an earlier run's results, to be tried again. */
  onlyFailed?: boolean;
}

const SCOPE_COLUMNS = {
  cluster: ['cluster', 'clustername'],
  type: ['type', 'objecttype', 'workloadtype'],
  workload: ['workload', 'workloadname'],
};
const SLA_COLUMNS = ['sla', 'slaname', 'sladomain', 'sladomainname'];

/** Each in the order of preference. A list of something else names our noun beside its own `id`. */
function columnsFor(noun: string) {
  const word = foldSpelling(noun);
  const isWorkload = word === 'workload';
  return {
    foreignIds: word === 'job' ? ['job'] : [`${word}id`, ...(isWorkload ? ['objectid'] : [])],
    ids: ['id', 'fid', 'uuid'],
    names: [
      'name',
      word,
      `${word}name`,
      'target',
      ...(isWorkload ? ['object', 'objectname', 'vm', 'vmname'] : []),
    ],
  };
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

function problemWith(target: string | undefined, noun: string): string | undefined {
  if (!target) return `it has no ${noun} name or id.`;
  return target.length > SHEET_LIMITS.cell ? `it is longer than ${SHEET_LIMITS.cell} characters.` : undefined;
}

/** Reads the targets in plain lines, CSV, TSV, JSON or NDJSON. Nothing is looked up yet. */
export function readTargets(text: string, { noun, source, onlyFailed }: TargetOptions) {
  const { foreignIds, ids, names } = columnsFor(noun);
  const sheet = sheetOf(text, new Set([...foreignIds, ...ids, ...names]), source);
  const { rows } = sheet;
  if (onlyFailed && rows.length > 0 && !sheet.headers.includes('status'))
    throw usageError(`--only-failed needs the results of an action, but ${source} has no status column.`);
  if (rows.length > SHEET_LIMITS.targets) throw tooMany(source, 'targets');

  const among = (keys: string[]) => keys.find((key) => sheet.headers.includes(key));
  const idColumn = among([...foreignIds, ...ids]);
  const isForeign = among(foreignIds) !== undefined && among(ids) !== undefined;
  if (isForeign && noun !== 'job')
    sheet.notes.push(`The targets are those in the ${noun} id column, not in "id".`);
  const nameColumn = isForeign ? undefined : among(names);
  const detailColumn = (keys: string[]) =>
    isForeign ? undefined : among(keys.filter((key) => key !== nameColumn && key !== idColumn));
  const scopeColumns = Object.entries(SCOPE_COLUMNS).map(([key, keys]) => [key, detailColumn(keys)] as const);
  const [slaColumn, slaIdColumn] = [detailColumn(SLA_COLUMNS), detailColumn(['slaid'])];

  const targets = rows.map((row): TargetRow => {
    const { place, cells } = row;
    const { earlier, problem = row.problem } = onlyFailed && !row.problem ? earlierIn(row) : {};
    const cell = (column: string | undefined) => (column && cells[column]) || undefined;
    const scope = scopeColumns.flatMap(([key, column]) => {
      const value = cell(column);
      return value ? [[key, value] as const] : [];
    });
    const [id, name] = [cell(idColumn), cell(nameColumn)];
    return {
      place,
      id,
      name,
      scope: Object.fromEntries(scope),
      sla: cell(slaColumn),
      slaId: cell(slaIdColumn),
      ...(earlier && { earlier }),
      problem: problem ?? problemWith(id ?? name, noun),
    };
  });
  // rsctl's own lists begin with the id, and one of those may well be empty.
  const isBlankSheet = rows.length === 0 && !text.trimStart().startsWith('[') && sheet.headers[0] !== 'id';
  return { targets, notes: sheet.notes, isBlankSheet };
}

const TSV_ESCAPES: Record<string, string> = { t: '\t', n: '\n', r: '\r', '\\': '\\' };

/** A cell as it stands, then as it was before TSV or the guard against formulas changed it. */
export function spellingsOf(cell: string): string[] {
  const unguarded = (text: string) => text.replace(/^'(?=[=+\-@\t\r])/, '');
  const unescaped = cell.replace(
    /\\(?:([tnr\\])|u([0-9a-f]{4}))/g,
    (_, letter: string | undefined, code: string) =>
      letter ? (TSV_ESCAPES[letter] ?? letter) : String.fromCharCode(parseInt(code, 16)),
  );
  return [...new Set([cell, unguarded(cell), unescaped, unguarded(unescaped)])];
}
