import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { requestStatus } from '#core/engine/jobs/request-status';
import { bool, named, num, str, type Data } from '#core/model';
import type { Given } from '../inputs';

export const withRequest = { asyncRequestStatus: requestStatus };

export const refreshable = { connectionStatus: { status: str, message: str }, lastRefreshTime: str };

export const connectionOf = ({ connectionStatus, lastRefreshTime }: Data<typeof refreshable>) => ({
  status: connectionStatus?.status?.replace('REFRESHABLE_OBJECT_CONNECTION_STATUS_TYPE_', ''),
  problem: connectionStatus?.message,
  refreshedAt: lastRefreshTime,
});

/** What PostgreSQL and MySQL have in common. */
export const server = {
  isRelic: bool,
  clusterMode: str,
  hostsInfo: [{ host: named, portNumber: num }],
  status: { status: str, statusMessages: [{ cause: str }] },
  metadata: { version: str, lastSuccessfulRefreshTime: str },
};

type Server = Data<typeof server> & Data<typeof named>;

export const serverDetails = ({ status, metadata, hostsInfo, isRelic }: Server) => ({
  status: status?.status,
  problem: present(status?.statusMessages)
    .map(({ cause }) => cause)
    .join(' '),
  version: metadata?.version,
  refreshedAt: metadata?.lastSuccessfulRefreshTime,
  hosts: present(hostsInfo).map(({ host }) => host?.name),
  isRemoved: isRelic,
});

export const discovery = (
  name: string | null | undefined,
  { host = [], port }: Given,
  usualPort?: number | null,
) => ({
  entityInfo: { name },
  hostInfo: host.map(({ id }) => ({ hostId: id, portNumber: port ?? usualPort })),
});

/** A patch replaces the whole configuration, so the hosts are said again. */
export function rediscovery({ name, hostsInfo, clusterMode }: Server, given: Given) {
  if (clusterMode === 'HA')
    throw usageError(`${name} has replicas, whose settings an edit would drop.`, 'Edit it in the console.');
  const known = present(hostsInfo);
  if (known.length === 0) throw new RsctlError('failed', `The console names no host of ${name}.`);
  if (given.host) return discovery(name, given, known[0]?.portNumber);
  const hostInfo = known.map(({ host, portNumber }) => ({
    hostId: host?.id,
    portNumber: given.port ?? portNumber,
  }));
  return { entityInfo: { name }, hostInfo };
}
