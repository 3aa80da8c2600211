import { isRecord } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { didYouMean } from '#core/base/suggest';
import { INPUT_FIELDS } from '#core/console/api/input-fields.generated';
import type { Change } from '#core/model/action';

function checkFields(
  value: Record<string, unknown>,
  fields: Readonly<Record<string, string>>,
  prefix: string,
) {
  const known = Object.keys(fields);
  const stray = Object.keys(value).find((key) => value[key] !== undefined && !known.includes(key));
  if (stray !== undefined)
    throw usageError(
      `The API has no key "${stray}"${prefix && ` in ${prefix.slice(0, -1)}`}.`,
      `${didYouMean(stray, known)}Use one of: ${known.join(', ')}.`,
    );
  for (const [key, type] of Object.entries(fields)) checkValue(value[key], type, prefix + key);
}

function checkValue(value: unknown, type: string, path: string): void {
  if (value == null) {
    if (type.endsWith('!')) throw usageError(`The request has no value for ${path}, which the API requires.`);
    return;
  }
  const name = type.replace(/!$/, '');
  if (name.startsWith('[')) {
    // GraphQL takes a lone value for a list of one.
    if (!Array.isArray(value)) return checkValue(value, name.slice(1, -1), path);
    return value.forEach((element, index) => checkValue(element, name.slice(1, -1), `${path}[${index}]`));
  }
  const fields = INPUT_FIELDS[name];
  if (!fields) return;
  if (!isRecord(value))
    throw usageError(`${path} must be a mapping.`, `It has: ${Object.keys(fields).join(', ')}.`);
  checkFields(value, fields, `${path}.`);
}

/**
 * Refuses a request with a key that the API lacks, or without a value that it requires, so that a dry run shows what
 * the real one would meet. Enums are left to the console, which may know values that we do not.
 */
export const checkRequest = ({ operation, variables }: Change) =>
  checkFields(variables, operation.arguments, '');
