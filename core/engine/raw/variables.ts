import { Kind, print, type TypeNode } from 'graphql';
import { parseJson } from '#core/base/json';
import { isKind, usageError } from '#core/base/errors';
import { didYouMean } from '#core/base/suggest';
import type { RawRequest } from './request';

const TEXT_TYPES = ['String', 'ID', 'UUID', 'DateTime', 'URL', 'LocalTime'];

/** Reads text as its variable's type asks, so that a name such as 007 stays a name. */
function valueAs(type: TypeNode, text: string): unknown {
  if (type.kind === Kind.NON_NULL_TYPE) return valueAs(type.type, text);
  const isJson = type.kind === Kind.LIST_TYPE ? /^\s*\[/.test(text) : /^\s*\{/.test(text);
  if (type.kind === Kind.LIST_TYPE && !isJson) return [valueAs(type.type, text)];
  const name = print(type);
  if (TEXT_TYPES.includes(name)) return text;
  const pattern = { Int: /^-?\d{1,10}$/, Long: /^-?\d+$/, Float: /^-?\d/, Boolean: /^(true|false)$/ }[name];
  if (!pattern && !isJson) return text;
  const value = (pattern?.test(text) ?? true) ? parseJson(text) : undefined;
  if (value === undefined)
    throw usageError(pattern ? `it must be of type ${name}.` : 'it is not valid JSON.');
  return value;
}

/** The variables of a file, with `--var name=value` over them. Given twice, a list gets both values. */
export function variablesFor(
  { operation }: RawRequest,
  fromFile: Record<string, unknown>,
  pairs: readonly string[],
) {
  const types = new Map(
    operation.variableDefinitions?.map(({ variable, type }) => [variable.name.value, type]),
  );
  const typeOf = (name: string) => {
    const type = types.get(name);
    if (type) return type;
    const names = [...types.keys()];
    const hint = names.length > 0 ? `${didYouMean(name, names)}It has: ${names.join(', ')}.` : undefined;
    throw usageError(`The operation has no variable $${name}.`, hint);
  };
  Object.keys(fromFile).forEach(typeOf);
  const given = new Map<string, unknown>();
  for (const pair of pairs) {
    const [, name, text = ''] = /^\$?(\w+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw usageError('--var takes name=value.');
    const type = typeOf(name);
    try {
      const [earlier, value] = [given.get(name), valueAs(type, text)];
      if (earlier !== undefined && !Array.isArray(earlier)) throw usageError('it takes one value.');
      given.set(name, earlier ? [earlier, value].flat() : value);
    } catch (error) {
      throw isKind(error, 'usage') ? error.reword(`--var ${name}: ${error.message}`) : error;
    }
  }
  const variables = { ...fromFile, ...Object.fromEntries(given) };
  const missing = operation.variableDefinitions?.find(
    ({ variable, type, defaultValue }) =>
      type.kind === Kind.NON_NULL_TYPE && !defaultValue && variables[variable.name.value] == null,
  );
  if (missing)
    throw usageError(`${print(missing)} needs a value.`, `Add --var ${missing.variable.name.value}=...`);
  return variables;
}
