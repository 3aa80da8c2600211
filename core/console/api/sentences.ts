import { isRecord, present } from '#core/base/collections';
import { parseJson } from '#core/base/json';

const DEEPEST_CAUSE = 8;

const textOf = (value: unknown) => (typeof value === 'string' ? value.trim() : '');

/** Texts as one run of sentences, without those that an earlier one already holds. */
function joinSentences(texts: readonly (string | null | undefined)[]): string {
  const kept: string[] = [];
  for (const text of texts.map(textOf))
    if (text && !kept.some((earlier) => earlier.includes(text))) kept.push(text);
  return kept.map((text) => (kept.length > 1 && !/[.!?。]$/.test(text) ? `${text}.` : text)).join(' ');
}

function partsOf(error: unknown, depth: number): string[] {
  if (depth > DEEPEST_CAUSE) return [];
  if (typeof error === 'string') {
    const json = error.trimStart().startsWith('{') ? parseJson(error) : undefined;
    const parts = isRecord(json) ? partsOf(json, depth + 1) : [];
    return parts.length > 0 ? parts : [error];
  }
  if (!isRecord(error)) return [];
  const params = isRecord(error.params) ? error.params : {};
  const filled = (text: string) =>
    text.replace(/\$\{\w+\}/g, (name) => (typeof params[name] === 'string' ? params[name] : name));
  const code = textOf(error.errorCode);
  return present([
    ...[error.message, error.reason, error.remedy].flatMap((part) => partsOf(part, depth + 1)).map(filled),
    ...partsOf(error.cause, depth + 1),
    code && `Error code ${code}`,
  ]).filter((part) => part.trim() !== '');
}

/** A cluster's error may be JSON text, with a message, its parameters and a cause. Any other text stays as it is. */
export const inSentences = (...texts: (string | null | undefined)[]): string | undefined =>
  joinSentences(texts.flatMap((text) => partsOf(text, 0))) || undefined;
