import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { Recovery } from '../../declaration/recovery';
import { cloudRequest, instanceExport, instanceRestore, OTHER_SNAPSHOT } from '../../kit/cloud-vms';
import type { CLOUD_VM } from '../../kit/options';
import { instances, mount } from './mount';

const restore = cloudRequest(
  'startRestoreAzureNativeVirtualMachineJob',
  'StartRestoreAzureNativeVirtualMachineJobInput!',
);
const exportCopy = cloudRequest(
  'startExportAzureNativeVirtualMachineJob',
  'StartExportAzureNativeVirtualMachineJobInput!',
);

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  { '... on AzureNativeVirtualMachine': { region: str, sizeType: str, azureResourceGroup: { name: str } } },
);

export const recovery: Recovery<typeof CLOUD_VM> = {
  mount,
  destinations: { instance: instances },
  restore: {
    optionsAt: 'input',
    reserved: [OTHER_SNAPSHOT, 'shouldPowerOn'],
    async plan(order) {
      const { snapshotId, powerOn, job } = await instanceRestore(order);
      const input = { snapshotId, shouldPowerOn: powerOn, shouldRestoreTags: true };
      return change(restore, { input }, job);
    },
  },
  export: {
    optionsAt: 'input',
    reserved: [OTHER_SNAPSHOT, 'virtualMachineName', 'shouldPowerOff'],
    async plan(order) {
      const { snapshotId, name, powerOn, defaults, job } = await instanceExport(order, {
        async defaults() {
          const original = await order.session.api.find(source, { fid: order.workload.id });
          return {
            destinationRegion: original?.region,
            resourceGroupName: original?.azureResourceGroup?.name,
            virtualMachineSize: original?.sizeType,
            shouldExportTags: true,
            subnetNativeId: undefined,
          };
        },
        required: ['destinationRegion', 'resourceGroupName', 'virtualMachineSize', 'subnetNativeId'],
        shown: {
          Region: 'destinationRegion',
          'Resource group': 'resourceGroupName',
          Subnet: 'subnetNativeId',
        },
      });
      const input = { ...defaults, snapshotId, virtualMachineName: name, shouldPowerOff: !powerOn };
      return change(exportCopy, { input }, job);
    },
  },
};
