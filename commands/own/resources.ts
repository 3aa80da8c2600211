import { createDisplay } from '#core/format/display';
import { loadAllResources } from '#core/model/catalog';
import { defineFields } from '#core/model/field';
import { verbsOf, type Resource } from '#core/model/resource';
import { addExamples } from '../help';
import { printRows } from '../output/print';
import type { OwnCommand } from '../own-command';

const fields = defineFields<Resource>({
  name: { kind: 'id', value: (resource) => resource.name },
  room: { kind: 'id', value: (resource) => resource.room },
  verbs: { kind: 'list', value: verbsOf },
  summary: (resource) => resource.summary,
  aliases: { kind: 'list', value: (resource) => [...resource.aliases] },
});

export default {
  summary: 'List every noun, with its room and verbs',
  define(command, context) {
    addExamples(command, ['resources']).action(async () => {
      const view = { fields, columns: ['name', 'room', 'verbs'] };
      await printRows(context, view, createDisplay(context.host), await loadAllResources());
    });
  },
} satisfies OwnCommand;
