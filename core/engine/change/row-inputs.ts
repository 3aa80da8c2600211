import { isKind, usageError } from '#core/base/errors';
import { sameName } from '#core/base/choose';
import { present } from '#core/base/collections';
import { countOf, kebabCase } from '#core/base/text';
import { loadResource } from '#core/catalog/resources';
import type { Session } from '#core/console/session';
import type { Action } from '#core/model/action';
import { labelOf } from '#core/model/field';
import { flagOf, type Input, type Item, type RawInputs } from '#core/model/input';
import type { Resource } from '#core/model/resource';
import { refuseUnknown, resolveInputs } from '../read/inputs';
import { fitsField, inAnyReading, sharing } from '../read/sheets/resolve';
import { spellingsOf, type TargetRow } from '../read/sheets/targets';
import { givenInputs, inputsOf, repeated, settledInputs, type Origin } from './origin';
import type { Resolved } from './plan';

const isFile = (input?: Input) => input?.type === 'file' || input?.type === 'secret';

/** The other inputs on which this one's value depends. */
const siblingsOf = (input?: Input) =>
  present([input?.goesWith, ...(input?.type === 'reference' ? Object.values(input.narrowBy ?? {}) : [])]);

/** A cell as it would be typed after the flag. */
function typedOf(key: string, input: Input, cell: string): RawInputs[string] {
  if (isFile(input) && cell === '-') throw usageError(`its ${kebabCase(key)} cannot be standard input.`);
  if (input.type === 'boolean') {
    if (/^(true|yes|y|1|x)$/i.test(cell)) return true;
    return /^(false|no|n|0)$/i.test(cell) ? false : cell;
  }
  if (!input.many) return cell;
  return present(
    cell.split(input.type === 'text' || isFile(input) ? '\n' : /[;\n]/).map((one) => one.trim()),
  );
}

/** Works out each row's inputs: its own cells, then the command line, then those of the run that it repeats. */
export class RowInputs {
  private readonly once = sharing();
  private readonly given: RawInputs;
  private readonly overruled = new Map<string, number>();
  private readonly fromList = new Map<string, number>();
  private readonly changed = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly action: Action,
    private readonly command: string,
    raw: RawInputs,
  ) {
    this.given = givenInputs(action.inputs, raw);
  }

  firstRunOf = ({ earlier }: TargetRow): Origin | undefined =>
    earlier?.retry?.command === this.command ? earlier.retry : undefined;

  /** A mistake on the command line is reported once, not as the fault of every row. */
  async checkFlags(rows: readonly TargetRow[]): Promise<void> {
    const filled = new Set(rows.flatMap((row) => Object.keys({ ...row.inputs, ...row.listed })));
    if (rows.length === 0 || rows.some(this.firstRunOf)) {
      for (const key of Object.keys(this.given)) await this.valueOf(key, this.given);
      return;
    }
    for (const [key, input] of Object.entries(this.action.inputs)) {
      const isPerRow =
        (filled.has(key) && !(key in this.given)) || siblingsOf(input).some((one) => filled.has(one));
      if (!isPerRow) await this.valueOf(key, this.given);
    }
  }

  /** The inputs that a row's cells give. */
  cellsOf(row: TargetRow, target?: { subject: Resource; item: Item }): RawInputs {
    const cells = { ...row.inputs };
    for (const [key, { text }] of Object.entries(row.listed)) {
      const isAsItIs = target && fitsField(target.subject, target.item, key, text);
      if (isAsItIs && !this.action.inputs[key]?.required) continue;
      cells[key] = text;
      this.fromList.set(key, (this.fromList.get(key) ?? 0) + 1);
    }
    const typed = Object.entries(this.action.inputs).map(([key, input]) => {
      const [cell, flag] = [cells[key], this.given[key]];
      const value = cell === undefined ? undefined : typedOf(key, input, cell);
      if (value !== undefined && flag !== undefined && !sameName(String(value), String(flag)))
        this.overruled.set(key, (this.overruled.get(key) ?? 0) + 1);
      return [key, value] as const;
    });
    return givenInputs(this.action.inputs, Object.fromEntries(typed));
  }

  async resolve(row: TargetRow, cells: RawInputs): Promise<Resolved> {
    const { inputs } = this.action;
    const first = this.firstRunOf(row) ?? { typed: {}, settled: {} };
    refuseUnknown('input', { ...first.typed, ...first.settled }, inputs);
    const flags = Object.entries(this.given).filter(([key]) => !first.own?.includes(key));
    const { typed, settled, changed } = repeated(first, { ...Object.fromEntries(flags), ...cells });
    if (this.firstRunOf(row)) for (const key of changed) this.changed.add(key);
    const raw = inputsOf({ typed, settled });
    const known: Record<string, unknown> = {};
    for (const [key, input] of Object.entries(inputs)) {
      if (input.required && raw[key] === undefined && input.default === undefined)
        throw usageError(`it has no ${kebabCase(key)}, and ${flagOf(key, input)} is not given.`);
      const isCell = key in cells && !(key in settled);
      known[key] = await (isCell ? this.cellValue(key, input, raw, row) : this.valueOf(key, raw));
    }
    const values = await resolveInputs(this.session, inputs, raw, known);
    const own = [...new Set([...(first.own ?? []), ...Object.keys(cells)])];
    return {
      values,
      typed,
      settled: { ...settled, ...settledInputs(inputs, values, changed) },
      ...(own.length > 0 && { own }),
    };
  }

  /** Says where the file and the command line were at odds. */
  warn(): void {
    const warn = (message: string) => this.session.notify({ level: 'warning', message });
    const flags: string[] = [];
    for (const [key, input] of Object.entries(this.action.inputs)) {
      const [column, flag] = [kebabCase(key), flagOf(key, input)];
      const [overruled, listed] = [this.overruled.get(key), this.fromList.get(key)];
      if (overruled) warn(`The ${column} column wins over ${flag} in ${countOf(overruled, 'row')}.`);
      if (listed)
        warn(`${flag} is not given, so the list's ${column} column is used in ${countOf(listed, 'row')}.`);
      if (this.changed.has(key)) flags.push(flag);
    }
    if (flags.length > 0) warn(`The retry differs from the first run in ${flags.join(', ')}.`);
  }

  /** Each value is worked out once for all the rows, not least because a file may be standard input. */
  private valueOf(key: string, raw: RawInputs): Promise<unknown> {
    const input = this.action.inputs[key];
    const keys = [key, ...siblingsOf(input)];
    return this.once([key, ...keys.map((one) => raw[one])], async () =>
      input ? (await resolveInputs(this.session, { [key]: input }, raw))[key] : undefined,
    );
  }

  /** A name in a cell may be spelt as an export or rsctl's own TSV spells it. */
  private async cellValue(key: string, input: Input, raw: RawInputs, row: TargetRow): Promise<unknown> {
    const cell = raw[key];
    if (input.type !== 'reference' || input.perTarget || input.many || typeof cell !== 'string')
      return this.valueOf(key, raw);
    const find = (text: string) => this.valueOf(key, { ...raw, [key]: text }) as Promise<Item>;
    const { headers } = await loadResource(input.to);
    try {
      return await inAnyReading(spellingsOf(cell), find).catch((error: unknown) => {
        const id = row.listed[key]?.id;
        if (id && isKind(error, 'ambiguous') && error.candidates?.some((one) => one.id === id))
          return find(id);
        if (isKind(error, 'not-found') && headers?.nameIn) return find(headers.nameIn(cell));
        throw error;
      });
    } catch (error) {
      throw isKind(error, 'not-found', 'ambiguous')
        ? error.reword(`${labelOf(key)}: ${error.message}`)
        : error;
    }
  }
}
