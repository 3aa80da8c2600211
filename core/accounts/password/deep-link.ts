import { isIPv6 } from 'node:net';
import { usageError } from '#core/base/errors';

const LANDING = '/cdm_deeplink';

export interface DeepLink {
  clusterId: string;
  /** Always starts with a slash. */
  target: string;
  /** A full https URL. */
  clusterUrl?: string;
  isDownload: boolean;
}

const invalid = (why: string, hint?: string) => usageError(`Invalid deep link: ${why}.`, hint);

/** A path on the cluster, with its leading slash. Nothing that a browser could read as another host passes. */
export function targetOf(path: string): string {
  const text = path.trim();
  if (/^([a-z][a-z0-9+.-]*:\/\/|\/\/)|[\\\p{Cc}]/iu.test(text)) {
    throw invalid(`"${text}" is not a path on the cluster`, 'Give it like /web/bin/index.html.');
  }
  return text.startsWith('/') ? text : `/${text}`;
}

/** From a host name, an IP address or an https URL. */
export function clusterUrlOf(address: string, port?: number | null): string {
  const text = address.trim();
  const host = text.replace(/^https:\/\//i, '');
  const full = `https://${isIPv6(host) ? `[${host}]` : host}`;
  const url = !host.includes('://') && URL.canParse(full) ? new URL(full) : undefined;
  if (!url || url.username || url.password) throw invalid(`"${text}" is not the https address of a cluster`);
  if (port && !url.port) url.port = String(port);
  return url.origin;
}

export function formatDeepLink(origin: string, link: DeepLink): string {
  const query = new URLSearchParams({
    cluster_id: link.clusterId,
    target: link.target,
    ...(link.clusterUrl && { cluster_url: link.clusterUrl }),
    ...(link.isDownload && { is_cdm_file_download: 'true' }),
  });
  return `${origin}${LANDING}?${query.toString()}`;
}

export const isDeepLink = (url: URL) => url.pathname.replace(/\/$/, '') === LANDING;

export function parseDeepLink({ searchParams: query }: URL): DeepLink {
  const clusterId = query.get('cluster_id')?.trim();
  const address = query.get('cluster_url');
  if (!clusterId) throw invalid('it has no cluster_id', 'Copy the whole link, and put it in quotes.');
  return {
    clusterId,
    target: targetOf(query.get('target') ?? ''),
    clusterUrl: address ? clusterUrlOf(address) : undefined,
    isDownload: query.get('is_cdm_file_download') === 'true',
  };
}
