import { iso } from '#core/base/clock';
import { rolesWith } from '../../estate/people';
import { connection, definePart, defineState, requires, stableUuid, type ListArguments } from '../../kit';
import { clusterView } from '../../views/cluster';

const PERMISSION = 'MANAGE_MIGRATION_DASHBOARD';

const reports = defineState('clusterReports', (world) =>
  [...world.clusters.values()]
    .filter(({ name }) => ['london-01', 'tokyo-01'].includes(name))
    .flatMap((cluster) =>
      ['Daily protection', 'Capacity by SLA'].map((reportName, index) => {
        const hasFailed = index === 1 && cluster.name === 'tokyo-01';
        return {
          cluster,
          reportName,
          reportId: stableUuid('cluster report', `${cluster.name} ${reportName}`),
          status: hasFailed ? 'FAILED' : 'READY',
          details: hasFailed ? '{"reason":"unknown filter"}' : '',
          rscReportId: 0,
        };
      }),
    ),
);

const canSync = ({ version }: { version: string }) =>
  version.localeCompare('9.3', 'en', { numeric: true }) >= 0;

export default definePart({
  fields: {
    cluster: (cluster) => ({ cdmRbacMigrationStatus: canSync(cluster) ? 'COMPLETED' : 'NOT_STARTED' }),
  },
  queries: {
    clusterReportMigrationStatus(args: ListArguments & { clusterUuid?: string; status: string[] }, context) {
      requires(context, PERMISSION);
      const kept = reports(context.world).filter(
        ({ cluster, status }) =>
          args.status.includes(status) && cluster.id === (args.clusterUuid ?? cluster.id),
      );
      return connection(kept, args, (one) => ({ ...one, cluster: () => clusterView(context, one.cluster) }));
    },
    clusterReportMigrationJobStatus: ({ clusterUuid }: { clusterUuid?: string }, { world }) => ({
      status: reports(world).some((one) => one.cluster.id === clusterUuid && one.status === 'READY')
        ? 'READY'
        : 'DONE',
    }),
    rscPermsToCdmInfo({ roleId }: { roleId: string }, context) {
      requires(context, 'VIEW_ROLE');
      const isSynced = rolesWith(context.world, [roleId])[0]?.isSynced;
      const those = (isAble: boolean) =>
        connection(
          [...context.world.clusters.values()].filter((cluster) => canSync(cluster) === isAble),
          {},
          ({ id, name, status, lastConnectedAt }) => ({
            id,
            name,
            isConnected: status === 'Connected',
            lastSynced: isAble && isSynced ? iso(lastConnectedAt) : null,
          }),
        );
      return {
        syncedClusters: those(true),
        incompatibleClusters: those(false),
        removedClusters: connection([], {}),
      };
    },
  },
  mutations: {
    startClusterReportMigrationJob({ input }: { input: { clusterUuid?: string } }, context) {
      requires(context, PERMISSION);
      for (const [index, report] of reports(context.world).entries())
        if (report.status === 'READY' && report.cluster.id === (input.clusterUuid ?? report.cluster.id))
          Object.assign(report, { status: 'SUCCESS', rscReportId: 900 + index });
      return { jobInstanceId: context.newId() };
    },
  },
});
