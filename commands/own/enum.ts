import { findEnum, loadEnumCatalog, matchingEnums, type CatalogEnum } from '#core/overview/enums';
import type { Enum } from '#core/enums/enum';
import { createDisplay } from '#core/settings/display';
import { defineFields } from '#core/model/field';
import { addExamples } from '../help';
import { printRows } from '../output/print';
import type { OwnCommand } from '../own-command';

const enumFields = defineFields<CatalogEnum>({
  name: { kind: 'id', value: ({ name }) => name },
  count: { kind: 'number', value: ({ of }) => of.keys.length },
  words: { kind: 'list', value: ({ of }) => of.keys.map((key) => of.describe(key).word) },
  flags: { kind: 'list', value: ({ flags }) => flags },
  schemaType: ({ of }) => of.schemaType,
});

const memberFields = defineFields<ReturnType<Enum['describe']> & { value: string }>({
  word: { kind: 'id', value: ({ word }) => word },
  label: { value: ({ label }) => label, tone: ({ tone }) => tone },
  value: ({ value }) => value,
  tone: ({ tone }) => tone,
});

export default {
  summary: 'The words that flags take, and what they stand for',
  define(command, context) {
    const list = command
      .command('list')
      .alias('ls')
      .description('List the enums')
      .argument('[text]', 'Only those with this in their name, or in a command that takes them');
    addExamples(list, ['enum list', 'enum list cluster']).action(async (text?: string) => {
      const view = { fields: enumFields, columns: ['name', 'count', 'words'] };
      const rows = matchingEnums(await loadEnumCatalog(), text ?? '');
      await printRows(context, view, createDisplay(context.host), rows);
    });

    const get = command
      .command('get')
      .description('List the members of one enum')
      .argument('<name>', 'Its name, or the name of its type in the API');
    addExamples(get, ['enum get event-status', 'enum get workload-type']).action(async (name: string) => {
      const { of } = findEnum(await loadEnumCatalog(), name);
      const rows = of.keys.map((value) => ({ ...of.describe(value), value }));
      await printRows(context, { fields: memberFields }, createDisplay(context.host), rows);
    });
  },
} satisfies OwnCommand;
