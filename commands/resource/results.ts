import {
  isUnsettled,
  overallFailure,
  RESULT_FIELDS,
  resultStatus,
  type Result,
} from '#core/engine/change/result';
import { RsctlError } from '#core/base/errors';
import { pairLines } from '#core/engine/show/detail';
import type { Display } from '#core/base/display';
import { span, type Line } from '#core/format/lines';
import { humanize, plainText } from '#core/base/text';
import { fit, widthOf } from '#core/format/width';
import { fieldsForKeys, recordOf } from '#core/model/field';
import { namesakesAmong } from '#core/base/choose';
import type { Context } from '../context';
import { printRows } from '../output/print';

/** Nothing here is cut to the terminal: a handle or a reason is of no use in part. */
function resultLines(results: Result[], display: Display): Line[] {
  const labelOf = (result: Result) => display.t(resultStatus.describe(result.status).label);
  const width = results.reduce((widest, result) => Math.max(widest, widthOf(labelOf(result))), 0);
  const hasNamesake = namesakesAmong(results.map(({ target }) => target));
  return results.flatMap((result) => {
    const { target, status, message = '', error, job, data = {} } = result;
    // A lone failure's reason follows on stderr.
    const said = error && results.length === 1 ? '' : message;
    const text = said.includes(target.name) ? said : [target.name, said].filter(Boolean).join(': ');
    const facts = Object.entries({
      ...(hasNamesake(target) && { id: target.id }),
      ...(job && status !== 'succeeded' && { job }),
      ...data,
    }).map(([key, value]): [string, ReturnType<typeof span>] => [
      display.t(humanize(key)),
      span(typeof value === 'string' ? value : JSON.stringify(value)),
    ]);
    return [
      [span(fit(labelOf(result), width + 2), resultStatus.describe(status).tone), { text: plainText(text) }],
      ...pairLines(facts, Infinity).map((line) => [{ text: '  ' }, ...line]),
    ];
  });
}

function summarize(results: Result[]): RsctlError | undefined {
  const kind = overallFailure(results);
  const errors = results.flatMap((result) => result.error ?? []);
  if (!kind || results.length === 1) return errors[0];
  const counts = [...new Set(results.map((result) => result.status))].map(
    (status) => `${results.filter((result) => result.status === status).length} ${status}`,
  );
  return new RsctlError(kind, `Of ${results.length} targets: ${counts.join(', ')}.`, {
    hint: results.some(isUnsettled)
      ? 'Jobs that had not ended go on. Follow them with: rsctl job wait <job>'
      : errors[0]?.hint,
  });
}

/** Prints a result for each target, then fails unless all went as asked. */
export async function reportResults(context: Context, display: Display, results: Result[]): Promise<void> {
  if (context.format === 'table' && context.options.fields === undefined) {
    await context.out.lines(resultLines(results, display));
  } else {
    const records = results.map((result) => ({ ...recordOf(RESULT_FIELDS, result), ...result.data }));
    const keys = new Set([...RESULT_FIELDS.map((field) => field.key), ...records.flatMap(Object.keys)]);
    // The change is made, so a mistake in --fields must not hide how it went.
    const asked = context.options.fields?.split(',').map((key) => key.trim()) ?? [];
    await printRows(context, { fields: fieldsForKeys([...new Set([...keys, ...asked])]) }, display, records);
  }
  const failure = summarize(results);
  if (failure) throw failure;
}
