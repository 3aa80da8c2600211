import { loadAllResources } from '#core/catalog/resources';
import { tailInputs } from '#core/engine/read/feeds/tail';
import { listFields } from '#core/engine/read/listing';
import type { Enum } from '#core/enums/enum';
import type { Field } from '#core/model/field';
import type { Input, Inputs } from '#core/model/input';
import { listOf, scopeInputsOf, type Resource } from '#core/model/resource';
import { CHECK_INPUTS } from '#core/overview/check/settings';

const HEADER = `// Written by \`npm run generate\`. Do not edit.
import type { DataRecord } from '#core/base/json';
import type { Duration, FileValue, Many, Reference, Text, Time, Whole } from './values';

`;

const VALUES = {
  text: 'Text',
  integer: 'Whole',
  boolean: 'boolean',
  time: 'Time',
  duration: 'Duration',
  reference: 'Reference',
  file: 'FileValue',
  secret: 'string',
};

const quoted = (text: string) => JSON.stringify(text);
const object = (members: string[]) =>
  members.length > 0 ? `{ ${members.join('; ')} }` : 'Record<string, never>';
const members = <T>(all: Record<string, T>, typeOf: (one: T) => string) =>
  object(Object.entries(all).map(([key, one]) => `${quoted(key)}: ${typeOf(one)}`));

function fieldType({ kind, fields }: Field): string {
  if (fields) return `${recordType(fields)}[]`;
  if (kind === 'list') return 'string[]';
  if (kind === 'boolean') return 'boolean';
  return ['number', 'bytes', 'seconds', 'percent'].includes(kind) ? 'number' : 'string';
}

const recordType = (fields: readonly Field[]) =>
  object(fields.map((field) => `${quoted(field.key)}: ${fieldType(field)} | null`));

/** The library's types for every noun, verb, filter, input and field. */
export async function libraryTypes(): Promise<Record<string, string>> {
  const choices = new Map<string, string>();
  function choiceType(of: Enum): string {
    const words = new Set([
      ...of.keys.map((key) => of.describe(key).word),
      ...of.keys,
      ...(of.formerWords ?? []),
    ]);
    const union = [...words].map(quoted).join(' | ') || 'never';
    const name = choices.get(union) ?? `Choice${choices.size}`;
    choices.set(union, name);
    return name;
  }
  function member([key, input]: [string, Input], isOptional: boolean): string {
    const one = input.type === 'choice' ? choiceType(input.of) : VALUES[input.type];
    // A secret may come through `secrets` instead.
    const isRequired =
      !isOptional && input.required && input.default === undefined && input.type !== 'secret';
    return `/** ${input.help.replaceAll('*/', '*\\/')} */ ${key}${isRequired ? '' : '?'}: ${input.many ? `Many<${one}>` : one}`;
  }
  const inputsType = (inputs: Inputs, isOptional = false) =>
    object(Object.entries(inputs).map((entry) => member(entry, isOptional)));

  const resources = await loadAllResources();
  function nounType(resource: Resource): string {
    const list = listOf(resource);
    const views = members(resource.views, (view) => {
      const isLoose = view.kind === 'list' ? view.resolve : view.panels;
      const record = isLoose
        ? 'DataRecord'
        : recordType(view.kind === 'list' ? listFields(view) : view.fields);
      return `{ kind: ${quoted(view.kind)}; filters: ${inputsType(view.filters)}; record: ${record} }`;
    });
    const actions = members(resource.actions, ({ on, targets, inputs }) => {
      const subject = resources.find(({ name }) => name === on) ?? resource;
      return inputsType({ ...(targets !== 'none' && scopeInputsOf(subject)), ...inputs });
    });
    return object([
      `views: ${views}`,
      `actions: ${actions}`,
      ...(resource.rows
        ? [
            `scope: ${inputsType(scopeInputsOf(resource), true)}`,
            `record: ${recordType(resource.rows.fields)}`,
          ]
        : []),
      ...(resource.feed && list ? [`tail: ${inputsType(tailInputs(list))}`] : []),
    ]);
  }
  const nouns = resources.map(
    (resource) => `  /** ${resource.summary} */\n  ${quoted(resource.name)}: ${nounType(resource)};\n`,
  );
  const check = `export type CheckSettings = ${inputsType(CHECK_INPUTS)};\n`;
  const aliases = [...choices].map(([union, name]) => `type ${name} = ${union};\n`);
  const text = `${HEADER}${aliases.join('')}\n${check}\nexport interface Nouns {\n${nouns.join('')}}\n`;
  return { 'src/library/nouns.generated.ts': text };
}
