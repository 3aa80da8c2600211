import { defineFields } from '#core/model/field';
import { changeHistory, readHistory, type HistoryItem } from '#core/navigation/history';
import { addExamples } from '../help';
import { printRows } from '../output/print';
import type { OwnCommand } from '../own-command';

const fields = defineFields<HistoryItem>({
  title: (item) => item.title,
  room: { kind: 'id', value: (item) => item.room },
  path: ({ to }) => to.pathname + to.search,
});

export default {
  summary: 'The pages that this profile visited last',
  define(command, context) {
    const list = command.command('list').description('List the last pages, newest first');
    addExamples(list, ['history list']).action(async () => {
      const session = await context.session();
      const { count } = await printRows(context, { fields }, session.display, [
        ...(await readHistory(session)),
      ]);
      if (count === 0 && context.format === 'table')
        session.notify({ level: 'info', message: 'No pages visited yet.' });
    });

    const clear = command.command('clear').description("Forget this profile's history");
    addExamples(clear, ['history clear']).action(async () => {
      const session = await context.session();
      await changeHistory(session, (history) => (history.length > 0 ? [] : history));
      session.notify({ level: 'info', message: 'History cleared.' });
    });
  },
} satisfies OwnCommand;
