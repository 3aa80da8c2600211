import type { Page } from '#core/console/api/paging';
import { present } from '#core/base/collections';
import { findField } from '#core/engine/read/listing';
import { usageError } from '#core/base/errors';
import type { Display } from '#core/base/display';
import { countOf } from '#core/base/text';
import { recordOf, type Field } from '#core/model/field';
import type { Section } from '#core/model/view';
import type { Context } from '../context';
import { brokenList } from './broken-list';
import { encoderFor } from './encoders';

export interface Printable {
  fields: Field[];
  /** The table's columns. Defaults to all fields. */
  columns?: readonly string[];
  sections?: readonly Section[];
  notLiveAs?: (row: unknown) => string | undefined;
}

/** The fields named by `--fields`, if it was given. */
export function chosenFields({ options }: Context, fields: Field[]): Field[] | undefined {
  if (options.fields === undefined) return undefined;
  const keys = options.fields.split(',').map((key) => key.trim());
  if (keys.includes('')) throw usageError('--fields takes field names separated by commas.');
  return keys.map((key) => findField(fields, key));
}

/** The fields that a list will print in the chosen format. */
export function shownFields(context: Context, { fields, columns }: Printable): Field[] {
  const ofTable =
    context.format === 'table' && columns?.map((key) => fields.find((field) => field.key === key));
  return chosenFields(context, fields) ?? (ofTable ? present(ofTable) : fields);
}

export interface Printed {
  count: number;
  total?: number;
  /** False where more rows exist than were printed. */
  isWhole: boolean;
}

async function printerFor(context: Context, view: Printable, display: Display) {
  const { format, out, options } = context;
  const fields = shownFields(context, view);
  if (format !== 'table') {
    const keys = fields.map((field) => field.key);
    const encoder = await encoderFor(format, keys, options.header);
    return {
      page: (rows: unknown[]) => out.write(encoder.page(rows.map((row) => recordOf(fields, row)))),
      end: () => out.write(encoder.end()),
    };
  }
  const { TablePrinter } = await import('./table');
  const source = { fields, display, notLiveAs: view.notLiveAs };
  const table = new TablePrinter(out, source, {
    header: options.header,
    mayDrop: options.fields === undefined,
  });
  return {
    page: (rows: unknown[]) => table.page(rows),
    end() {
      const message = `${countOf(table.dropped.length, 'more column')} in a wider terminal, or with --fields.`;
      if (table.dropped.length > 0) context.messages.notify({ level: 'info', message });
      return Promise.resolve();
    },
  };
}

/** Streams a list to stdout. A failure after the first row is "partly done", whatever caused it. */
export async function printPages(
  context: Context,
  view: Printable,
  display: Display,
  pages: AsyncIterable<Page<unknown>> | Iterable<Page<unknown>>,
): Promise<Printed> {
  const printer = await printerFor(context, view, display);
  const printed: Printed = { count: 0, isWhole: true };
  try {
    for await (const { rows, total, last } of pages) {
      await printer.page(rows);
      printed.count += rows.length;
      if (context.out.isClosed) return { ...printed, isWhole: true };
      printed.total = total ?? printed.total;
      printed.isWhole = last !== false;
    }
  } catch (thrown) {
    throw brokenList(thrown, printed.count, printed.total);
  }
  await printer.end();
  return printed;
}

export const printRows = (context: Context, view: Printable, display: Display, rows: unknown[]) =>
  printPages(context, view, display, [{ rows }]);

/** One row in full: labelled lines for people, one record for scripts. */
export async function printRow(
  context: Context,
  view: Printable,
  display: Display,
  row: unknown,
): Promise<void> {
  const { format, out, options } = context;
  const chosen = chosenFields(context, view.fields);
  const fields = chosen ?? view.fields;
  if (format === 'table') {
    const { detailLines } = await import('#core/engine/show/detail');
    return out.lines(
      detailLines({ fields, sections: chosen ? [] : (view.sections ?? []) }, row, display, out.width),
    );
  }
  const keys = fields.map((field) => field.key);
  await out.write((await encoderFor(format, keys, options.header)).single(recordOf(fields, row)));
}
