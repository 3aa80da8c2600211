import { diskFlags, merged, switches } from '../recovery/cases';

const vm = { word: 'vsphere', target: 'app-01' };

const common = (options) => ({ config: { mountExportSnapshotJobCommonOptionsV2: options } });

const inputOf = ({ workload, snapshot }, config) => ({
  id: workload.id,
  config: { requiredRecoveryParameters: { snapshotId: snapshot.id }, ...config },
});

const copyOf = (known, config) =>
  merged(inputOf(known, config), common({ vmName: known.copyName, powerOn: false, disableNetwork: false }));

const copyFlags = ({ idOf }) => ({
  '--name rescued': common({ vmName: 'rescued' }),
  '--host esx-lon-02': { config: { hostId: idOf('esx-lon-02') } },
  ...switches(
    (powerOn) => common({ powerOn }),
    (disableNetwork) => common({ disableNetwork }),
  ),
});

export default [
  {
    ...vm,
    verb: 'restore',
    expected: (known) => ({
      root: 'vsphereVmInitiateInPlaceRecovery',
      input: inputOf(known, { shouldPowerOn: true }),
      flags: {
        '--power-on': {},
        '--no-power-on': { config: { shouldPowerOn: false } },
        '--instant': {
          instead: {
            root: 'vsphereVmInitiateInstantRecoveryV2',
            input: merged(
              inputOf(known, { preserveMoid: true, shouldRecoverTags: true }),
              common({ powerOn: true, keepMacAddresses: true, disableNetwork: false }),
            ),
          },
        },
      },
    }),
  },
  {
    ...vm,
    verb: 'export',
    needs: '--host esx-lon-01 --datastore lon-ssd-01',
    expected: (known) => ({
      root: 'vsphereVmExportSnapshotV3',
      input: copyOf(known, { hostId: known.idOf('esx-lon-01'), storageLocationId: known.idOf('lon-ssd-01') }),
      flags: { ...copyFlags(known), '--datastore lon-ssd-01': {} },
    }),
  },
  {
    ...vm,
    verb: 'mount',
    expected: (known) => ({
      root: 'vsphereVmInitiateLiveMountV2',
      input: copyOf(known),
      flags: {
        ...copyFlags(known),
        ...diskFlags(
          known,
          'vsphereVmInitiateDiskMount',
          (disks) => ({ targetVmId: known.workload.id, vmdkIds: disks.length === 1 ? disks : undefined }),
          'app-01_1.vmdk',
        ),
      },
    }),
  },
];
