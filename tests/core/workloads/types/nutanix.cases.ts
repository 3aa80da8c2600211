import { diskFlags, switches } from '../recovery/cases';

const vm = { word: 'nutanix', target: 'ahv-build-01' };

const copyFlags = ({ idOf }) => ({
  '--name rescued': { config: { vmName: 'rescued' } },
  '--host ahv-lon': { config: { nutanixClusterId: idOf('ahv-lon') } },
});

export default [
  {
    ...vm,
    verb: 'restore',
    needs: '--datastore recovery',
    expected: ({ snapshot, idOf }) => ({
      root: 'inplaceExportNutanixSnapshot',
      input: { id: snapshot.id, config: { containerNaturalId: idOf('recovery'), powerOn: true } },
      flags: {
        '--datastore recovery': {},
        '--power-on': {},
        '--no-power-on': { config: { powerOn: false } },
      },
    }),
  },
  {
    ...vm,
    verb: 'export',
    needs: '--datastore recovery',
    expected: (known) => ({
      root: 'exportNutanixSnapshot',
      input: {
        id: known.snapshot.id,
        config: {
          containerNaturalId: known.idOf('recovery'),
          vmName: known.copyName,
          powerOn: false,
          removeNetworkDevices: false,
        },
      },
      flags: {
        ...copyFlags(known),
        '--datastore recovery': {},
        ...switches(
          (powerOn) => ({ config: { powerOn } }),
          (removeNetworkDevices) => ({ config: { removeNetworkDevices } }),
        ),
      },
    }),
  },
  {
    ...vm,
    verb: 'mount',
    expected: (known) => ({
      root: 'mountNutanixSnapshotV1',
      input: {
        id: known.snapshot.id,
        config: {
          shouldDisableMigration: true,
          vmName: known.copyName,
          shouldPowerOn: false,
          shouldRemoveNetwork: false,
        },
      },
      flags: {
        ...copyFlags(known),
        ...diskFlags(
          known,
          'mountNutanixVdisks',
          (virtualDiskIds) => ({
            targetVirtualMachineId: known.workload.id,
            virtualDiskIds,
            shouldDisableMigration: true,
          }),
          'scsi.1',
        ),
        '--datastore recovery': {
          config: { containerNaturalId: known.idOf('recovery'), shouldDisableMigration: false },
        },
        ...switches(
          (shouldPowerOn) => ({ config: { shouldPowerOn } }),
          (shouldRemoveNetwork) => ({ config: { shouldRemoveNetwork } }),
        ),
      },
    }),
  },
];
