import { diskMount } from './cloud';

const vm = { word: 'azure-vm', target: 'az-portal-01' };
const network = { subnetNativeId: '/subnets/a' };

export default [
  {
    ...vm,
    verb: 'restore',
    expected: ({ snapshot }) => ({
      root: 'startRestoreAzureNativeVirtualMachineJob',
      input: { snapshotId: snapshot.id, shouldPowerOn: true, shouldRestoreTags: true },
      flags: { '--power-on': {}, '--no-power-on': { shouldPowerOn: false } },
    }),
  },
  {
    ...vm,
    verb: 'export',
    needs: '--name copy',
    input: network,
    expected: ({ snapshot }) => ({
      root: 'startExportAzureNativeVirtualMachineJob',
      input: {
        snapshotId: snapshot.id,
        virtualMachineName: 'copy',
        shouldPowerOff: true,
        destinationRegion: 'UK_SOUTH',
        resourceGroupName: 'rg-production',
        virtualMachineSize: 'Standard_D4s_v5',
        shouldExportTags: true,
        ...network,
      },
      flags: {
        '--name other': { virtualMachineName: 'other' },
        '--power-on': { shouldPowerOff: false },
        '--no-power-on': {},
      },
    }),
  },
  diskMount(vm, 'AZURE_VIRTUAL_MACHINE', 'az-portal-01', ['AzureNativeManagedDisk', 'az-portal-data']),
];
