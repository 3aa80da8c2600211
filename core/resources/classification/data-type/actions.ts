import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { asSent, bool, change, defineAction, mutation, named, num, query, str } from '#core/model';
import type { Data, Session } from '#core/model';
import { customAnalyzers, type analyzer } from '../shared/analyzers';
import { riskLevel } from '../shared/findings';

export type DataType = Data<typeof analyzer> & { isCustom: boolean };

/** All that an update takes, under the names by which it is also read. */
const definition = {
  name: str,
  analyzerType: str,
  risk: str,
  ruleTypes: [str],
  regex: str,
  dictionaryCsv: str,
  keyRegex: str,
  excludeValueRegex: str,
  proximityDistance: num,
  proximityKeywordsRegex: str,
  structuredDictionaryCsv: str,
  structuredKeyDictionaryCsv: str,
  structuredValueRegex: str,
};
const oneType = query(
  'customAnalyzer',
  { analyzerId: 'String!' },
  { ...definition, excludePathPattern: str, excludeFieldNamePattern: str },
);
const holders = query(
  'policies',
  { excludeHierarchyObjectList: 'Boolean' },
  { nodes: [{ id: str, analyzers: [{ id: str }] }] },
);
const update = mutation('updateCustomDataType', { input: 'UpdateCustomDataTypeInput!' }, { dataType: named });
const deactivate = mutation('deactivateDataType', { input: 'DeactivateDataTypeInput!' }, { isSuccess: bool });

const access = 'classificationConfigure';
const refuses = ({ isCustom }: DataType) => (isCustom ? undefined : 'it is predefined.');

export const csvOf = (words: string[]) =>
  words.map((word) => (/[",\n]/.test(word) ? `"${word.replaceAll('"', '""')}"` : word)).join(',');

async function policiesWith({ api }: Session, id: string) {
  const policies = present((await api.send(holders, { excludeHierarchyObjectList: true }))?.nodes);
  if (policies.length === 0) throw new RsctlError('failed', 'The console lists no policy to keep it in.');
  return present(policies.filter((one) => one.analyzers?.some((own) => own.id === id)).map((one) => one.id));
}

export const edit = defineAction<DataType>()({
  summary: 'Change a custom data type; what is not given stays',
  examples: ["data-type edit 'Employee number' --regex 'E-[0-9]{6}' --yes"],
  risk: 'disruptive',
  access,
  targets: 'one',
  inputs: {
    name: { type: 'text', help: 'A new name' },
    regex: { type: 'text', help: 'A regular expression that finds it' },
    keyword: {
      type: 'text',
      many: true,
      replaces: true,
      help: 'A word that marks it; together they replace all others',
    },
    risk: { type: 'choice', of: riskLevel, help: 'How sensitive a hit is' },
  },
  refuses,
  unused: ({ analyzerType }) => Promise.resolve([analyzerType === 'KEYWORD' ? 'regex' : 'keyword']),
  async plan(session, row, { name, regex, keyword, risk }) {
    const id = row.id ?? '';
    const read = async ({ api }: Session) => (await api.send(oneType, { analyzerId: id })) ?? {};
    const { excludePathPattern, excludeFieldNamePattern, ...old } = await read(session);
    if (excludePathPattern || excludeFieldNamePattern)
      throw usageError(`${row.name} excludes paths or fields, which an edit could lose.`, 'Use the browser.');
    const byKeyword = old.analyzerType === 'KEYWORD';
    if (byKeyword ? regex : keyword)
      throw usageError(
        `${row.name} takes ${byKeyword ? '--keyword' : '--regex'}, and cannot change its kind.`,
      );
    const given = Object.entries({ name, regex, risk, dictionaryCsv: keyword && csvOf(keyword) }).filter(
      ([, value]) => value !== undefined,
    );
    const has = (saved: Record<string, unknown>) => given.every(([key, value]) => saved[key] === value);
    if (has(old)) return { unchanged: `${row.name} is already as asked.` };
    const dataType = { ...old, ...Object.fromEntries(given) };
    return change(
      update,
      { input: { id, dataCategoryIds: await policiesWith(session, id), dataType: asSent(dataType) } },
      {
        summary: `Change the data type ${row.name}`,
        facts: {
          Name: name,
          Finds: keyword?.join(', ') ?? regex,
          Risk: risk && riskLevel.describe(risk).label,
        },
        verify: { shows: async (after) => has(await read(after)), lookWith: `data-type get ${id}` },
      },
    );
  },
});

export const remove = defineAction<DataType>()({
  summary: 'Delete custom data types',
  examples: ["data-type delete 'Employee number' --yes"],
  risk: 'destructive',
  access,
  refuses,
  plan: (_, { id, name }) =>
    change(
      deactivate,
      { input: { dataTypeIds: [id ?? ''] } },
      {
        summary: `Delete the data type ${name}`,
        warnings: ['No policy will look for it any more.'],
        outcome(reply) {
          if (!reply.isSuccess) throw new RsctlError('failed', 'The console did not delete the data type.');
          return {};
        },
        verify: {
          shows: async ({ api }) => !(await api.all(customAnalyzers, {})).some((one) => one.id === id),
          lookWith: 'data-type list --custom',
        },
      },
    ),
});
