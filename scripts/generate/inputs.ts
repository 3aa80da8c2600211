import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Kind, parse, print, type InputValueDefinitionNode, type TypeNode } from 'graphql';

const HEADER = '// Written by `npx tsx scripts/generate.ts inputs`. Do not edit.\n';
const ROOT = resolve(import.meta.dirname, '../..');
const SOURCES = ['core', 'commands', 'tui'];

export const SCHEMA_FILE = process.env.RSCTL_SCHEMA ?? resolve(ROOT, '../shared/api/schema.graphql');

const SCALARS: Record<string, string> = {
  Boolean: 'boolean',
  DateTime: 'string',
  Float: 'number',
  ID: 'string',
  Int: 'number',
  LocalTime: 'string',
  Long: 'number',
  String: 'string',
  Timezone: 'string',
  URL: 'string',
  UUID: 'string',
};

type Definition = { fields: InputValueDefinitionNode[] } | { values: string[] };

const byName = (a: InputValueDefinitionNode, b: InputValueDefinitionNode) =>
  a.name.value < b.name.value ? -1 : 1;

function readDefinitions(): Map<string, Definition> {
  const files = [SCHEMA_FILE, join(dirname(SCHEMA_FILE), 'unpublished.graphql')].filter(existsSync);
  const text = files.map((file) => readFileSync(file, 'utf8')).join('\n');
  const definitions = new Map<string, Definition>();
  for (const node of parse(text, { noLocation: true }).definitions) {
    if (node.kind === Kind.INPUT_OBJECT_TYPE_DEFINITION)
      definitions.set(node.name.value, { fields: (node.fields ?? []).toSorted(byName) });
    if (node.kind === Kind.ENUM_TYPE_DEFINITION)
      definitions.set(node.name.value, { values: (node.values ?? []).map(({ name }) => name.value).sort() });
  }
  return definitions;
}

/** `'Name!'` or `'[Name]'` anywhere. A bare `'Name'` only as a type argument or a key's value, and not as a caption. */
const MENTION = /'\[+(\w+)[!\]]+'|'(\w+)!'|(?:<|(?<!\b(?:label|title|help|summary)): )'([A-Z]\w+)'/g;

/** The source is searched as text, so that this works while it neither compiles nor loads. */
function mentionedNames(): string[] {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /(?<!\.generated)\.tsx?$/.test(file))
      .map((file) => join(ROOT, folder, file)),
  );
  const mentions = files.flatMap((file) => [...readFileSync(file, 'utf8').matchAll(MENTION)]);
  return mentions.map(([, listed, required, bare]) => listed ?? required ?? bare ?? '');
}

const nameOf = (type: TypeNode): string =>
  type.kind === Kind.NAMED_TYPE ? type.name.value : nameOf(type.type);

function reachedDefinitions(): [string, Definition][] {
  const definitions = readDefinitions();
  const reached = new Map<string, Definition>();
  const visit = (name: string) => {
    const definition = definitions.get(name);
    if (!definition || reached.has(name)) return;
    reached.set(name, definition);
    if ('fields' in definition) for (const field of definition.fields) visit(nameOf(field.type));
  };
  mentionedNames().forEach(visit);
  return [...reached].sort(([a], [b]) => (a < b ? -1 : 1));
}

const isRequired = (field: InputValueDefinitionNode) =>
  field.type.kind === Kind.NON_NULL_TYPE && !field.defaultValue;

function typeScriptOf(type: TypeNode): string {
  if (type.kind === Kind.NON_NULL_TYPE) return typeScriptOf(type.type);
  if (type.kind === Kind.LIST_TYPE) return `List<${typeScriptOf(type.type)}>`;
  return SCALARS[type.name.value] ?? type.name.value;
}

function declarationOf([name, definition]: [string, Definition]): string {
  const fieldOf = (field: InputValueDefinitionNode) =>
    `${field.name.value}${isRequired(field) ? '' : '?'}: ${typeScriptOf(field.type)} | Nil`;
  const declaration =
    'values' in definition
      ? `type ${name} = ${definition.values.map((value) => `'${value}'`).join(' | ')};`
      : `interface ${name} { ${definition.fields.map(fieldOf).join('; ')} }`;
  return `export ${declaration} export interface InputTypes { ${name}: ${name} }\n`;
}

function tableRowOf([name, definition]: [string, Definition]): string {
  if ('values' in definition) return '';
  const typeOf = (field: InputValueDefinitionNode) =>
    isRequired(field) ? print(field.type) : print(field.type).replace(/!$/, '');
  const fields = definition.fields.map((field) => `${field.name.value}: '${typeOf(field)}'`);
  return `  ${name}: { ${fields.join(', ')} },\n`;
}

/** The input types and enums that the source reaches. Sorted and one to a line, so that git can merge by union. */
export function inputFiles(): Record<string, string> {
  const reached = reachedDefinitions();
  const scalars = Object.entries(SCALARS).map(([name, type]) => `${name}: ${type}`);
  return {
    'core/console/api/inputs.generated.ts': [
      HEADER,
      'type Nil = null | undefined;\n',
      'type List<T> = readonly (T | Nil)[];\n',
      `export interface InputTypes { ${scalars.join('; ')} }\n\n`,
      ...reached.map(declarationOf),
    ].join(''),
    'core/console/api/input-fields.generated.ts': [
      HEADER,
      'export const INPUT_FIELDS: Record<string, Record<string, string>> = {\n',
      ...reached.map(tableRowOf),
      '};\n',
    ].join(''),
  };
}
