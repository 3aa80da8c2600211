import {
  connection,
  definePart,
  filtered,
  found,
  hierarchyView,
  invalid,
  requestStatusOf,
  requires,
} from '../../kit';
import {
  addWorkload,
  createRandom,
  workloadById,
  type Context,
  type Filter,
  type PageArguments,
  type Workload,
} from '../../kit';
import { backUpAll } from '../../kit/backups';
import { recovering, snapshotOfType } from '../../kit/file-recovery';
import { hierarchyTests } from '../data-protection/hierarchy';
import { snapshotList } from '../data-protection/snapshots';

const SHARE = 'CLOUD_DIRECT_NAS_SHARE';
const TYPES = new RegExp(SHARE);

function shareById({ world }: Context, id: string) {
  const share = workloadById(world, id);
  return found(share.objectType === SHARE && share, 'Share', id);
}

interface Recovering {
  snapshotFid: string;
  srcShareName: string;
  destShareFid?: string;
  restorePathPairList: { srcPath: string; dstPath: string }[];
}

export default definePart({
  seed(world) {
    const random = createRandom(world.seed, 'cloud direct');
    for (const name of ['instrument-data', 'instrument-spare'])
      addWorkload(world, { name, objectType: SHARE }, random);
  },
  fields: {
    workload: ({ objectType, location }) =>
      objectType === SHARE && { cloudDirectNasSystem: { name: location } },
    snapshot: ({ workload }) =>
      workload.objectType === SHARE && { __typename: 'CloudDirectSnapshot', state: 'FINISHED' },
  },
  queries: {
    cloudDirectNasShare({ fid }: { fid: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      return hierarchyView(context, shareById(context, fid));
    },
    cloudDirectNasShares(args: PageArguments & { filter?: Filter }, context) {
      requires(context, 'VIEW_INVENTORY');
      const shares = [...context.world.workloads.values()].filter(({ objectType }) => objectType === SHARE);
      const wanted = filtered<Workload>(shares, args.filter, hierarchyTests(context.world));
      return connection(wanted, args, (share) => hierarchyView(context, share));
    },
    snapshotsOfCloudDirectShare: (args: PageArguments & { workloadId: string }, context) =>
      snapshotList([shareById(context, args.workloadId).id], args, context),
  },
  mutations: {
    takeCloudDirectSnapshot: ({ input }: { input: { objectFid: string; slaId?: string } }, context) => ({
      responses: backUpAll(context, [SHARE], [input.objectFid], input.slaId).map(requestStatusOf),
    }),
    recoverCloudDirectNasShare({ input }: { input: Recovering }, context) {
      const { snapshotFid, srcShareName, destShareFid, restorePathPairList: list } = input;
      if (snapshotOfType(context, TYPES, snapshotFid).workload.name !== srcShareName)
        throw invalid('The snapshot is not of that share');
      if (new Set(list.map(({ dstPath }) => dstPath)).size > 1)
        throw invalid('Every dstPath must be the same');
      if (list.some((outer) => list.some(({ srcPath }) => srcPath.startsWith(`${outer.srcPath}/`))))
        throw invalid('Source paths must not overlap');
      const pairs = list.map(({ srcPath, dstPath }) => ({ path: srcPath, restorePath: dstPath }));
      return recovering(
        context,
        TYPES,
        snapshotFid,
        pairs,
        destShareFid && shareById(context, destShareFid).name,
      );
    },
  },
});
