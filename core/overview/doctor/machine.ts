import { access, constants, readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { present } from '#core/base/collections';
import { asRsctlError, codeOf, messageOf } from '#core/base/errors';
import { resolvePath } from '#core/base/files/read';
import type { Env, Host } from '#core/base/host';
import { folderFor } from '#core/base/state/folders';
import { countOf } from '#core/base/text';
import { readAuthorities } from '#core/console/api/agents';
import { proxyFor } from '#core/console/api/proxy';
import type { Finding } from './finding';

const OLDEST_NODE = '20.19';
const HOLDS_SECRETS = /^(profiles|tokens?)\b/;

export function checkNode({ versions, platform, arch }: NodeJS.Process): Finding {
  const fact = `Node ${versions.node} on ${platform} ${arch}.`;
  return versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0
    ? { status: 'ok', fact }
    : { status: 'failed', fact, remedy: `Install Node ${OLDEST_NODE} or later.` };
}

async function checkFolder(folder: string): Promise<Finding | undefined> {
  try {
    await access(folder, constants.R_OK | constants.W_OK);
    await readdir(folder);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    const remedy = 'Make it a folder of your own, or name another in RSCTL_CONFIG_DIR.';
    return { status: 'failed', fact: 'A folder of rsctl cannot be used.', said: messageOf(error), remedy };
  }
}

async function secretsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder, { recursive: true }).catch(() => []);
  return names.filter((name) => HOLDS_SECRETS.test(name)).map((name) => join(folder, name));
}

export async function checkFiles(host: Host, platform: string): Promise<Finding[]> {
  const kinds = ['config', 'state', 'cache'] as const;
  const folders = [...new Set(present(kinds.map((kind) => folderFor(kind, host))))];
  if (folders.length === 0) {
    const fact = 'There is no home folder, so nothing can be stored.';
    return [{ status: 'warning', fact, remedy: 'Set RSCTL_CONFIG_DIR.' }];
  }
  const findings = present(await Promise.all(folders.map(checkFolder)));
  if (platform === 'win32')
    return [...findings, { status: 'not-tried', fact: 'Windows has no file modes to check.' }];
  const given = host.env.RSC_SERVICE_ACCOUNT_FILE;
  const paths = (await Promise.all(folders.map(secretsIn))).flat();
  for (const path of given ? [...paths, resolvePath(host, given)] : paths) {
    const file = await stat(path).catch(() => undefined);
    if (!file?.isFile() || (file.mode & 0o077) === 0) continue;
    const fact = `A file with secrets is open to other users (mode ${(file.mode & 0o777).toString(8)}).`;
    findings.push({ status: 'warning', fact, said: path, remedy: 'Close it with chmod 600.' });
  }
  return findings.length > 0
    ? findings
    : [{ status: 'ok', fact: 'No stored secret is open to other users.' }];
}

export function checkProxy(env: Env, origin: string | undefined, failure?: Error): Finding {
  if (!(env.https_proxy || env.HTTPS_PROXY)) {
    const remedy = 'Set HTTPS_PROXY if the console is behind that proxy.';
    return (env.http_proxy || env.HTTP_PROXY) && failure
      ? { status: 'warning', fact: 'Only HTTP_PROXY is set, which rsctl does not use.', remedy }
      : { status: 'ok', fact: 'None is set.' };
  }
  try {
    const proxy = proxyFor(new URL(origin ?? 'https://console.invalid'), env);
    if (!origin) return { status: 'not-tried', fact: 'One is set, but no console is known.' };
    if (!proxy || origin.startsWith('http:'))
      return { status: 'ok', fact: 'It is not used for this console.' };
    if (!failure) return { status: 'ok', fact: 'The console is reached through it.', said: proxy.host };
    const remedy = 'Check HTTPS_PROXY and its password, or exempt the console in NO_PROXY.';
    return { status: 'warning', fact: 'The console was not reached through it.', said: proxy.host, remedy };
  } catch (error) {
    const { message, hint } = asRsctlError(error);
    return { status: 'failed', fact: 'It cannot be used.', said: message, remedy: hint };
  }
}

/** Undefined where no authority of the user's own is named. */
export async function checkAuthority({ env, clock }: Host): Promise<Finding | undefined> {
  if (!env.RSC_CA_CERT_FILE) return undefined;
  const remedy = "Point RSC_CA_CERT_FILE at your authority's current certificate, as Base-64 PEM.";
  try {
    const { X509Certificate } = await import('node:crypto');
    const text = await readAuthorities(env.RSC_CA_CERT_FILE);
    const blocks = text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
    if (blocks.length === 0)
      return { status: 'failed', fact: 'RSC_CA_CERT_FILE holds no certificate.', remedy };
    const expired = blocks.filter((pem) => Date.parse(new X509Certificate(pem).validTo) < clock.now());
    const holds = `RSC_CA_CERT_FILE holds ${countOf(blocks.length, 'certificate')}`;
    return expired.length > 0
      ? { status: 'warning', fact: `${holds}, ${expired.length} expired.`, remedy }
      : { status: 'ok', fact: `${holds}.` };
  } catch (error) {
    return { status: 'failed', fact: 'RSC_CA_CERT_FILE cannot be read.', said: messageOf(error), remedy };
  }
}
