import { readFile } from 'node:fs/promises';
import type { Agent, ClientRequest, IncomingMessage, RequestOptions } from 'node:http';
import { messageOf, usageError } from '#core/base/errors';
import type { Env } from '#core/base/host';
import { proxyFor } from './proxy';

export interface Channel {
  request(url: URL, options: RequestOptions, onReply: (reply: IncomingMessage) => void): ClientRequest;
  agent: Agent;
  ca?: string[];
}

/** PowerShell saves even PEM as UTF-16. */
export async function readAuthorities(file: string): Promise<string> {
  const [bytes, { decodeText }] = await Promise.all([readFile(file), import('#core/base/files/decode')]);
  return decodeText(bytes);
}

async function trustedCertificates(env: Env): Promise<string[] | undefined> {
  const file = env.RSC_CA_CERT_FILE;
  if (!file) return undefined;
  const pem = await readAuthorities(file).catch((error: unknown) => {
    throw usageError(`Cannot read RSC_CA_CERT_FILE: ${messageOf(error)}`);
  });
  if (!pem.includes('-----BEGIN CERTIFICATE-----')) {
    throw usageError(`RSC_CA_CERT_FILE (${file}) holds no PEM certificate.`, 'Export the CA as Base-64 PEM.');
  }
  const { rootCertificates } = await import('node:tls');
  return [...rootCertificates, pem];
}

/** TLS and proxy code load only when the address needs them. */
export async function openChannel(url: URL, env: Env, keepAlive: boolean): Promise<Channel> {
  if (url.protocol === 'http:') {
    const http = await import('node:http');
    return { request: http.request, agent: new http.Agent({ keepAlive }) };
  }
  const [https, ca] = await Promise.all([import('node:https'), trustedCertificates(env)]);
  const proxy = proxyFor(url, env);
  if (!proxy) return { request: https.request, agent: new https.Agent({ keepAlive }), ca };
  const { HttpsProxyAgent } = await import('./proxy-library');
  return { request: https.request, agent: new HttpsProxyAgent(proxy, { keepAlive, ca }), ca };
}
