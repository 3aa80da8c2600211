import { definePart, found, snapshotById, snapshotsOf, snapshotView } from '../../kit';
import { onCluster } from '../../kit/backups';
import {
  databaseOf,
  listMounts,
  listServers,
  server,
  startMount,
  unmount,
} from '../../kit/database-recovery';
import { download } from '../data-protection/snapshot-changes';

const EXCHANGE = ['ExchangeDatabase'];

export default definePart({
  queries: {
    exchangeServers: listServers('MailboxDB01', ['exch-dr-01'], (_, index) => ({
      host: { ipAddresses: [`10.1.40.${11 + index}`] },
    })),
    exchangeLiveMounts: listMounts(EXCHANGE, ({ source, pointAt }, context) => {
      const snapshot = snapshotsOf(context.world, source).find(({ takenAt }) => takenAt === pointAt);
      return {
        nodeIp: source.cluster?.nodes[0]?.ipAddress ?? '',
        sourceSnapshot: () => snapshot && snapshotView(context, snapshot),
      };
    }),
  },
  mutations: {
    createOnDemandExchangeBackup: onCluster(...EXCHANGE),
    downloadExchangeSnapshotV2: download(/^Exchange/, 'archive'),
    createExchangeMount(
      { input: { id, clusterUuid } }: { input: { id: string; clusterUuid: string } },
      context,
    ) {
      const snapshot = snapshotById(context.world, id);
      const { workload, takenAt } = found(
        snapshot?.workload.cluster?.id === clusterUuid && snapshot,
        'Snapshot',
        id,
      );
      const source = databaseOf(context, EXCHANGE, workload.id);
      return startMount(context, {
        source,
        name: source.name,
        server: server(source.location),
        pointAt: takenAt,
      });
    },
    deleteExchangeSnapshotMount: unmount(EXCHANGE),
  },
});
