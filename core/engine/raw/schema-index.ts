import {
  Kind,
  parse,
  print,
  type DefinitionNode,
  type FieldDefinitionNode,
  type InputValueDefinitionNode,
  type EnumValueDefinitionNode,
} from 'graphql';
import { declaredOperations } from '#core/console/api/operation';
import { uniqueBy } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { didYouMean } from '#core/base/suggest';
import { loadAllResources } from '#core/catalog/resources';
import { describeSyntaxError } from './request';

/** An operation, a type, or a member of either. */
export interface SchemaEntry {
  name: string;
  /** `query`, `mutation`, or the kind of type; for a member, `argument`, `field` or `value`. */
  kind: string;
  type?: string;
  description?: string;
  deprecated?: string;
  members?: SchemaEntry[];
}

type MemberNode = FieldDefinitionNode | InputValueDefinitionNode | EnumValueDefinitionNode;

function entryOf(node: MemberNode, kind: string): SchemaEntry {
  const notice = node.directives?.find(({ name }) => name.value === 'deprecated');
  const reason = notice?.arguments?.[0]?.value;
  const fallback = 'defaultValue' in node && node.defaultValue ? ` = ${print(node.defaultValue)}` : '';
  return {
    name: node.name.value,
    kind,
    type: 'type' in node ? print(node.type) + fallback : undefined,
    description: node.description?.value.replace(/\s+/g, ' ').trim(),
    deprecated: notice && (reason?.kind === Kind.STRING ? reason.value : 'No reason is given.'),
    members:
      'arguments' in node ? node.arguments?.map((argument) => entryOf(argument, 'argument')) : undefined,
  };
}

function entriesOf(node: DefinitionNode): SchemaEntry[] {
  const kind = /^(.*)Type(?:Definition|Extension)$/
    .exec(node.kind)?.[1]
    ?.replace('InputObject', 'input')
    .toLowerCase();
  if (!kind || !('name' in node) || !node.name) return [];
  const name = node.name.value;
  const fields: readonly MemberNode[] = ('fields' in node && node.fields) || [];
  if (name === 'Query' || name === 'Mutation')
    return fields.map((field) => entryOf(field, name.toLowerCase()));
  const members = [
    ...fields.map((field) => entryOf(field, 'field')),
    ...(('values' in node && node.values) || []).map((value) => entryOf(value, 'value')),
    ...(('types' in node && node.types) || []).map((type) => ({ name: type.name.value, kind: 'type' })),
  ];
  const description = 'description' in node ? node.description?.value.replace(/\s+/g, ' ').trim() : undefined;
  return [{ name, kind, description, members }];
}

export function indexSchema(sdl: string): SchemaEntry[] {
  try {
    const entries = parse(sdl, { noLocation: true }).definitions.flatMap(entriesOf);
    if (entries.length > 0) return entries;
  } catch (error) {
    throw usageError(`The schema is not valid GraphQL: ${describeSyntaxError(error)}`);
  }
  throw usageError('The schema has no types.');
}

/** What is known without a schema: the operations that rsctl itself sends. */
export async function indexOwnOperations(): Promise<SchemaEntry[]> {
  await loadAllResources();
  return uniqueBy(declaredOperations, ({ root }) => root).map(({ root, kind, arguments: args }) => ({
    name: root,
    kind,
    members: Object.entries(args).map(([name, type]) => ({ name, kind: 'argument', type })),
  }));
}

export const isOperation = ({ kind }: SchemaEntry) => kind === 'query' || kind === 'mutation';

/** Entries with every word in their name or description. Matches in the name come first, and short names. */
export function searchSchema(entries: readonly SchemaEntry[], words: readonly string[]): SchemaEntry[] {
  const wanted = words.flatMap((word) => word.toLowerCase().split(/\s+/));
  const countIn = (text: string) => wanted.filter((word) => text.toLowerCase().includes(word)).length;
  return entries
    .filter(({ name, description = '' }) => countIn(`${name} ${description}`) === wanted.length)
    .sort(
      (a, b) =>
        countIn(b.name) - countIn(a.name) || a.name.length - b.name.length || (a.name < b.name ? -1 : 1),
    );
}

/** By `name`, or `Type.field`. The exact letter case wins, which tells the query `cluster` from the type. */
export function findInSchema(entries: readonly SchemaEntry[], text: string): SchemaEntry {
  const [first = '', member] = text
    .replace(/^(Query|Mutation)\./, '')
    .replace(/[[\]!]/g, '')
    .split('.');
  const among = (list: readonly SchemaEntry[], name: string) => {
    const found =
      list.find((one) => one.name === name) ??
      list.find((one) => one.name.toLowerCase() === name.toLowerCase());
    if (found) return found;
    const hint = `${didYouMean(
      name,
      list.map((one) => one.name),
    )}Look for it with: rsctl api search`;
    throw new RsctlError('not-found', `The schema has no "${text}".`, { hint });
  };
  const entry = among(entries, first);
  return member === undefined ? entry : among(entry.members ?? [], member);
}
