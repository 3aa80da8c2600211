import { withTrace } from '#core/base/errors';
import type { Flag } from '#core/access/flags';
import { defineFields } from '#core/model/field';
import { addExamples } from '../help';
import { printRows } from '../output/print';
import type { OwnCommand } from '../own-command';

const fields = defineFields<Flag>({
  name: { kind: 'id', value: (flag) => flag.name },
  isOn: { kind: 'boolean', label: 'On', value: (flag) => flag.isOn },
  variant: (flag) => flag.variant,
  source: (flag) => flag.source,
});

export default {
  summary: "The console's feature flags",
  define(command, context) {
    const list = command.command('list').description('List the feature flags, with any LOCAL_FF_ overrides');
    addExamples(list, ['flag list']).action(async () => {
      const { OVERRIDABLE, overridesIn, readFlags } = await import('#core/access/flags');
      const session = await context.session();
      const { all, error } = await readFlags(session);
      const warn = (message: string) => context.messages.notify({ level: 'warning', message });
      if (error && ['auth', 'unreachable', 'interrupted'].includes(error.kind)) throw error;
      if (error) warn(`The console did not list its flags, so they are unknown. ${withTrace(error)}`);
      for (const { variable, name } of overridesIn(session.host.env)) {
        if (!name) warn(`${variable} is ignored. Only these can be overridden: ${OVERRIDABLE.join(', ')}.`);
      }
      await printRows(
        context,
        { fields },
        session.display,
        all.toSorted((a, b) => (a.name < b.name ? -1 : 1)),
      );
    });
  },
} satisfies OwnCommand;
