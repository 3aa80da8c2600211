import { inWords } from '#core/model/field';
import { unnamedResult } from '#core/engine/jobs/job';
import { present, uniqueBy } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { change, defineResource, defineUntargetedAction, idsOf, mutation, named } from '#core/model';
import { csvOf, edit, remove, type DataType } from './data-type/actions';
import { analyzerGroups, customAnalyzers } from './shared/analyzers';
import { riskLevel } from './shared/findings';

const createDataType = mutation(
  'createCustomDataType',
  { input: 'CreateCustomDataTypeInput!' },
  { dataType: named },
);

const create = defineUntargetedAction({
  summary: 'Create a data type from a pattern or keywords',
  examples: ["data-type create 'Badge number' --regex 'B-[0-9]{6}' --risk low --policy 'Personal data'"],
  risk: 'reversible',
  access: 'classificationConfigure',
  inputs: {
    name: { type: 'text', required: true, positional: true, help: "The data type's name" },
    regex: { type: 'text', help: 'A regular expression that finds it' },
    keyword: { type: 'text', many: true, help: 'A word that marks it, in place of --regex' },
    risk: { type: 'choice', of: riskLevel, default: 'medium', help: 'How sensitive a hit is' },
    policy: { type: 'reference', to: 'classification-policy', many: true, help: 'Add it to this policy' },
  },
  plan(_, { name, regex, keyword, risk, policy }) {
    if (!regex === !keyword) throw usageError('Give either --regex or --keyword.');
    const finder = keyword
      ? ({ analyzerType: 'KEYWORD', dictionaryCsv: csvOf(keyword) } as const)
      : ({ analyzerType: 'REGEX', regex } as const);
    const input = {
      dataCategoryIds: idsOf(policy) ?? [],
      dataType: { name, risk, ruleTypes: ['UNSTRUCTURED'], ...finder },
    } as const;
    return change(
      createDataType,
      { input },
      {
        summary: `Create the data type ${name}`,
        target: { id: null, name },
        facts: {
          Finds: keyword?.join(', ') ?? regex,
          Risk: riskLevel.describe(risk).label,
          Policies: policy?.map((one) => one.name).join(', '),
        },
        outcome(reply) {
          const id = reply?.dataType?.id;
          if (!id) throw unnamedResult('data type');
          return { data: { id } };
        },
      },
    );
  },
});

export default defineResource<DataType>()({
  name: 'data-type',
  aliases: ['analyzer', 'analyzers'],
  room: 'classification',
  summary: 'The analyzers that find one kind of sensitive data each',
  examples: ['data-type list', 'data-type list --custom', 'data-type get "Employee number"'],
  access: 'classification',
  route: 'classification/management/data_types',
  filters: { custom: { type: 'boolean', help: 'Only those that are not predefined' } },
  async list({ api }, { filters }) {
    const [custom, groups] = await Promise.all([
      api.all(customAnalyzers, {}),
      filters.custom ? [] : api.all(analyzerGroups, {}),
    ]);
    const grouped = groups.flatMap((group) => present(group.analyzers));
    const rows = [
      ...custom.map((one) => ({ ...one, isCustom: true })),
      ...grouped.map((one) => ({ ...one, isCustom: false })),
    ];
    return uniqueBy(rows, ({ id }) => id);
  },
  fields: {
    id: (type) => type.id,
    name: (type) => type.name,
    risk: { kind: 'enum', of: riskLevel, value: (type) => type.risk },
    isCustom: { kind: 'boolean', value: (type) => type.isCustom },
    isInactive: { kind: 'boolean', value: (type) => type.isInactive },
    analyzer: { value: (type) => type.analyzerType, show: (type) => inWords(type.analyzerType) },
    regex: (type) => type.regex,
    keywords: { kind: 'list', value: (type) => type.dictionary },
  },
  columns: ['name', 'risk', 'isCustom', 'analyzer', 'regex'],
  actions: { create, edit, delete: remove },
});
