import { expect } from 'vitest';
import { switches } from '../recovery/cases';

const fusion = { word: 'fusion-compute', target: 'fc-billing-01' };
const [NODE, NETWORK] = ['3b9d6c1e-52a7-4f08-b6d4-7c0e9a1f5d23', '8e2f4a70-1c6b-4d95-a3e8-5b7d0c9f2e41'];

export default [
  {
    word: 'vapp',
    target: 'tenant-vapp',
    verb: 'restore',
    expected({ snapshot }) {
      const networkConnections = [expect.objectContaining({ nicIndex: 0, isConnected: true })];
      const vmsToRestore = ['tenant-web', 'tenant-db'].map((name) =>
        expect.objectContaining({ name, networkConnections }),
      );
      const sent = (shouldPowerOnVmsAfterRecovery) => ({
        inputs: [{ snapshotId: snapshot.id, config: { vmsToRestore, shouldPowerOnVmsAfterRecovery } }],
      });
      return {
        root: 'createVappsInstantRecovery',
        input: sent(true),
        flags: { '--power-on': {}, '--no-power-on': sent(false) },
      };
    },
  },
  {
    word: 'proxmox',
    target: 'pve-lab-01',
    verb: 'export',
    needs: `--node-id ${NODE} --network-id ${NETWORK}`,
    expected: ({ workload, snapshot, copyName }) => ({
      root: 'exportProxmoxVmSnapshot',
      input: {
        id: workload.id,
        config: {
          snapshotId: snapshot.id,
          nodeId: NODE,
          networkId: NETWORK,
          vmName: copyName,
          powerOn: false,
        },
      },
      flags: {
        [`--node-id ${NETWORK}`]: { config: { nodeId: NETWORK } },
        [`--network-id ${NODE}`]: { config: { networkId: NODE } },
        '--name rescued': { config: { vmName: 'rescued' } },
        '--power-on': { config: { powerOn: true } },
        '--no-power-on': {},
      },
    }),
  },
  {
    ...fusion,
    verb: 'export',
    needs: '--host cna-lon-01 --datastore lon-ssd-01',
    expected: ({ workload, snapshot, copyName, idOf }) => ({
      root: 'exportFusionComputeSnapshot',
      input: {
        id: workload.id,
        config: {
          snapshotId: snapshot.id,
          targetHostId: idOf('cna-lon-01'),
          targetDatastoreId: idOf('lon-ssd-01'),
          recoveredVmName: copyName,
          shouldPowerOn: false,
        },
      },
      flags: {
        '--host cna-lon-02': { config: { targetHostId: idOf('cna-lon-02') } },
        '--datastore lon-bulk-01': { config: { targetDatastoreId: idOf('lon-bulk-01') } },
        '--name rescued': { config: { recoveredVmName: 'rescued' } },
        '--power-on': { config: { shouldPowerOn: true } },
        '--no-power-on': {},
      },
    }),
  },
  {
    ...fusion,
    verb: 'mount',
    needs: '--host cna-lon-01',
    expected: ({ snapshot, copyName, idOf }) => ({
      root: 'createFusionComputeMount',
      input: {
        id: snapshot.id,
        config: {
          targetHostId: idOf('cna-lon-01'),
          newVmName: copyName,
          shouldPowerOn: false,
          shouldDisableNetwork: false,
        },
      },
      flags: {
        '--host cna-lon-02': { config: { targetHostId: idOf('cna-lon-02') } },
        '--name rescued': { config: { newVmName: 'rescued' } },
        ...switches(
          (shouldPowerOn) => ({ config: { shouldPowerOn } }),
          (shouldDisableNetwork) => ({ config: { shouldDisableNetwork } }),
        ),
      },
    }),
  },
];
