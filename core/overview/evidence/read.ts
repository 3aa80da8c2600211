import { asRsctlError, isKind, RsctlError, withTrace } from '#core/base/errors';
import type { Value } from '#core/base/json';
import { humanize } from '#core/base/text';
import type { Session } from '#core/console/session';
import { utc } from '#core/engine/evidence/page';
import { findField, listFields, readList } from '#core/engine/read/listing';
import { formatSeconds } from '#core/format/units';
import { valueOf, type Field } from '#core/model/field';
import type { RawInputs } from '#core/model/input';
import type { ListView } from '#core/model/view';
import type { Part } from './parts';

/** The page is for reading. The files have every row. */
const ROWS_SHOWN = 25;

/** What one account gave for one part. */
export class Finding {
  rows = 0;
  readonly counts = new Map<string, number>();
  /** How many rows the page would list, and the first of them. */
  listed = 0;
  readonly sample: string[][] = [];
  readonly problems = new Set<string>();
  hasAnswered = false;

  constructor(readonly profile?: string) {}

  get status() {
    if (this.problems.size === 0) return 'complete';
    return this.hasAnswered ? 'incomplete' : 'not read';
  }
}

export const viewOf = ({ resource, verb = 'list' }: Part) => resource.views[verb] as ListView;

export function fieldsOf(part: Part, keys = part.fields): Field[] {
  const all = listFields(viewOf(part));
  return keys?.map((key) => findField(all, key)) ?? all;
}

function textOf(field: Field, row: unknown): string {
  const value = valueOf(field, row);
  if (value === null) return '';
  if (Array.isArray(value)) return value.filter((one) => typeof one === 'string').join('; ');
  if (typeof value === 'object') return JSON.stringify(value);
  const text = String(value);
  if (field.kind === 'time')
    return Number.isNaN(Date.parse(text)) ? text : utc(text).replace(/:\d\d UTC$/, '');
  if (field.kind === 'seconds') return formatSeconds(Number(value));
  return field.kind === 'enum'
    ? (field.of?.describe(field.of.find(text) ?? text).label ?? humanize(text))
    : text;
}

/** The file's rows, a page at a time. Whatever goes wrong or is withheld is noted in `finding`, and never thrown. */
export async function* readPart(
  opened: Session | RsctlError,
  part: Part,
  range: RawInputs,
  finding: Finding,
): AsyncGenerator<Value[][]> {
  const warn = (message: string) => void finding.problems.add(message);
  const [fields, shown] = [fieldsOf(part), fieldsOf(part, part.shown)];
  const [countBy] = fieldsOf(part, part.countBy ? [part.countBy] : []);
  const [onlyBy] = fieldsOf(part, part.only ? [part.only.field] : []);
  try {
    if (opened instanceof RsctlError) throw opened;
    const session: Session = {
      ...opened,
      api: opened.api.with({ warn }),
      notify: (notice) => (notice.level === 'warning' ? warn(notice.message) : opened.notify(notice)),
    };
    const filters = { ...part.filters, ...(part.isOverRange && range) };
    for await (const { rows } of readList(session, viewOf(part), { filters, fields: part.fields })) {
      for (const row of rows) {
        const label = countBy && (textOf(countBy, row) || 'Unknown');
        if (label) finding.counts.set(label, (finding.counts.get(label) ?? 0) + 1);
        if (onlyBy && !part.only?.fits(textOf(onlyBy, row))) continue;
        if (++finding.listed <= ROWS_SHOWN) finding.sample.push(shown.map((field) => textOf(field, row)));
      }
      finding.hasAnswered = true;
      finding.rows += rows.length;
      yield rows.map((row) => fields.map((field) => valueOf(field, row)));
    }
  } catch (thrown) {
    if (isKind(thrown, 'interrupted')) throw thrown;
    const error = asRsctlError(thrown);
    warn([withTrace(error), ...(error.details ?? [])].join(' '));
  }
}
