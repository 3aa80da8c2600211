import type { Command } from 'commander';
import { allRows, mapPages } from '#core/console/api/paging';
import { lookup, targetsOf } from '#core/engine/read/lookup';
import { listFields, readList, readSummary, resolveView } from '#core/engine/read/listing';
import { usageError } from '#core/base/errors';
import { formatCount } from '#core/format/units';
import { scopeInputsOf, type Resource } from '#core/model/resource';
import type { ListView, SummaryView } from '#core/model/view';
import type { Context } from '../context';
import { allowManyProfiles } from '../many-profiles';
import { chosenFields, printPages, printRow, shownFields } from '../output/print';
import { openInConsole } from '../web';
import { BareNames } from './bare-names';
import { addInputs, addTarget } from './flags';
import { addListFrom } from './from';
import { listRoute } from './list-route';

const TERMINAL_ROWS = 50;

interface ListFlags {
  limit?: string;
  all?: boolean;
  sort?: string;
}

function limitOf({ limit, all }: ListFlags, context: Context): number | undefined {
  if (limit === undefined)
    return context.format === 'table' && context.out.isTerminal && !all ? TERMINAL_ROWS : undefined;
  if (all) throw usageError('--limit and --all contradict each other.');
  if (!/^[1-9]\d{0,14}$/.test(limit))
    throw usageError(`--limit: "${limit}" is not a whole number above zero.`);
  return Number(limit);
}

export function addListVerb(
  command: Command,
  context: Context,
  resource: Resource,
  declared: ListView,
): void {
  const readFilters = addInputs(command, declared.filters);
  allowManyProfiles(command);
  const readFrom = addListFrom(command, context, resource, declared);
  command
    .option('--sort <field>', 'Sort by a field; add :desc to reverse')
    .option('--limit <n>', 'Stop after this many rows')
    .option('--all', `Show every row, where a terminal table would stop at ${TERMINAL_ROWS}`)
    .action(async () => {
      const flags = command.opts<ListFlags>();
      const limit = limitOf(flags, context);
      const known = await readFrom(readFilters());
      await context.page();
      if (context.hasManyProfiles) {
        const { printListAcross } = await import('./list-across');
        return printListAcross(context, declared, { filters: readFilters(), sort: flags.sort, limit });
      }
      if (!declared.resolve) chosenFields(context, listFields(declared));
      const session = await context.session();
      if (context.options.web)
        return openInConsole(context, session, await listRoute(session, resource, declared, readFilters()));
      const view = await resolveView(session, declared, readFilters());
      const columns = view.columnsFor?.(readFilters()) ?? view.columns;
      const printable = { ...view, columns, fields: listFields(view) };
      const fields = shownFields(context, printable).map((field) => field.key);

      // A table marks relics and replicas, which takes their state.
      const wanted =
        context.format !== 'table' ? fields : context.options.fields ? [...fields, 'state'] : undefined;
      // A bare name is read back as the live object.
      const hidesState =
        view.notLiveAs !== undefined &&
        context.format !== 'table' &&
        fields.includes('name') &&
        !fields.some((key) => key === 'id' || key === 'state');
      // A whole list has the live object too, so a repeated name gives its replica away, and spares the reads.
      const isPart =
        flags.limit !== undefined || Object.values(readFilters()).some((value) => value !== undefined);
      const read = readList(session, view, {
        filters: readFilters(),
        sort: flags.sort,
        limit,
        fields: hidesState && isPart ? [...fields, 'state'] : wanted,
        known,
      });
      const bareNames = new BareNames(view, isPart);
      const pages = hidesState ? mapPages(read, (rows) => bareNames.note(rows)) : read;
      const isWholeView = [context.options.fields, flags.sort, flags.limit].every(
        (flag) => flag === undefined,
      );
      if (view.draw && context.format === 'table' && isWholeView)
        return context.out.lines(view.draw(await allRows(pages), session.display, context.out.width));
      const { count, total, isWhole } = await printPages(context, printable, session.display, pages);
      // Whoever left the pager or closed the pipe has seen enough, and the count says nothing of the list.
      if (context.out.isClosed) return;
      const { warning } = bareNames;
      if (warning) context.messages.notify({ level: 'warning', message: warning });
      const tell = (message: string) => context.messages.notify({ level: 'info', message });
      if (!isWhole)
        tell(
          `${formatCount(count)} ${total === undefined ? 'shown, and there are more' : `of ${formatCount(total)}`}; --all shows every row.`,
        );
      else if (count === 0 && context.format === 'table') tell('Nothing found.');
    });
}

export function addSummaryVerb(
  command: Command,
  context: Context,
  resource: Resource,
  view: SummaryView,
): void {
  const readFilters = addInputs(command, view.filters);
  command.action(async () => {
    chosenFields(context, view.fields);
    const session = await context.session();
    if (context.options.web) return openInConsole(context, session, resource.route);
    const row = await readSummary(session, view, readFilters());
    await context.page();
    await printRow(context, view, session.display, row);
    const failure = view.failure?.(row);
    if (failure)
      throw failure.reword(`Part of this could not be read. ${failure.message}`, { kind: 'partial' });
  });
}

export function addGetVerb(command: Command, context: Context, resource: Resource): void {
  const view = resource.rows ?? { fields: [] };
  addTarget(command, resource);
  const readScope = addInputs(command, scopeInputsOf(resource));
  command.action(async (given: string | undefined) => {
    const [target = ''] = targetsOf(resource, given === undefined ? [] : [given], readScope());
    chosenFields(context, view.fields);
    const session = await context.session();
    const { row } = await lookup(session, resource, target, { scope: readScope(), detailed: true });
    if (context.options.web)
      return openInConsole(context, session, resource.rowRoute?.(row) ?? resource.route);
    await context.page();
    await printRow(context, view, session.display, row);
  });
}
