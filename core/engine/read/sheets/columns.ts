import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { didYouMean } from '#core/base/suggest';
import { foldSpelling, kebabCase } from '#core/base/text';
import type { Sheet } from './sheet';
import type { InputHeaders, Wanted } from './wanted';

/** What each column of one file is taken for. The values are folded headers. */
export interface Columns {
  id?: string;
  name?: string;
  scope: Record<string, string>;
  inputs: Record<string, string>;
  /** Columns that describe, and that a user may have edited. They never beat the command line. */
  listed: Record<string, string>;
  notes: string[];
  /** The titles of those that mean nothing to this command. */
  unused: string[];
}

const RESULT_MARKS = ['traceid', 'retry', 'variables'];

const POINT_IN_TIME = /^(recovery|restore|snapshot)(point|date|time)/;

const isResults = (headers: string[]) =>
  headers.includes('status') &&
  (RESULT_MARKS.some((key) => headers.includes(key)) ||
    (headers.includes('id') && ['job', 'message'].some((key) => headers.includes(key))));

/** The headers of which a table needs one. */
export function keyHeaders({
  untargeted,
  ids,
  foreignIds,
  names,
  inputs,
  scope,
  isImplied,
}: Wanted): string[] {
  if (untargeted) return [...names, 'retry', ...inputs.flatMap(({ asking, plain }) => [...asking, ...plain])];
  return [...foreignIds, ...ids, ...names, ...(isImplied ? Object.values(scope).flat() : [])];
}

export function headerWanted({ untargeted, noun, inputs }: Wanted): string {
  if (!untargeted) return `Head the column that holds the ${noun} "name" or "id".`;
  return `Head each column with an input: ${inputs.map(({ key }) => kebabCase(key)).join(', ')}.`;
}

/** Why a column that nothing reads looks meant for us, if it does. */
function doubtAbout(header: string, { inputs, scope, others }: Wanted): string | undefined {
  const keys = [...inputs.map(({ key }) => key), ...Object.keys(scope)].map(kebabCase);
  const stem = header.replace(/^(new|target|destination|to)(?=..)|(?<=..)(id|name|s)$/g, '');
  const readings = [header, stem, `${header}file`, POINT_IN_TIME.test(header) && 'at'];
  const meant = keys.find((key) => readings.includes(foldSpelling(key)));
  if (meant) return `To set ${meant}, have one column for it, headed "${meant}".`;
  const other = others.find((key) => [header, stem].includes(foldSpelling(key)));
  return other ? `This command takes no --${other}.` : didYouMean(header, keys).trim() || undefined;
}

export function columnsOf({ headers, titles, rows }: Sheet, wanted: Wanted, source: string): Columns {
  const { untargeted, fields } = wanted;
  const free = new Set(headers);
  const has = (header: string) => headers.includes(header);
  const take = (keys: string[]) => keys.find((key) => free.delete(key));
  const titleOf = (header: string) => titles[header] ?? header;
  const columns: Columns = { scope: {}, inputs: {}, listed: {}, notes: [], unused: [] };
  if (rows.some((row) => !row.problem) && !keyHeaders(wanted).some(has)) {
    const found = headers.slice(0, 10).map(titleOf).join(', ');
    throw usageError(`${source} lacks the column that is needed. It has: ${found}.`, headerWanted(wanted));
  }

  const ofResults = isResults(headers);
  const isForeign = wanted.foreignIds.some(has) && wanted.ids.some(has);
  const isWholeList = has('id') && fields.filter(has).length > Math.max(3, fields.length / 2);
  if (isForeign && !ofResults)
    columns.notes.push(
      `The targets are those in the ${wanted.noun} id column, not in "id". No other column is used.`,
    );
  if (untargeted && ofResults) [columns.id, columns.name] = [take(['id']), take(['name'])];
  else if (!untargeted) {
    columns.id = take([...wanted.foreignIds, ...wanted.ids]);
    columns.name = isForeign ? undefined : take(wanted.names);
  }
  for (const [key, keys] of isForeign || ofResults ? [] : Object.entries(wanted.scope)) {
    const header = take(keys);
    if (header) columns.scope[key] = header;
  }

  function place(input: InputHeaders): void {
    const { key, flag, isGiven, isRequired, isSettable } = input;
    const own = foldSpelling(key);
    const isListed = !untargeted && (isWholeList || has(`${own}id`));
    const asks = (header: string) => {
      if (isForeign) return false;
      if (isSettable && header === own) return !isListed;
      return !ofResults && (untargeted !== undefined || !fields.includes(header));
    };
    const isMain = key === untargeted?.main && !ofResults;
    const header = take([...input.asking, ...input.plain.filter(asks), ...(isMain ? wanted.names : [])]);
    const listed = !header && isSettable && !isForeign ? take([own]) : undefined;
    const describing = [...input.plain.filter((one) => !asks(one)), ...input.describing];
    const [described] = describing.filter((one) => free.delete(one));
    if (header) columns.inputs[key] = header;
    else if (listed && !isGiven) columns.listed[key] = listed;
    else if (described && !isGiven && isRequired && isSettable && !ofResults) columns.listed[key] = described;
    else if (described && !isGiven && !ofResults) {
      const what = `The column "${titleOf(described)}" says how things are, so it is not taken for ${flag}.`;
      const remedy = `Give ${flag}, or head the column "new ${kebabCase(key)}" to use it.`;
      if (isRequired) throw usageError(what, remedy);
      if (!isWholeList) columns.notes.push(`${what} ${remedy}`);
    }
  }
  wanted.inputs.forEach(place);

  if (isForeign || ofResults) return columns;
  const spare = [...keyHeaders(wanted), ...Object.values(wanted.scope).flat()];
  for (const header of present([...free])) {
    if (fields.includes(header) && (isWholeList || !wanted.others.includes(header))) continue;
    const doubt = spare.includes(header) ? undefined : doubtAbout(header, wanted);
    if (doubt) columns.notes.push(`The column "${titleOf(header)}" is not used. ${doubt}`);
    else columns.unused.push(titleOf(header));
  }
  return columns;
}
