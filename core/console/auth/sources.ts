import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { originOf } from '../api/origin';
import { isRecord } from '#core/base/collections';
import { resolvePath } from '#core/base/files/read';
import type { Env, Host } from '#core/base/host';
import {
  cleanToken,
  credentialsFrom,
  encryptedXmlError,
  parseCredentialsJson,
  readCredentialsJson,
  readServiceAccountFile,
  signInError,
  textIn,
  type Grant,
} from './credentials';

export interface Found {
  grant: Grant;
  /** The variable or file, for people to read. */
  source: string;
}

const POWERSHELL_FOLDERS = ['.config/powershell', 'Documents/PowerShell', 'Documents/WindowsPowerShell'];

/** The variable that names a console for RSC_TOKEN. */
export const addressVariable = (env: Env) => ['RSC_URL', 'RSC_FQDN'].find((name) => textIn(env[name]));

/** The older tools take a bare account name for an address. */
export const consoleOrigin = (address: string) =>
  originOf(/^(?!localhost$)[a-z0-9-]+$/i.test(address.trim()) ? `${address.trim()}.my.rubrik.com` : address);

/** The values of variables that only work together. Half a set is an error, never filled from elsewhere. */
function allOf(env: Env, ...names: [string, string, string?]): [string, string, string] {
  const missing = names.filter((name) => name && !textIn(env[name]));
  if (missing.length === 0) return names.map((name = '') => env[name]) as [string, string, string];
  throw signInError(
    `${missing.join(' and ')} must be set too.`,
    `Set all of ${names.join(', ')}, or unset them to use another sign-in.`,
  );
}

const anyOf = (env: Env, ...names: string[]) => names.find((name) => textIn(env[name]));

function clientFrom(env: Env, ...names: [address: string, id: string, secret: string]): Found | undefined {
  if (!anyOf(env, names[1], names[2])) return undefined;
  const [access_token_uri, client_id, client_secret] = allOf(env, ...names);
  return {
    grant: credentialsFrom({ access_token_uri, client_id, client_secret }, names[0]),
    source: names[1],
  };
}

function userFrom(env: Env, ...names: [address: string, user: string, password: string]): Found | undefined {
  if (!anyOf(env, names[1], names[2])) return undefined;
  const [address, username, password] = allOf(env, ...names);
  return { grant: { origin: consoleOrigin(address), username: username.trim(), password }, source: names[1] };
}

/** One entry of a map from account name to user name and password. */
function accountIn(json: Record<string, unknown>, source: string, env: Env): Found {
  const names = Object.keys(json);
  const wanted = textIn(env.RUBRIK_ACCOUNT_NAME) ?? textIn(env.RUBRIK_POLARIS_ACCOUNT_NAME);
  const name = wanted ?? (names.length === 1 ? names[0] : undefined);
  const entry = name === undefined ? undefined : json[name];
  if (name === undefined || !isRecord(entry)) {
    throw signInError(
      wanted ? `${source} has no account "${wanted}".` : `${source} does not hold exactly one account.`,
      `Set RUBRIK_ACCOUNT_NAME to one of its accounts: ${names.join(', ') || 'it has none'}.`,
    );
  }
  const { password } = entry;
  const username = textIn(entry.username);
  if (!username || typeof password !== 'string' || !password) {
    throw signInError(`${source}: "${name}" needs a "username" and a "password".`, 'Repair the file.');
  }
  return { grant: { origin: consoleOrigin(textIn(entry.url) ?? name), username, password }, source };
}

async function fileIn(host: Host, variable: string): Promise<Found | undefined> {
  const path = textIn(host.env[variable]);
  if (!path) return undefined;
  return { grant: await readServiceAccountFile(host, path, `Check ${variable}.`), source: variable };
}

async function serviceAccountIn(host: Host, prefix: string): Promise<Found | undefined> {
  const source = `${prefix}_CREDENTIALS`;
  const inline = textIn(host.env[source]);
  if (inline) return { grant: credentialsFrom(parseCredentialsJson(inline, source), source), source };
  return (
    (await fileIn(host, `${prefix}_FILE`)) ??
    clientFrom(host.env, `${prefix}_ACCESSTOKENURI`, `${prefix}_CLIENTID`, `${prefix}_CLIENTSECRET`)
  );
}

async function userAccountIn(host: Host, prefix: string): Promise<Found | undefined> {
  const { env } = host;
  const source = `${prefix}_CREDENTIALS`;
  const [inline, path] = [textIn(env[source]), textIn(env[`${prefix}_FILE`])];
  if (inline) return accountIn(parseCredentialsJson(inline, source), source, env);
  if (path) return accountIn(await readCredentialsJson(host, path, `Check ${prefix}_FILE.`), path, env);
  const address = anyOf(env, `${prefix}_URL`, `${prefix}_NAME`) ?? `${prefix}_URL`;
  return userFrom(env, address, `${prefix}_USERNAME`, `${prefix}_PASSWORD`);
}

export async function findInEnvironment(host: Host): Promise<Found | undefined> {
  const { env } = host;
  const address = addressVariable(env) ?? 'RSC_URL';
  if (textIn(env.RSC_TOKEN)) {
    const [url, token] = allOf(env, address, 'RSC_TOKEN');
    return { grant: { origin: originOf(url), token: cleanToken(token, 'RSC_TOKEN') }, source: 'RSC_TOKEN' };
  }
  return (
    (await fileIn(host, 'RSC_SERVICE_ACCOUNT_FILE')) ??
    clientFrom(env, address, 'RSC_CLIENT_ID', 'RSC_CLIENT_SECRET') ??
    (await serviceAccountIn(host, 'RUBRIK_SERVICEACCOUNT')) ??
    (await serviceAccountIn(host, 'RUBRIK_POLARIS_SERVICEACCOUNT')) ??
    (await userAccountIn(host, 'RUBRIK_ACCOUNT')) ??
    (await userAccountIn(host, 'RUBRIK_POLARIS_ACCOUNT')) ??
    userFrom(env, 'rubrik_polaris_domain', 'rubrik_polaris_username', 'rubrik_polaris_password')
  );
}

/** The files that the vendor's SDKs keep. */
export async function findInHome(host: Host): Promise<Found | undefined> {
  const { home, env } = host;
  if (!home) return undefined;
  const existing = (...paths: string[]) => paths.map((path) => join(home, path)).find(existsSync);

  const config = existing('.rsc/config.json', '.rubrik/polaris-service-account.json');
  if (config) {
    const json = await readCredentialsJson(host, config);
    const named = textIn(json.service_account_file);
    if (!named) return { grant: credentialsFrom(json, config), source: config };
    const path = resolvePath({ home, cwd: dirname(config) }, named);
    return { grant: await readServiceAccountFile(host, path, `Check ${config}.`), source: path };
  }
  const accounts = existing('.rubrik/polaris-accounts.json');
  if (accounts) return accountIn(await readCredentialsJson(host, accounts), accounts, env);
  const xml = existing(
    ...POWERSHELL_FOLDERS.map((folder) => `${folder}/rubrik-powershell-sdk/rsc_service_account_default.xml`),
  );
  if (xml) throw encryptedXmlError(xml);
  return undefined;
}
