import { iso, MINUTE } from '#core/base/clock';
import { isLive } from '../../estate/workloads';
import { connection, contains, definePart, filtered, oneOf, requires, sorted } from '../../kit';
import type { Fields, PageArguments, Tests, Workload } from '../../kit';

const LOCAL = 'CDP_LOCAL_STATUS_ACTIVE';
const REPLICATION = 'CDP_REPLICATION_STATUS_NOT_ENABLED';

const TESTS: Tests<Workload> = {
  filterField: () => true,
  vmName: ({ name }, part: string) => contains(name, part),
  localStatus: oneOf(() => LOCAL),
  replicationStatus: oneOf(() => REPLICATION),
  sourceClusterUuids: oneOf(({ cluster }) => cluster?.id),
  slaDomainIds: oneOf(({ slaId }) => slaId),
};

interface Arguments extends PageArguments {
  allCdpVmInfoFilter?: Fields[] | null;
  allCdpVmInfoSort?: { type?: string; sortOrder?: string } | null;
}

export default definePart({
  queries: {
    allVmwareCdpStateInfos({ ids }: { ids: string[] }, context) {
      requires(context, 'VIEW_INVENTORY');
      return ids.map((vmId) => ({ vmId, healthPercentage: 100 }));
    },
    vsphereVmwareCdpLiveInfo({ ids }: { ids: string[] }, context) {
      requires(context, 'VIEW_INVENTORY');
      const times = { currentTime: iso(context.now), localRecoveryPoint: iso(context.now - MINUTE) };
      return { responses: ids.map((vmId) => ({ vmId, ...times })) };
    },
    allCdpVmsInfos(args: Arguments, context) {
      requires(context, 'VIEW_INVENTORY');
      const { slas, workloads, anchor } = context.world;
      const continuous = [...workloads.values()].filter(
        (workload) => isLive(workload) && slas.get(workload.slaId)?.objectSpecificConfigs?.vmwareVmConfig,
      );
      const kept = (args.allCdpVmInfoFilter ?? []).reduce<Workload[]>(
        (rows, filter) => filtered(rows, filter, TESTS),
        continuous,
      );
      const { type: sortBy, sortOrder } = args.allCdpVmInfoSort ?? {};
      const rows = sorted(kept, { sortBy, sortOrder }, { VM_NAME: ({ name }) => name });
      return connection(rows, args, ({ id, name, location, cluster, slaId }) => ({
        vmId: id,
        vmName: name,
        vmLocation: location,
        sourceCluster: cluster?.name ?? '',
        slaDomainName: slas.get(slaId)?.name,
        replicationTarget: '',
        cdpLocalStatus: LOCAL,
        cdpReplicationStatus: REPLICATION,
        ioFilterStatus: 'IO_FILTER_STATUS_INSTALLED',
        latestSnapshotTime: iso(anchor - MINUTE),
      }));
    },
  },
});
