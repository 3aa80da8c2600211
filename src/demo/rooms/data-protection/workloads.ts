import { groupBy } from '#core/base/collections';
import { containersOf } from '../../estate/containers';
import { kindOf } from '../../estate/kinds';
import { complianceOf, protectionOf } from '../../estate/workloads';
import { clusterById, clusterView, connection, definePart, found } from '../../kit';
import { hierarchyView, internal, requires, slaView, unsupported, workloadById } from '../../kit';
import type { Context, Fields, ListArguments, Workload } from '../../kit';
import { containerView } from '../../views/container';
import {
  selectWorkloads,
  snappableConnection,
  snappablesOf,
  type SnappableArguments,
} from '../../views/snappable';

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
  const outsider = workloads.find((workload) => !kindOf(workload).typename);
  if (outsider) throw internal(`Unsupported managed object type ${outsider.objectType}`);
  const others = fids.filter((fid) => !context.world.workloads.has(fid));
  return [
    ...workloads.filter(isInHierarchy).map((workload) => hierarchyView(context, workload)),
    ...others
      .flatMap((fid) => containersOf(context.world).byId.get(fid) ?? [])
      .map((container) => containerView(context, container)),
  ];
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
    mssqlDatabase({ fid }: { fid: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      const workload = workloadById(context.world, fid);
      return hierarchyView(context, found(workload.objectType === 'Mssql' && workload, 'Database', fid));
    },
  },
});
