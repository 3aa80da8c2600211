import type { HttpReply, HttpRequest } from './http';
import { parseJson, stringifyJson } from '#core/base/json';
import type { Secrets } from './secrets';

const LONGEST_BODY = 4000;
/** That of a link to cloud storage, which lets anyone fetch the file. */
const SIGNATURE = /([?&](?:[\w-]*signature|sig)=)[^&"\s\\]+/gi;

function describeBody(body: string, contentType: string | undefined, secrets: Secrets): string {
  const isForm = contentType?.includes('x-www-form-urlencoded');
  const value = isForm ? Object.fromEntries(new URLSearchParams(body)) : parseJson(body);
  const masked = value === undefined ? secrets.maskText(body) : stringifyJson(secrets.mask(value));
  const text = masked.replace(SIGNATURE, '$1[masked]');
  return text.length > LONGEST_BODY ? `${text.slice(0, LONGEST_BODY)}... (${text.length} characters)` : text;
}

export function describeRequest({ method, url, headers = {}, body }: HttpRequest, secrets: Secrets): string {
  // A query string may carry a signature that works like a password.
  const head = `> ${method} ${url.replace(/\?.*/, '?...')} ${JSON.stringify(secrets.mask(headers))}`;
  return typeof body === 'string'
    ? `${head}\n> ${describeBody(body, headers['content-type'], secrets)}`
    : head;
}

export function describeReply(
  { status, headers, body }: HttpReply,
  elapsed: number,
  secrets: Secrets,
): string {
  return `< ${status} in ${Math.round(elapsed)} ms\n< ${describeBody(body, headers['content-type'], secrets)}`;
}
