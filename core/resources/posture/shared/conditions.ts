import { findOne } from '#core/base/choose';
import { isRecord, present } from '#core/base/collections';
import { relationship } from '#core/enums/condition';
import { usageError } from '#core/base/errors';
import { foldSpelling, kebabCase } from '#core/base/text';
import { query, str, type Data, type Session, asSent } from '#core/model';
import type { PolicyType } from './enums';

export interface Condition {
  filterType: string;
  relationship: string;
  values: string[];
}
/** As the API takes it. It is read back under other names. */
export interface Group {
  logicalOp: string;
  filterList: ({ filterConfig: Condition } | { filterGroupConfig: Group })[];
}
/** As people write it. */
export interface WrittenGroup {
  match: 'all' | 'any';
  when: (string | WrittenGroup)[];
}

const leaf = { '... on FilterConfig': { type: str, relationship: str, values: [str] } };
const around = <Inner extends Parameters<typeof query>[2]>(inner: Inner) => ({
  filterConfig: { ...leaf, '... on FilterGroupConfig': { logicalOperator: str, filtersList: [inner] } },
});
export const filterShape = around(around(around({ filterConfig: leaf })));

export interface ReadFilter {
  filterConfig?:
    | (Data<(typeof leaf)['... on FilterConfig']> & {
        logicalOperator?: string | null;
        filtersList?: ReadFilter[] | null;
      })
    | null;
}

/** Undefined where a part is missing, or nested deeper than was read. */
function nodeOf(filter: ReadFilter | null | undefined): Group['filterList'][number] | undefined {
  const { type, relationship: relation, values, logicalOperator, filtersList } = filter?.filterConfig ?? {};
  if (type && relation && values)
    return { filterConfig: { filterType: type, relationship: relation, values } };
  if (!logicalOperator || !filtersList) return undefined;
  const filterList = present(filtersList.map(nodeOf));
  return filterList.length === filtersList.length
    ? { filterGroupConfig: { logicalOp: logicalOperator, filterList } }
    : undefined;
}

export function groupOf(filter: ReadFilter | null | undefined): Group | undefined {
  const node = nodeOf(filter);
  return (
    node && ('filterGroupConfig' in node ? node.filterGroupConfig : { logicalOp: 'AND', filterList: [node] })
  );
}

export const conditionWord = (type: string) =>
  kebabCase(type.replace(/^SECURITY_(DOCUMENT_)?/, '').replace(/^SNAPPABLE_/, 'OBJECT_'));

export function describeGroup(
  { logicalOp, filterList }: Group,
  labelOf = (_type: string, value: string) => value,
): string {
  const parts = filterList.map((node) => {
    if ('filterGroupConfig' in node) return `(${describeGroup(node.filterGroupConfig, labelOf)})`;
    const { filterType, relationship: relation, values } = node.filterConfig;
    const labels = values.map((value) => labelOf(filterType, value)).join(', ');
    return `${conditionWord(filterType)} ${kebabCase(relation).replaceAll('-', ' ')} ${labels}`.trim();
  });
  return parts.join(` ${logicalOp} `);
}

const SYNTAX =
  "Write TYPE RELATION VALUE[,VALUE], such as 'sensitivity is high'. Put a value with a comma in double quotes.";
export const VALUELESS = ['EXISTS', 'IS_EMPTY', 'IS_NOT_EMPTY'];

/** The longest relation wins, so that "is not" is never read as "is". */
export function parseCondition(text: string) {
  const [, word = '', rest = ''] = /^(\S+)\s+(.*)$/s.exec(text.trim()) ?? [];
  const [found] = relationship.keys
    .flatMap((key) => {
      const match = new RegExp(`^${key.replaceAll('_', '[\\s_-]+')}(\\s+|$)`, 'i').exec(rest);
      return match ? [{ key, length: match[0].length }] : [];
    })
    .sort((a, b) => b.length - a.length);
  const tail = rest.slice(found?.length);
  const parts = tail === '' ? [] : tail.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/);
  const values = parts.map((value) => value.trim().replace(/^"(.*)"$/s, '$1'));
  if (
    !found ||
    VALUELESS.includes(found.key) !== (values.length === 0) ||
    values.some((value) => value === '' || value.includes('"'))
  )
    throw usageError(`"${text}" is not a condition.`, SYNTAX);
  return { word, relation: found.key, values };
}

export function readGroup(value: unknown, depth = 1): WrittenGroup {
  if (depth > 2) throw usageError('Conditions may be nested two levels deep at most.');
  const { match = 'all', when, ...others } = isRecord(value) ? value : {};
  if (
    (match !== 'all' && match !== 'any') ||
    !Array.isArray(when) ||
    when.length === 0 ||
    Object.keys(others).length > 0
  )
    throw usageError(
      'A group of conditions has the keys "match" (all or any) and "when" (a list of conditions or groups).',
    );
  return {
    match,
    when: when.map((one: unknown) => (typeof one === 'string' ? one : readGroup(one, depth + 1))),
  };
}

const filterTypes = query(
  'allPolicyFilterTypes',
  { resourceType: 'PolicyResourceType!', policyType: 'PolicyType!' },
  [str],
);
const value = { id: str, label: str };
const filterValues = query(
  'allPolicyFilterValues',
  { policyFilterType: 'FilterType!', policyType: 'PolicyType!' },
  {
    possibleRelationships: [str],
    possibleValues: {
      '... on FilterValues': { 'flat: filterValues': [value] },
      '... on FilterTreeValues': { 'tree: filterValues': [{ value, children: [{ value }] }] },
    },
  },
);

export async function conditionTypes({ api }: Session, policyType: PolicyType): Promise<string[]> {
  const resource =
    policyType === 'POLICY_TYPE_DATAGOV' ? 'OBJECT' : policyType === 'POLICY_TYPE_IDP' ? 'IDP' : 'IDENTITY';
  return present(await api.send(filterTypes, { policyType, resourceType: `RESOURCE_TYPE_${resource}` }));
}

export async function choicesOf({ api }: Session, policyType: PolicyType, type: string) {
  const reply = await api.send(filterValues, { policyType, policyFilterType: asSent(type) });
  const { flat, tree } = reply?.possibleValues ?? {};
  const nested = present(tree).flatMap((one) => [one, ...present(one.children)].map((node) => node.value));
  return {
    type,
    relations: present(reply?.possibleRelationships),
    values: present([...present(flat), ...nested]),
  };
}
export type Choices = Awaited<ReturnType<typeof choicesOf>>;

function valueId({ values, type }: Choices, text: string): string {
  if (values.length === 0) return text;
  const named = values.map(({ id, label }) => ({ id, name: label }));
  const id = findOne(text, named, { fold: foldSpelling })?.id;
  if (id) return id;
  throw usageError(
    `"${text}" is not a value of ${conditionWord(type)}.`,
    `Use one of: ${values.map(({ label }) => label).join(', ')}.`,
  );
}

/** Checks each condition against what this console offers. `labels` gains the label of each value used. */
export async function resolveGroup(
  session: Session,
  policyType: PolicyType,
  written: WrittenGroup,
  labels: Map<string, string>,
): Promise<Group> {
  const types = await conditionTypes(session, policyType);
  async function condition(text: string): Promise<Condition> {
    const { word, relation, values } = parseCondition(text);
    const type = types.find((one) => one === word || conditionWord(one) === word.toLowerCase());
    if (!type)
      throw usageError(
        `"${word}" is not a type of condition.`,
        `Use one of: ${types.map(conditionWord).join(', ')}.`,
      );
    const choices = await choicesOf(session, policyType, type);
    if (choices.relations.length > 0 && !choices.relations.includes(relation))
      throw usageError(
        `${word} cannot take "${kebabCase(relation)}".`,
        `Use one of: ${choices.relations.map(kebabCase).join(', ')}.`,
      );
    for (const { id, label } of choices.values) if (label) labels.set(`${type}/${id}`, label);
    return { filterType: type, relationship: relation, values: values.map((one) => valueId(choices, one)) };
  }
  async function group({ match, when }: WrittenGroup): Promise<Group> {
    const filterList: Group['filterList'] = [];
    for (const one of when)
      filterList.push(
        typeof one === 'string'
          ? { filterConfig: await condition(one) }
          : { filterGroupConfig: await group(one) },
      );
    return { logicalOp: match === 'all' ? 'AND' : 'OR', filterList };
  }
  return group(written);
}
