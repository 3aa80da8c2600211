import { present, uniqueBy } from '#core/base/collections';
import {
  bool,
  defineEnum,
  named,
  num,
  pagedQuery,
  query,
  str,
  type Data,
  type Session,
  type InputOf,
} from '#core/model';

const host = {
  ...named,
  cdmId: str,
  cluster: named,
  osType: str,
  osName: str,
  ipAddresses: [str],
  connectionStatus: { connectivity: str, timestampMillis: str },
  rbsVersion: str,
  rbsUpgradeStatus: str,
  agentId: str,
  numWorkloadDescendants: num,
  isMssqlHost: bool,
  isOracleHost: bool,
  oracleUserDetails: { queryUser: str, sysDbaUser: str },
  isExchangeHost: bool,
  isArchived: bool,
  isReplica: bool,
};

export type Host = Data<typeof host>;

export const hostById = query('physicalHost', { fid: 'UUID!' }, host);

const hostsOfRoot = pagedQuery('physicalHosts', { hostRoot: 'HostRoot!', filter: '[Filter!]' }, host);

export const hostKind = defineEnum(
  'host type',
  {
    LINUX_HOST_ROOT: { label: 'Linux', also: ['unix', 'unix_like'] },
    WINDOWS_HOST_ROOT: { label: 'Windows' },
    NAS_HOST_ROOT: { label: 'NAS' },
  },
  'HostRoot',
);

export async function readHosts(
  { api }: Session,
  {
    name,
    clusterIds,
    roots = hostKind.keys,
  }: { name?: string; clusterIds?: string[]; roots?: InputOf<'HostRoot'>[] },
): Promise<Host[]> {
  const filter = present([
    name !== undefined && { field: 'NAME', texts: [name] },
    clusterIds && { field: 'CLUSTER_ID', texts: clusterIds },
  ]);
  const lists = await Promise.all(roots.map((hostRoot) => api.all(hostsOfRoot, { hostRoot, filter })));
  const nameOf = (found: Host) => found.name?.toLowerCase() ?? '';
  return uniqueBy(lists.flat(), (found) => found.id ?? found).sort(
    (a, b) => Number(nameOf(a) > nameOf(b)) - Number(nameOf(a) < nameOf(b)),
  );
}
