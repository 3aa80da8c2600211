import { createDisplay } from '#core/settings/display';
import { loadAllResources } from '#core/catalog/resources';
import { defineFields } from '#core/model/field';
import type { Resource } from '#core/model/resource';
import { addExamples } from '../help';
import { printRows } from '../output/print';
import type { OwnCommand } from '../own-command';
import { wholeTree } from '../tree';

const fields = defineFields<Resource & { verbs: string[] }>({
  name: { kind: 'id', value: (resource) => resource.name },
  room: { kind: 'id', value: (resource) => resource.room },
  verbs: { kind: 'list', value: (resource) => resource.verbs },
  summary: (resource) => resource.summary,
  aliases: { kind: 'list', value: (resource) => [...resource.aliases] },
});

export default {
  summary: 'List every noun, with its room and verbs',
  define(command, context) {
    addExamples(command, ['resources']).action(async () => {
      const view = { fields, columns: ['name', 'room', 'verbs'] };
      const { commands } = await wholeTree(context);
      const verbsOf = (noun: string) =>
        commands.find((one) => one.name() === noun)?.commands.map((verb) => verb.name());
      const rows = (await loadAllResources()).map((resource) => ({
        ...resource,
        verbs: verbsOf(resource.name),
      }));
      await context.page();
      await printRows(context, view, createDisplay(context.host), rows);
    });
  },
} satisfies OwnCommand;
