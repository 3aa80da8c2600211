import { messageOf, usageError } from '#core/base/errors';
import { changeHistory, historyItemOf, visited } from '#core/navigation/history';
import { assertOnConsole, requireRoute } from '#core/navigation/resolve';
import type { Params } from '#core/navigation/route';
import { addExamples } from '../help';
import type { OwnCommand } from '../own-command';
import { openInConsole } from '../web';

function paramsOf(pairs: string[]): Params {
  const params = new Map<string, string>();
  for (const pair of pairs) {
    const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!key) throw usageError(`--param: "${pair}" is not name=value.`);
    if (params.has(key)) throw usageError(`--param: ${key} is given twice.`);
    params.set(key, value);
  }
  return Object.fromEntries(params);
}

export default {
  summary: 'Open a page of the console in the browser',
  define(command, context) {
    command
      .argument('<route>', 'A route name, a path or a URL of this console')
      .option(
        '--param <name=value>',
        "One of the route's parameters; repeat it for more",
        (pair, earlier: string[] = []) => [...earlier, pair],
      );
    const examples = ['open sla-list', 'open inventory-category --param category=cloud', 'open /events/logs'];
    addExamples(command, examples).action(async (text: string) => {
      const found = requireRoute(text, paramsOf(command.opts<{ param?: string[] }>().param ?? []));
      const session = await context.session();
      assertOnConsole(found.origin, session.origin);
      await openInConsole(context, session, found.pathname + found.search + found.hash);
      await changeHistory(session, (history) => visited(history, historyItemOf(found))).catch((error) =>
        session.notify({ level: 'warning', message: `The history was not saved. ${messageOf(error)}` }),
      );
    });
  },
} satisfies OwnCommand;
