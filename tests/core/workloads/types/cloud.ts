import { stableUuid } from '#demo/kit';

export const diskMount = (vm, workloadType, instance, [diskType, diskName]) => ({
  ...vm,
  verb: 'mount',
  needs: `--instance ${instance}`,
  expected({ workload, snapshot, idOf }) {
    const [boot, data] = [
      stableUuid('boot disk', workload.id),
      stableUuid('workload', diskType, '', diskName),
    ];
    const input = { snapshotId: snapshot.id, snapshotType: 'SOURCE', workloadType };
    return {
      root: 'mountDisk',
      input: { ...input, targetWorkloadId: idOf(instance), mountDiskIds: [boot, data] },
      flags: {
        [`--instance ${vm.target}`]: { targetWorkloadId: workload.id },
        [`--item ${diskName}`]: { mountDiskIds: [data] },
      },
    };
  },
});

/** A disk's restore and export are one call, and differ in the key `replace`. */
export const diskCases = (disk, root, { name, replace }, expected) =>
  ['restore', 'export'].map((verb) => ({
    ...disk,
    verb,
    expected(known) {
      const { input, flags } = expected(known);
      const own = {
        snapshotId: known.snapshot.id,
        [name]: known.copyName.toLowerCase(),
        [replace]: verb === 'restore',
      };
      return {
        root,
        input: { ...input, ...own },
        flags: verb === 'export' ? { ...flags, '--name other': { [name]: 'other' } } : {},
      };
    },
  }));
