import { acrossView, ListAcross } from '#core/engine/read/across';
import type { ListOptions } from '#core/engine/read/listing';
import { usageError } from '#core/base/errors';
import { createDisplay } from '#core/settings/display';
import type { ListView } from '#core/model/view';
import { openAccount, profileNames } from '../accounts';
import type { Context } from '../context';
import { printPages, shownFields } from '../output/print';

/** One list of several profiles, with a column that says whose each row is. */
export async function printListAcross(context: Context, view: ListView, options: ListOptions): Promise<void> {
  if (view.resolve || context.options.web) throw usageError('This works on one profile at a time.');
  const accounts = (await profileNames(context)).map((profile) => ({
    profile,
    open: () => openAccount(context, profile),
  }));
  const printable = acrossView(view);
  const fields = shownFields(context, printable).map((field) => field.key);
  const list = new ListAcross(accounts, view, {
    ...options,
    fields: context.format === 'table' || options.sort ? undefined : fields,
  });
  const { count } = await printPages(context, printable, createDisplay(context.host), list.pages());
  if (list.cut.size > 0 && !context.out.isClosed) {
    const message = `More rows in ${[...list.cut].join(', ')}; --all shows every row.`;
    context.messages.notify({ level: 'info', message });
  }
  const failure = list.failure();
  if (failure) throw failure;
  if (count === 0 && context.format === 'table' && !context.out.isClosed)
    context.messages.notify({ level: 'info', message: 'Nothing found.' });
}
