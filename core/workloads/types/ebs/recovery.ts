import { usageError } from '#core/base/errors';
import { asSent, query } from '#core/console/api/operation';
import { named, num, str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import { awsAccounts, awsRegion, factsOf, known } from '../../kit/cloud-copies';
import { diskRecovery, diskTypeAmong } from '../../kit/cloud-disks';
import { cloudRequest, outcome } from '../../kit/cloud-vms';

const exportDisk = cloudRequest(
  'startExportAwsNativeEbsVolumeSnapshotJob',
  'StartExportAwsNativeEbsVolumeSnapshotJobInput!',
);

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  {
    '... on AwsNativeEbsVolume': {
      awsAccountRubrikId: str,
      region: str,
      availabilityZone: str,
      sizeInGiBs: num,
      volumeType: str,
      iops: num,
      attachedEc2Instances: [named],
    },
  },
);

const TYPES = ['GP2', 'GP3', 'IO1', 'IO2', 'SC1', 'ST1', 'STANDARD'] as const;

/** The rate that gp3 comes with, and its least. */
const BASE_IOPS = 3000;

const RESERVED = [
  ...['shouldReplaceAttached', 'volumeName', 'volumeType'],
  ...['destinationAwsAccountRubrikId', 'destinationRegionNativeId', 'availabilityZone'],
];

const SHOWN = {
  Name: 'volumeName',
  Zone: 'availabilityZone',
  Class: 'volumeType',
  'Size (GiB)': 'volumeSize',
  IOPS: 'iops',
};

function regionOfZone(zone: string) {
  const region = /^([a-z]{2}(?:-[a-z]+)+-\d)(?:-[a-z0-9-]+)?[a-z]$/.exec(zone)?.[1];
  if (!region) throw usageError(`"${zone}" is not an AWS zone.`, 'Write it like eu-west-2a.');
  return awsRegion(region);
}

const methods = diskRecovery(
  RESERVED,
  async ({ order, snapshotId, name, isReplacing, account, zone, diskType }) => {
    const { session, workload, options } = order;
    const original = await session.api.send(source, { fid: workload.id });
    const volumeType = diskTypeAmong(TYPES, diskType ?? known(workload, 'type', original?.volumeType));
    const iops = known(workload, 'IOPS', original?.iops);
    const input = {
      snapshotId,
      volumeName: name,
      shouldReplaceAttached: isReplacing,
      destinationAwsAccountRubrikId: account?.id ?? known(workload, 'account', original?.awsAccountRubrikId),
      destinationRegionNativeId: asSent(
        zone === undefined ? known(workload, 'region', original?.region) : regionOfZone(zone),
      ),
      availabilityZone: zone ?? known(workload, 'zone', original?.availabilityZone),
      volumeSize: known(workload, 'size', original?.sizeInGiBs),
      volumeType,
      iops: volumeType === 'GP3' ? Math.max(iops, BASE_IOPS) : iops,
      shouldCopyTags: true,
    };
    return {
      change: change(
        exportDisk,
        { input },
        { ...order.changeSpec, facts: factsOf(input, options, SHOWN), outcome },
      ),
      attachedTo: original?.attachedEc2Instances?.map((instance) => instance.name) ?? [],
    };
  },
);

export const recovery = { ...methods, destinations: { account: awsAccounts('EC2') } };
