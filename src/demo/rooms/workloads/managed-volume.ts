import { definePart, found, hierarchyView, invalid, requires, workloadById } from '../../kit';
import { onCluster } from '../../kit/backups';

export default definePart({
  fields: {
    workload: ({ objectType, isAlwaysMounted }) =>
      objectType === 'ManagedVolume' && {
        managedVolumeType: isAlwaysMounted ? 'ALWAYS_MOUNTED' : 'SLA_BASED',
      },
  },
  queries: {
    managedVolume({ fid }: { fid: string }, context) {
      requires(context, 'VIEW_INVENTORY');
      const volume = workloadById(context.world, fid);
      return hierarchyView(
        context,
        found(volume.objectType === 'ManagedVolume' && volume, 'Managed volume', fid),
      );
    },
  },
  mutations: {
    takeManagedVolumeOnDemandSnapshot(args: { input: { id: string } }, context) {
      if (workloadById(context.world, args.input.id).isAlwaysMounted)
        throw invalid('On-demand snapshots are only for SLA managed volumes');
      return onCluster('ManagedVolume')(args as never, context);
    },
  },
});
