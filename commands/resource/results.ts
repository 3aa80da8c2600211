import {
  isUnsettled,
  overallFailure,
  RESULT_FIELDS,
  resultRecord,
  resultStatus,
  tallyOf,
  type Result,
} from '#core/engine/change/result';
import { groupBy, present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { pairLines } from '#core/engine/show/detail';
import { stageLines } from '#core/engine/show/plan';
import type { Display } from '#core/base/display';
import { span, type Line, type Span } from '#core/format/lines';
import { humanize, plainText } from '#core/base/text';
import { formatBytes, formatSeconds } from '#core/format/units';
import { fit, widthOf } from '#core/format/width';
import { fieldsForKeys } from '#core/model/field';
import { namesakesAmong } from '#core/base/choose';
import type { Context } from '../context';
import { printRows } from '../output/print';

/** What an action adds to a result has no declared kind, but the name of its key tells times and amounts. */
function factOf(key: string, value: unknown, display: Display): [string, Span] {
  const fact = (name: string, text: string): [string, Span] => [display.t(humanize(name)), span(text)];
  if (typeof value === 'number' && key.endsWith('Seconds'))
    return fact(key.replace(/Seconds$/, 'Time'), formatSeconds(value));
  if (typeof value === 'number' && key.endsWith('Bytes'))
    return fact(key.replace(/Bytes$/, ''), formatBytes(value));
  if (typeof value === 'boolean')
    return fact(key.replace(/^is(?=[A-Z])/, ''), display.t(value ? 'Yes' : 'No'));
  if (Array.isArray(value) && value.every((one) => typeof one === 'string'))
    return fact(key, value.join(', '));
  if (typeof value !== 'string') return fact(key, JSON.stringify(value));
  const time = key.endsWith('At') ? Date.parse(value) : NaN;
  return fact(key, Number.isNaN(time) ? value : display.exactTime(time));
}

/** Nothing here is cut to the terminal: a handle or a reason is of no use in part. */
function resultLines(results: Result[], display: Display, shownKeys?: readonly string[]): Line[] {
  const labelOf = (result: Result) => display.t(resultStatus.describe(result.status).label, {}, 'value');
  const width = results.reduce((widest, result) => Math.max(widest, widthOf(labelOf(result))), 0);
  const hasNamesake = namesakesAmong(results.map(({ target }) => target));
  return results.flatMap((result, at) => {
    const { target, status, message = '', error, job, data = {} } = result;
    // A lone failure's reason follows on stderr.
    const said = error && results.length === 1 ? '' : message;
    const text = said.includes(target.name) ? said : [target.name, said].filter(Boolean).join(': ');
    const facts = Object.entries({
      ...(hasNamesake(target) && { id: target.id }),
      ...(job && status !== 'succeeded' && { job }),
      ...Object.fromEntries(Object.entries(data).filter(([key]) => shownKeys?.includes(key) ?? true)),
    }).map(([key, value]) => factOf(key, value, display));
    return [
      ...stageLines(result.section, results[at - 1]?.section, display),
      [span(fit(labelOf(result), width + 2), resultStatus.describe(status).tone), { text: plainText(text) }],
      ...pairLines(facts, Infinity).map((line) => [{ text: '  ' }, ...line]),
    ];
  });
}

const MOST_REASONS = 5;

/** The reasons that most targets share, so that a log says why without the results. */
const reasonsOf = (results: Result[]) =>
  [
    ...groupBy(
      results.filter(({ error }) => error),
      ({ message }) => message,
    ),
  ]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MOST_REASONS)
    .map(([message, [first, ...others]]) => {
      const more = others.length > 0 ? ` and ${others.length} more` : '';
      return `${first?.target.name}${more}: ${message}`;
    });

function summarize(results: Result[], withReasons: boolean, resume?: string): RsctlError | undefined {
  const kind = overallFailure(results);
  const [error] = results.flatMap((result) => result.error ?? []);
  if (!kind || !error) return undefined;
  const isLone = results.length === 1;
  const goOn = 'Jobs that had not ended go on. Follow them with: rsctl job wait <job>';
  const hint =
    present([!isLone && results.some(isUnsettled) ? goOn : error.hint, resume]).join('\n') || undefined;
  if (isLone) return error.reword(error.message, { hint, cause: error.cause });
  const details = withReasons ? reasonsOf(results) : undefined;
  return new RsctlError(kind, `Of ${results.length} targets: ${tallyOf(results)}.`, { hint, details });
}

interface Extras {
  /** The `retry` key of a result, by which `--only-failed` repeats its inputs. */
  retryOf?(result: Result, index: number): string | undefined;
  hint?: string;
  shownKeys?: readonly string[];
}

/** Prints a result for each target, then fails unless all went as asked. */
export async function reportResults(
  context: Context,
  display: Display,
  results: Result[],
  { retryOf, hint, shownKeys }: Extras = {},
): Promise<void> {
  const isForPeople = context.format === 'table' && context.options.fields === undefined;
  if (isForPeople) {
    await context.out.lines(resultLines(results, display, shownKeys));
  } else {
    const records = results.map(resultRecord);
    const keys = new Set([...RESULT_FIELDS.map((field) => field.key), ...records.flatMap(Object.keys)]);
    for (const [index, result] of results.entries()) {
      const retry = retryOf?.(result, index);
      if (retry) keys.add('retry');
      Object.assign(records[index] ?? {}, { retry });
    }
    // The change is made, so a mistake in --fields must not hide how it went.
    const asked = context.options.fields?.split(',').map((key) => key.trim()) ?? [];
    await printRows(context, { fields: fieldsForKeys([...new Set([...keys, ...asked])]) }, display, records);
  }
  const failure = summarize(results, !isForPeople, hint);
  if (failure) throw failure;
}
