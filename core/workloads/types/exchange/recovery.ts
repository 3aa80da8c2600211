import { pagedQuery } from '#core/console/api/operation';
import { bool, named, str } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { onClusterOf } from '../../kit/destinations';
import type { DestinationQuery, Recovery, RecoveryOrder } from '../../declaration/recovery';
import { change } from '#core/model/action';
import { clusterIdOf, clusterRequest } from '../../kit/cluster';
import { mountJob, recoveryJob } from '../../kit/cluster-recovery';
import { readiness } from '../../kit/databases';
import type { OPTIONS } from './index';

const mount = clusterRequest('createExchangeMount', 'CreateExchangeSnapshotMountInput!');
const unmount = clusterRequest('deleteExchangeSnapshotMount', 'DeleteExchangeSnapshotMountInput!');

const servers = pagedQuery(
  'exchangeServers',
  { filter: '[Filter!]' },
  { ...named, host: { ipAddresses: [str] } },
);

const liveMounts = pagedQuery(
  'exchangeLiveMounts',
  {},
  {
    id: str,
    isReady: bool,
    nodeIp: str,
    cluster: named,
    sourceDatabase: named,
    sourceSnapshot: { date: str },
  },
);

const listServers = async ({ session, workload }: DestinationQuery) =>
  (await session.api.all(servers, { filter: onClusterOf(workload) })).flatMap(({ id, name, host }) => {
    const addresses = present(host?.ipAddresses ?? []);
    return id ? [{ id, name: name ?? id, location: addresses.join(', '), addresses }] : [];
  });

/** The mount is an SMB share, so a server is chosen by letting its addresses in. */
async function allowedAddresses(order: RecoveryOrder<typeof OPTIONS.mount>): Promise<string[] | undefined> {
  if (order.options.smbValidIps !== undefined) {
    if (order.inputs.host === undefined) return undefined;
    throw usageError('--host and smbValidIps in --input cannot be used together.');
  }
  const { id, name } = await order.requireDestination('host');
  const addresses = (await listServers(order)).find((server) => server.id === id)?.addresses;
  if (addresses?.length) return addresses;
  throw usageError(
    `The console knows no address of ${name}.`,
    'Give smbValidIps by --input, in place of --host.',
  );
}

export const recovery: Recovery<typeof OPTIONS> = {
  destinations: { host: listServers },
  mount: {
    reserved: [],
    async plan(order) {
      const { workload } = order;
      const { id } = await order.snapshot();
      const config = { smbValidIps: await allowedAddresses(order) };
      const input = { id, clusterUuid: clusterIdOf(workload), config };
      const summary = `Live mount the files of ${workload.name} as an SMB share`;
      return change(mount, { input }, await recoveryJob(order, { summary }));
    },
  },
  liveMounts: {
    async unmount(order) {
      const input = { id: order.mount.id, clusterUuid: clusterIdOf(order.mount) };
      return change(unmount, { input }, await mountJob(order));
    },
    list: async ({ api }) =>
      (await api.all(liveMounts, {})).map((row) => ({
        id: row.id,
        name: row.sourceDatabase?.name,
        source: row.sourceDatabase,
        cluster: row.cluster,
        host: { name: row.nodeIp },
        status: readiness(row.isReady),
        // The console does not say when an Exchange mount was made.
        mountedAt: undefined,
        recoveryPointAt: row.sourceSnapshot?.date,
      })),
  },
};
