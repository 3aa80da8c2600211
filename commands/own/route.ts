import { usageError } from '#core/base/errors';
import { createDisplay } from '#core/settings/display';
import { defineFields, table } from '#core/model/field';
import { commandLineOf, equivalentOf, invocationOf, type Invocation } from '#core/navigation/equivalent';
import { parametersOf, requireRoute, type ResolvedRoute } from '#core/navigation/resolve';
import { ROOMS } from '#core/access/rooms';
import type { Route } from '#core/navigation/route';
import { ROUTES } from '#core/navigation/routes';
import { addExamples } from '../help';
import { printRow, printRows } from '../output/print';
import type { OwnCommand } from '../own-command';

const listFields = (commands: string[]) =>
  defineFields<Route>({
    name: { kind: 'id', value: (route) => route.name },
    room: { kind: 'id', value: (route) => route.room },
    path: (route) => `/${route.path}`,
    title: (route) => route.title,
    isInferred: { kind: 'boolean', value: (route) => route.isInferred ?? false },
    parameters: table(
      (route: Route) => parametersOf(route).map((one) => ({ ...one, values: route.values?.[one.name] })),
      {
        name: (one) => one.name,
        isOptional: { kind: 'boolean', value: (one) => one.isOptional },
        values: { kind: 'list', value: (one) => one.values && [...one.values] },
      },
    ),
    redirect: (route) => route.redirect?.summary,
    access: (route) => route.access,
    command(route) {
      const line = equivalentOf(route, commands)?.line;
      return line && `rsctl ${line}`;
    },
    coverage: (route) => equivalentOf(route, commands)?.coverage ?? 'none',
    coverageNote: (route) => equivalentOf(route, commands)?.note,
  });

const resolvedFields = defineFields<ResolvedRoute & { invocation?: Invocation }>({
  name: { kind: 'id', value: (found) => found.name },
  room: { kind: 'id', value: (found) => found.room },
  title: (found) => found.title,
  path: (found) => found.pathname,
  params: {
    // Scripts get an object, for which fields have no kind of their own.
    value: (found) => found.params as unknown as string,
    show: ({ params }) =>
      Object.entries(params)
        .map((pair) => pair.join('='))
        .join(', ') || '-',
  },
  isInferred: { kind: 'boolean', value: (found) => found.route.isInferred ?? false },
  redirect: (found) => found.route.redirect?.summary,
  redirectsTo: (found) => found.destination?.pathname,
  command: ({ invocation }) => invocation && commandLineOf(invocation),
  coverage: ({ invocation }) => invocation?.coverage ?? 'none',
  coverageNote: ({ invocation }) => invocation?.note,
});

export default {
  summary: "The console's pages, and the commands that match them",
  define(command, context) {
    const commandNames = async () => (await import('../own.generated')).OWN_COMMANDS.map(({ name }) => name);

    const list = command
      .command('list')
      .description('List every route')
      .option('--room <room>', 'Only in this room');
    addExamples(list, ['route list --room radar']).action(async () => {
      const room = list.opts<{ room?: string }>().room?.toLowerCase();
      if (room !== undefined && !Object.hasOwn(ROOMS, room))
        throw usageError(`--room: "${room}" is not a room.`, `Use one of: ${Object.keys(ROOMS).join(', ')}`);
      const view = {
        fields: listFields(await commandNames()),
        columns: ['name', 'path', 'room', 'coverage'],
      };
      const routes = ROUTES.filter((route) => room === undefined || route.room === room);
      await printRows(context, view, createDisplay(context.host), routes);
    });

    const resolve = command
      .command('resolve')
      .description('Say which page an address is, and which command matches it; works offline')
      .argument('<address>', 'A console URL or a path');
    addExamples(resolve, ['route resolve /inventory_hierarchy/cloud']).action(async (address: string) => {
      const found = requireRoute(address);
      const row = { ...found, invocation: invocationOf(found, await commandNames()) };
      await printRow(context, { fields: resolvedFields }, createDisplay(context.host), row);
    });
  },
} satisfies OwnCommand;
