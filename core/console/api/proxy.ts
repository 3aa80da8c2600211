import { usageError } from '#core/base/errors';
import type { Env } from '#core/base/host';

function isExempt(url: URL, rule: string): boolean {
  if (rule === '*') return true;
  const [, host = '', port] = /^(.*?)(?::(\d+))?$/.exec(rule) ?? [];
  if (port && port !== (url.port || '443')) return false;
  const domain = host.replace(/^\*?\./, '');
  return url.hostname === domain || url.hostname.endsWith(`.${domain}`);
}

/** The proxy for an HTTPS address, by curl's rules. The usual packages can only read `process.env`. */
export function proxyFor(url: URL, env: Env): URL | undefined {
  const proxy = env.https_proxy || env.HTTPS_PROXY;
  const exemptions = (env.no_proxy || env.NO_PROXY || '').toLowerCase().split(/[\s,]+/);
  if (!proxy || exemptions.some((rule) => rule && isExempt(url, rule))) return undefined;
  const address = proxy.includes('://') ? proxy : `http://${proxy}`;
  if (!URL.canParse(address))
    throw usageError('HTTPS_PROXY is not a URL.', 'It looks like http://proxy:3128.');
  return new URL(address);
}
