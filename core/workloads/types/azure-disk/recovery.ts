import { usageError } from '#core/base/errors';
import { asSent, query } from '#core/console/api/operation';
import { named, num, str } from '#core/console/api/shape';
import { change } from '#core/model/action';
import { azureSubscriptions, factsOf, ifSet, known } from '../../kit/cloud-copies';
import { diskRecovery, diskTypeAmong } from '../../kit/cloud-disks';
import { cloudRequest, outcome } from '../../kit/cloud-vms';

const exportDisk = cloudRequest(
  'startExportAzureNativeManagedDiskJob',
  'StartExportAzureNativeManagedDiskJobInput!',
);

const source = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  {
    '... on AzureNativeManagedDisk': {
      region: str,
      availabilityZone: str,
      diskSizeGib: num,
      diskStorageTier: str,
      azureResourceGroup: { name: str },
      attachedAzureNativeVirtualMachines: [named],
    },
  },
);

const TYPES = [
  'STANDARD_LRS',
  'STANDARDSSD_LRS',
  'STANDARDSSD_ZRS',
  'PREMIUM_LRS',
  'PREMIUM_ZRS',
  'PREMIUMV2_LRS',
  'ULTRASSD_LRS',
] as const;

const RESERVED = [
  ...['shouldReplaceAttachedManagedDisk', 'diskName', 'diskStorageTier'],
  ...['destinationSubscriptionRubrikId', 'destinationAvailabilityZone'],
];

const SHOWN = {
  Name: 'diskName',
  Region: 'destinationRegion',
  Zone: 'destinationAvailabilityZone',
  'Resource group': 'resourceGroup',
  Class: 'diskStorageTier',
  'Size (GiB)': 'diskSize',
};

const methods = diskRecovery(
  RESERVED,
  async ({ order, snapshotId, name, isReplacing, account, zone, diskType }) => {
    const { session, workload, options } = order;
    if (zone !== undefined && !/^\d$/.test(zone))
      throw usageError(`"${zone}" is not an Azure zone.`, 'Give its number, such as 1.');
    const original = await session.api.send(source, { fid: workload.id });
    const diskStorageTier = diskTypeAmong(
      TYPES,
      diskType ?? known(workload, 'type', original?.diskStorageTier),
    );
    // A zone-redundant disk lies in no one zone.
    const ownZone = diskStorageTier.endsWith('_ZRS') ? undefined : ifSet(original?.availabilityZone);
    const input = {
      snapshotId,
      diskName: name,
      shouldReplaceAttachedManagedDisk: isReplacing,
      destinationSubscriptionRubrikId: account?.id,
      destinationRegion: asSent(known(workload, 'region', original?.region)),
      destinationAvailabilityZone: zone ?? ownZone,
      resourceGroup: known(workload, 'resource group', original?.azureResourceGroup?.name),
      diskSize: known(workload, 'size', original?.diskSizeGib),
      diskStorageTier,
      shouldExportTags: true,
    };
    return {
      change: change(
        exportDisk,
        { input },
        { ...order.changeSpec, facts: factsOf(input, options, SHOWN), outcome },
      ),
      attachedTo: original?.attachedAzureNativeVirtualMachines?.map((vm) => vm.name) ?? [],
    };
  },
);

export const recovery = { ...methods, destinations: { account: azureSubscriptions } };
