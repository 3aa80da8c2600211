import { parseJson } from '../api/json';
import { originOf } from '../api/origin';
import { isRecord } from '../collections';
import { RsctlError } from '../errors';
import { readUserFile } from '../files/read';
import type { Host } from '../host';

const MAX_CREDENTIALS_BYTES = 64 * 1024;

export interface Credentials {
  origin: string;
  clientId: string;
  clientSecret: string;
}

const signInError = (message: string, hint: string) => new RsctlError('auth', message, { hint });

export async function readServiceAccountFile(host: Host, path: string): Promise<Credentials> {
  const hint = 'Download the service account as JSON from the console again.';
  const text = await readUserFile(host, path, MAX_CREDENTIALS_BYTES).catch((error: RsctlError) => {
    throw signInError(error.message, 'Check RSC_SERVICE_ACCOUNT_FILE.');
  });
  const json = parseJson(text);
  if (!isRecord(json)) throw signInError(`${path} is not a JSON service-account file.`, hint);
  const value = (key: string) => {
    const found = json[key];
    if (typeof found === 'string' && found.trim()) return found.trim();
    throw signInError(`${path} has no "${key}".`, hint);
  };
  return {
    clientId: value('client_id'),
    clientSecret: value('client_secret'),
    origin: originOf(value('access_token_uri')),
  };
}

export async function findCredentials(host: Host): Promise<Credentials> {
  const { env } = host;
  if (env.RSC_SERVICE_ACCOUNT_FILE) return readServiceAccountFile(host, env.RSC_SERVICE_ACCOUNT_FILE);
  const { RSC_URL: url, RSC_CLIENT_ID: clientId, RSC_CLIENT_SECRET: clientSecret } = env;
  if (url && clientId && clientSecret) return { origin: originOf(url), clientId, clientSecret };
  const missing = ['RSC_URL', 'RSC_CLIENT_ID', 'RSC_CLIENT_SECRET'].filter((name) => !env[name]);
  throw signInError(
    missing.length === 3
      ? 'You are not signed in to a console.'
      : `${missing.join(' and ')} must be set too.`,
    'Set RSC_SERVICE_ACCOUNT_FILE, or RSC_URL, RSC_CLIENT_ID and RSC_CLIENT_SECRET. To try rsctl without an account, add --demo.',
  );
}
