import { query } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import type { Recovery } from '../../declaration/recovery';
import { cloudRequest, instanceExport, instanceRestore, OTHER_SNAPSHOT } from '../../kit/cloud-vms';
import type { CLOUD_VM } from '../../kit/options';
import { instances, mount } from './mount';

const restore = cloudRequest(
  'startRestoreAwsNativeEc2InstanceSnapshotJob',
  'StartRestoreAwsNativeEc2InstanceSnapshotJobInput!',
);
const exportCopy = cloudRequest(
  'startEc2InstanceSnapshotExportJob',
  'StartEc2InstanceSnapshotExportJobInput!',
);

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  {
    '... on AwsNativeEc2Instance': {
      awsAccountRubrikId: str,
      region: str,
      instanceType: str,
      sshKeyPairName: str,
    },
  },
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
    reserved: [OTHER_SNAPSHOT, 'instanceName', 'exportInstanceInPoweredOffState'],
    async plan(order) {
      const { snapshotId, name, powerOn, defaults, job } = await instanceExport(order, {
        async defaults() {
          const original = await order.session.api.find(source, { fid: order.workload.id });
          return {
            destinationAwsAccountRubrikId: original?.awsAccountRubrikId,
            destinationRegionId: original?.region,
            ec2InstanceType: original?.instanceType,
            sshKeyPairName: original?.sshKeyPairName,
            shouldCopyTags: true,
            subnetId: undefined,
            securityGroupIds: undefined,
          };
        },
        required: ['destinationAwsAccountRubrikId', 'destinationRegionId', 'subnetId', 'securityGroupIds'],
        shown: {
          Account: 'destinationAwsAccountRubrikId',
          Region: 'destinationRegionId',
          Subnet: 'subnetId',
        },
      });
      const input = {
        ...defaults,
        snapshotId,
        instanceName: name,
        exportInstanceInPoweredOffState: !powerOn,
      };
      return change(exportCopy, { input }, job);
    },
  },
};
