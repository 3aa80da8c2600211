import { diskFlags, switches } from '../recovery/cases';

const vm = { word: 'hyperv', target: 'web-01' };

const copyOf = ({ snapshot, copyName }, config) => ({
  id: snapshot.id,
  config: { vmName: copyName, powerOn: false, disableNetwork: false, ...config },
});

const copyFlags = ({ idOf }) => ({
  '--name rescued': { config: { vmName: 'rescued' } },
  '--host hv-lon-02': { config: { hostId: idOf('hv-lon-02') } },
  ...switches(
    (powerOn) => ({ config: { powerOn } }),
    (disableNetwork) => ({ config: { disableNetwork } }),
  ),
});

export default [
  {
    ...vm,
    verb: 'restore',
    expected: ({ snapshot }) => ({
      root: 'inplaceExportHypervVirtualMachine',
      input: { id: snapshot.id, config: {} },
      flags: {
        '--instant': {
          instead: {
            root: 'instantRecoverHypervVirtualMachineSnapshot',
            input: { id: snapshot.id, config: { vmName: 'web-01' } },
          },
        },
      },
    }),
  },
  {
    ...vm,
    verb: 'export',
    needs: '--path D:/Exports',
    expected: (known) => ({
      root: 'exportHypervVirtualMachine',
      input: copyOf(known, { path: 'D:/Exports' }),
      flags: { ...copyFlags(known), '--path E:/Other': { config: { path: 'E:/Other' } } },
    }),
  },
  {
    ...vm,
    verb: 'mount',
    expected: (known) => ({
      root: 'createHypervVirtualMachineSnapshotMount',
      input: copyOf(known),
      flags: {
        ...copyFlags(known),
        ...diskFlags(
          known,
          'createHypervVirtualMachineSnapshotDiskMount',
          (virtualDiskIds) => ({
            targetVirtualMachineId: known.workload.id,
            virtualDiskIds,
          }),
          'web-01_1.vhdx',
        ),
      },
    }),
  },
];
