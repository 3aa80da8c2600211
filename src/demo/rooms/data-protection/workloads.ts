import { groupBy } from '#core/collections';
import { findWorkloadType } from '#core/workloads/registry';
import { kindOf } from '../../estate/kinds';
import { complianceOf, isLive, protectionOf } from '../../estate/workloads';
import { clusterById, clusterView, connection, contains, definePart, filtered, found } from '../../kit';
import { hierarchyView, internal, remembered, requires, slaView, unsupported, workloadById } from '../../kit';
import type { Context, Fields, ListArguments, PageArguments, Tests, Workload } from '../../kit';
import {
  selectWorkloads,
  snappableConnection,
  snappablesOf,
  type SnappableArguments,
} from '../../views/snappable';

interface Texts {
  field: string;
  texts: string[];
}

const says = (value: boolean, { texts }: Texts) => texts.includes(String(value));

const HIERARCHY_TESTS: Tests<Workload> = {
  NAME: ({ name }, { texts }: Texts) => texts.some((text) => contains(name, text)),
  NAME_EXACT_MATCH: ({ name }, { texts }: Texts) => texts.includes(name),
  CLUSTER_ID: ({ cluster }, { texts }: Texts) => cluster && texts.includes(cluster.id),
  EFFECTIVE_SLA: ({ slaId }, { texts }: Texts) => texts.includes(slaId),
  IS_RELIC: ({ isRelic }, given: Texts) => says(isRelic, given),
  IS_REPLICATED: ({ primaryId }, given: Texts) => says(primaryId !== undefined, given),
};

const isInHierarchy = (workload: Workload) => kindOf(workload).typename !== undefined;

interface Grouping {
  keyOf(workload: Workload): string | undefined;
  infoOf(key: string, context: Context): Fields;
}

const byEnum = (__typename: string, keyOf: Grouping['keyOf']): Grouping => ({
  keyOf,
  infoOf: (enumValue) => ({ __typename, enumValue }),
});

const GROUPINGS: Record<string, Grouping> = {
  ComplianceStatus: byEnum('ComplianceStatus', complianceOf),
  ProtectionStatus: byEnum('ProtectionStatus', protectionOf),
  ObjectType: byEnum('ObjectType', ({ objectType }) => objectType),
  Cluster: {
    keyOf: ({ cluster }) => cluster?.id,
    infoOf: (id, context) => clusterView(context, clusterById(context.world, id)),
  },
  SlaDomain: {
    keyOf: ({ slaId }) => slaId,
    infoOf: (id, context) => ({ ...slaView(context, id), __typename: 'ClusterSlaDomain' }),
  },
};

function hierarchyObjects({ fids }: { fids: string[] }, context: Context) {
  requires(context, 'VIEW_INVENTORY');
  const workloads = fids.flatMap((fid) => context.world.workloads.get(fid) ?? []);
  const outsider = workloads.find(({ objectType }) => findWorkloadType(objectType)?.outsideHierarchy);
  if (outsider) throw internal(`Unsupported managed object type ${outsider.objectType}`);
  return workloads.filter(isInHierarchy).map((workload) => hierarchyView(context, workload));
}

export default definePart({
  queries: {
    snappableConnection(args: SnappableArguments, context) {
      requires(context, 'VIEW_INVENTORY');
      return snappableConnection(args, context);
    },
    snappableGroupByConnection(args: SnappableArguments & { groupBy: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      const grouping = GROUPINGS[args.groupBy];
      if (!grouping) throw unsupported(`grouping by ${args.groupBy}`);
      const groups = groupBy(selectWorkloads(context.world, args.filter), (workload) =>
        grouping.keyOf(workload),
      );
      groups.delete(undefined);
      return connection([...groups], args, ([key = '', workloads]) => ({
        groupByInfo: grouping.infoOf(key, context),
        snappableConnection: (page: ListArguments) => snappablesOf(context, workloads, page),
      }));
    },
    hierarchyObjects,
    hierarchyObject: ({ fid }: { fid: string }, context) =>
      found(hierarchyObjects({ fids: [fid] }, context)[0], 'Object', fid),
    inventoryRoot(_, context) {
      requires(context, 'VIEW_INVENTORY');
      const { world } = context;
      return {
        descendantConnection(args: PageArguments & { typeFilter?: string[]; filter?: Texts[] }) {
          const { typeFilter, filter } = args;
          const workloads = remembered(world, ['descendants', typeFilter, filter], () =>
            filtered(world.workloads.values(), filter, HIERARCHY_TESTS).filter(
              (found) =>
                isInHierarchy(found) && (!typeFilter?.length || typeFilter.includes(found.objectType)),
            ),
          );
          return connection(workloads, args, (workload) => hierarchyView(context, workload));
        },
      };
    },
    mssqlDatabase({ fid }: { fid: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      const workload = workloadById(context.world, fid);
      return hierarchyView(context, found(workload.objectType === 'Mssql' && workload, 'Database', fid));
    },
    allCdpVmsInfos(args: PageArguments, context) {
      requires(context, 'VIEW_INVENTORY');
      const { slas, workloads } = context.world;
      const continuous = [...workloads.values()].filter(
        (workload) => isLive(workload) && slas.get(workload.slaId)?.objectSpecificConfigs?.vmwareVmConfig,
      );
      return connection(continuous, args, ({ id, name, location, cluster, slaId }) => ({
        vmId: id,
        vmName: name,
        vmLocation: location,
        sourceCluster: cluster?.name ?? '',
        slaDomainName: slas.get(slaId)?.name,
        replicationTarget: '',
        cdpLocalStatus: 'CDP_LOCAL_STATUS_ACTIVE',
      }));
    },
  },
});
