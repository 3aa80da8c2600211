import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { Recovery } from '../../declaration/recovery';
import { cloudRequest, instanceExport, instanceRestore, OTHER_SNAPSHOT } from '../../kit/cloud-vms';
import type { CLOUD_VM } from '../../kit/options';
import { instances, mount } from './mount';

const restore = cloudRequest('gcpNativeRestoreGceInstance', 'GcpNativeRestoreGceInstanceInput!');
const exportCopy = cloudRequest('gcpNativeExportGceInstance', 'GcpNativeExportGceInstanceInput!');

const source = query('hierarchyObject', { fid: 'UUID!' }, { '... on GcpNativeGceInstance': { zone: str } });

export const recovery: Recovery<typeof CLOUD_VM> = {
  mount,
  destinations: { instance: instances },
  restore: {
    optionsAt: 'input',
    reserved: [OTHER_SNAPSHOT, 'shouldStartRestoredInstance'],
    async plan(order) {
      const { snapshotId, powerOn, job } = await instanceRestore(order);
      const input = {
        snapshotId,
        shouldStartRestoredInstance: powerOn,
        shouldRestoreLabels: true,
        shouldAddRubrikLabels: false,
      };
      return change(restore, { input }, job);
    },
  },
  export: {
    optionsAt: 'input',
    reserved: [OTHER_SNAPSHOT, 'targetInstanceName', 'shouldPowerOff'],
    async plan(order) {
      const { snapshotId, name, powerOn, defaults, job } = await instanceExport(order, {
        async defaults() {
          const original = await order.session.api.find(source, { fid: order.workload.id });
          return {
            targetZone: original?.zone,
            diskEncryptionType: 'SOURCE_DISK_ENCRYPTION',
            shouldCopyLabels: true,
            shouldAddRubrikLabels: false,
          };
        },
        required: ['targetZone'],
        shown: { Zone: 'targetZone' },
      });
      const input = { ...defaults, snapshotId, targetInstanceName: name, shouldPowerOff: !powerOn };
      return change(exportCopy, { input }, job);
    },
  },
};
