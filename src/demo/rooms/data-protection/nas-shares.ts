import { NO_SLA } from '../../estate/workloads';
import {
  addWorkload,
  clusterById,
  clusterNamed,
  connection,
  createRandom,
  definePart,
  defineState,
  filtered,
  found,
  hierarchyView,
  invalid,
  requires,
  stableUuid,
  workloadById,
} from '../../kit';
import type { Cluster, Context, Filter, PageArguments, Reference, Resolver, World } from '../../kit';
import { retire } from '../../kit/retire';
import { sourceById } from '../../kit/sources';
import { hierarchyTests } from './hierarchy';

interface Share extends Reference {
  shareType: string;
  nasSystem: Reference;
  cluster: Cluster;
  isNasShareManuallyAdded: boolean;
  fileset?: { id: string; pathsIncluded: string[]; pathsExcluded: string[] };
}

const SYSTEM = { id: stableUuid('parent', 'NAS_ROOT/nas-01.acme.example'), name: 'nas-01.acme.example' };

export const nasShares = defineState('nas shares', (world): Share[] =>
  ['/export/design', '/export/restores', 'Scans'].map((name) => ({
    id: stableUuid('share', name),
    name,
    shareType: name.startsWith('/') ? 'NFS' : 'SMB',
    nasSystem: SYSTEM,
    cluster: clusterNamed(world, 'london-01'),
    isNasShareManuallyAdded: name === 'Scans',
  })),
);

export const shareById = (world: World, id: string) =>
  found(
    nasShares(world).find((one) => one.id === id),
    'Share',
    id,
  );

const view = (context: Context, { fileset, ...share }: Share) => ({
  ...share,
  exportPoint: share.name,
  nasShareType: share.shareType,
  physicalPath: [share.nasSystem],
  isStale: false,
  isRelic: false,
  isReplica: false,
  primaryFileset: () =>
    fileset ? { ...hierarchyView(context, workloadById(context.world, fileset.id)), ...fileset } : null,
});

const list: Resolver = (args: PageArguments & { filter?: Filter }, context) => {
  requires(context, 'VIEW_INVENTORY');
  const wanted = filtered<Share>(
    nasShares(context.world),
    args.filter,
    hierarchyTests(context.world) as never,
  );
  return connection(wanted, args, (one) => view(context, one));
};

interface Addition {
  bulkAddNasShareInput: { nasSourceId: string; nasShares: { exportPoint: string; shareType: string }[] };
}
interface Creation {
  bulkRequest: {
    nasShareIds: string[];
    filesetTemplate: { name: string; includes: string[]; excludes?: string[] };
  };
}

export default definePart({
  queries: {
    nasShares: list,
    hostShares: list,
    nasShare({ fid }: { fid: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      return view(context, shareById(context.world, fid));
    },
  },
  mutations: {
    bulkAddNasShares({ input: { bulkAddNasShareInput: order } }: { input: Addition }, context) {
      const { id, name, cluster } = sourceById(context, 'nas', order.nasSourceId);
      for (const { exportPoint, shareType } of order.nasShares)
        nasShares(context.world).push({
          id: context.newId(),
          name: exportPoint,
          shareType: shareType.slice(-3),
          nasSystem: { id, name },
          cluster: clusterById(context.world, cluster.id),
          isNasShareManuallyAdded: true,
        });
      return { refreshNasSharesStatus: null };
    },
    bulkCreateNasFilesets({ input: { bulkRequest } }: { input: Creation }, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const { world } = context;
      const { name, includes: pathsIncluded, excludes: pathsExcluded = [] } = bulkRequest.filesetTemplate;
      const shares = bulkRequest.nasShareIds.map((id) => shareById(world, id));
      if (shares.some(({ fileset }) => fileset)) throw invalid('The share has a primary fileset');
      for (const share of shares) {
        const id = context.newId();
        const place = { cluster: share.cluster.name, location: share.nasSystem.name };
        addWorkload(
          world,
          { id, name, objectType: 'NAS_FILESET', ...place, sla: NO_SLA },
          createRandom(world.seed, id),
        );
        share.fileset = { id, pathsIncluded, pathsExcluded };
      }
      return { filesetDetails: shares.map(() => ({ snapshotCount: 0 })) };
    },
    bulkDeleteNasShares({ input }: { input: { bulkDeleteNasShareRequest: { ids: string[] } } }, context) {
      requires(context, 'MANAGE_DATA_SOURCE');
      const { world } = context;
      for (const share of input.bulkDeleteNasShareRequest.ids.map((id) => shareById(world, id))) {
        if (share.fileset) retire(workloadById(world, share.fileset.id));
        nasShares(world).splice(nasShares(world).indexOf(share), 1);
      }
      return null;
    },
  },
});
