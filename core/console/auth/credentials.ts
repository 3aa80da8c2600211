import { parseJson } from '#core/base/json';
import { originOf } from '../api/origin';
import { isRecord } from '#core/base/collections';
import { isKind, RsctlError } from '#core/base/errors';
import { readUserFile } from '#core/base/files/read';
import type { Host } from '#core/base/host';

export const MAX_CREDENTIALS_BYTES = 64 * 1024;

/** A service account, or a personal access token. */
export interface Credentials {
  origin: string;
  clientId: string;
  clientSecret: string;
  /** The program that gives the secret, which is then never stored. `clientSecret` is empty until it has run. */
  secretCommand?: string[];
  /** Set where the file says so. An id that starts with `pat|` says so too. */
  isPat?: boolean;
}

export interface PasswordCredentials {
  origin: string;
  username: string;
  password: string;
}

export interface ReadyToken {
  origin: string;
  token: string;
  /** Epoch milliseconds. */
  expiresAt?: number;
}

/** A secret, together with the only address that it may be sent to. */
export type Grant = Credentials | PasswordCredentials | ReadyToken;

export type Method = 'service-account' | 'pat' | 'password' | 'token' | 'browser';

export function methodOf(grant: Grant): Method {
  if ('token' in grant) return 'token';
  if ('password' in grant) return 'password';
  return grant.isPat || grant.clientId.startsWith('pat|') ? 'pat' : 'service-account';
}

export const signInError = (message: string, hint: string) => new RsctlError('auth', message, { hint });

export const encryptedXmlError = (name: string) =>
  signInError(
    `${name} is the PowerShell SDK's encrypted XML, which only PowerShell can read.`,
    'Use the JSON file that it was made from, or download a new one from the console.',
  );

export function parseCredentialsJson(text: string, name: string): Record<string, unknown> {
  if (/^\s*(<\?xml[^>]*>\s*)?<Objs\b/.test(text)) throw encryptedXmlError(name);
  const json = parseJson(text.trim());
  if (isRecord(json)) return json;
  throw signInError(
    text.trim() ? `${name} is not a valid JSON object.` : `${name} is empty.`,
    'Look for comments, trailing commas or text around the braces, or download it again.',
  );
}

export async function readCredentialsJson(host: Host, path: string, hint = 'Check the path.') {
  const text = await readUserFile(host, path, MAX_CREDENTIALS_BYTES).catch((error: RsctlError) => {
    throw signInError(error.message, hint);
  });
  return parseCredentialsJson(text, path === '-' ? 'Standard input' : path);
}

export const textIn = (value: unknown) => (typeof value === 'string' && value.trim()) || undefined;

export function credentialsFrom(json: Record<string, unknown>, name: string): Credentials {
  const hint = 'Download the service account or personal access token as JSON from the console again.';
  const value = (key: string, found = textIn(json[key])) => {
    if (found) return found;
    throw signInError(`${name} has no "${key}".`, hint);
  };
  const [clientId, clientSecret] = [value('client_id'), value('client_secret')];
  const address = value('access_token_uri', textIn(json.access_token_uri) ?? textIn(json.url));
  try {
    return { origin: originOf(address), clientId, clientSecret, isPat: /\/pat_login\/?$/.test(address) };
  } catch (error) {
    throw isKind(error, 'usage') ? error.reword(`${name}: ${error.message}`) : error;
  }
}

export const readServiceAccountFile = async (host: Host, path: string, hint?: string) =>
  credentialsFrom(await readCredentialsJson(host, path, hint), path === '-' ? 'Standard input' : path);

/** A token as people paste it. Anything that could not go in a header is refused here, unshown. */
export function cleanToken(text: string, name: string): string {
  const token = text.trim().replace(/^Bearer\s+/i, '');
  if (/^[\x21-\x7e]+$/.test(token) && !token.startsWith('{')) return token;
  throw signInError(`${name} does not hold a token.`, 'It must be the access token alone, on one line.');
}
