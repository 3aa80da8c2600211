import { excludedDisks } from '../../estate/vm-settings';
import { connection, defineState, definePart, found, hierarchyView, invalid, requires } from '../../kit';
import { stableUuid, workloadById } from '../../kit';
import type { Fields, PageArguments, Resolver, Workload, World } from '../../kit';
import { AWS_ACCOUNT, cloudSnapshot, startCopy, startRecovery, workloadsOfType } from '../../kit/cloud';

const EBS = 'AwsNativeEbsVolume';
const AZURE_DISK = 'AzureNativeManagedDisk';
const GCP_DISK = 'GcpNativeDisk';

const SIZE_GIB = 256;

const SETTINGS: Record<string, Fields> = {
  [EBS]: {
    awsAccountRubrikId: AWS_ACCOUNT,
    region: 'EU_WEST_2',
    availabilityZone: 'eu-west-2a',
    sizeInGiBs: SIZE_GIB,
    volumeType: 'gp3',
    iops: 3000,
  },
  [AZURE_DISK]: {
    region: 'UK_SOUTH',
    availabilityZone: '1',
    diskSizeGib: SIZE_GIB,
    diskStorageTier: 'PREMIUM_LRS',
    azureResourceGroup: { name: 'rg-production' },
  },
  [GCP_DISK]: {
    region: 'europe-west2',
    zone: 'europe-west2-a',
    replicaZones: [],
    sizeInGiBs: SIZE_GIB,
    diskType: 'pd-ssd',
  },
};

/** By the spelling that a mount takes. */
const INSTANCE_TYPES: Record<string, string> = {
  AWS_EC2_INSTANCE: 'AwsNativeEc2Instance',
  AZURE_VIRTUAL_MACHINE: 'AzureNativeVm',
  GCP_GCE_INSTANCE: 'GcpNativeGCEInstance',
};

const SEEDED = { 'api-prod': 'ebs-uploads', 'az-portal-01': 'az-portal-data', 'gce-ml-01': 'gce-ml-data' };

/** The id of each instance's data disk, by the instance's name. */
const dataDisks = defineState('cloud data disks', (world) => {
  const idOf = (name: string) => [...world.workloads.values()].find((one) => one.name === name)?.id ?? '';
  return new Map(Object.entries(SEEDED).map(([instance, disk]) => [instance, idOf(disk)]));
});

const holdersOf = (world: World, { id }: Workload) =>
  [...dataDisks(world)]
    .filter(([, disk]) => disk === id)
    .map(([name]) => ({ id: stableUuid(name), name, instanceName: name }));

function disksOf(world: World, instance: Workload) {
  const boot = { id: stableUuid('boot disk', instance.id), name: `${instance.name}-boot` };
  const data = world.workloads.get(dataDisks(world).get(instance.name) ?? '');
  return (data ? [boot, data] : [boot]).map(({ id, name }) => ({
    id,
    name,
    diskId: id,
    diskName: name,
    awsNativeEbsVolumeId: id,
    managedDiskId: id,
    sizeInGiBs: SIZE_GIB,
    diskSizeGib: SIZE_GIB,
    isExcluded: excludedDisks(world).has(id),
    isExcludedFromSnapshot: excludedDisks(world).has(id),
    isRootVolume: id === boot.id,
    isOsDisk: id === boot.id,
    isBootDisk: id === boot.id,
  }));
}

const exportDisk =
  (type: string, nameKey: string, sizeKey: string, replaceKey: string): Resolver =>
  ({ input }: { input: { snapshotId: string } & Fields }, context) => {
    const { world } = context;
    requires(context, input[replaceKey] ? 'RESTORE' : 'EXPORT');
    const { workload } = cloudSnapshot(context, type, input.snapshotId);
    if (Number(input[sizeKey]) < SIZE_GIB) throw invalid('The disk is smaller than its snapshot');
    const replaced = input[replaceKey] ? holdersOf(world, workload) : [];
    if (input[replaceKey] && replaced.length === 0) throw invalid('The disk is not attached');
    return startCopy(context, workload, String(input[nameKey]), (id) => {
      for (const { name } of replaced) dataDisks(world).set(name, id);
    });
  };

const instances =
  (type: string): Resolver =>
  (args: PageArguments, context) => {
    requires(context, 'VIEW_INVENTORY');
    return connection(workloadsOfType(context.world, type), args, (one) => hierarchyView(context, one));
  };

interface Mount {
  snapshotId: string;
  workloadType: string;
  targetWorkloadId: string;
  mountDiskIds: string[];
}

export default definePart({
  fields: {
    workload(workload, { world }) {
      const settings = SETTINGS[workload.objectType];
      const holders = () => holdersOf(world, workload);
      const disks = () => disksOf(world, workload);
      if (settings)
        return {
          ...settings,
          attachedEc2Instances: holders,
          attachedAzureNativeVirtualMachines: holders,
          attachedInstances: holders,
        };
      return (
        Object.values(INSTANCE_TYPES).includes(workload.objectType) && {
          attachedEbsVolumes: disks,
          attachedManagedDisks: disks,
          attachedDisks: disks,
          attachmentSpecs: disks,
        }
      );
    },
  },
  queries: {
    awsNativeEc2Instances: instances('AwsNativeEc2Instance'),
    azureNativeVirtualMachines: instances('AzureNativeVm'),
    gcpNativeGceInstances: instances('GcpNativeGCEInstance'),
  },
  mutations: {
    startExportAwsNativeEbsVolumeSnapshotJob: exportDisk(
      EBS,
      'volumeName',
      'volumeSize',
      'shouldReplaceAttached',
    ),
    startExportAzureNativeManagedDiskJob: exportDisk(
      AZURE_DISK,
      'diskName',
      'diskSize',
      'shouldReplaceAttachedManagedDisk',
    ),
    gcpNativeExportDisk: exportDisk(GCP_DISK, 'targetDiskName', 'targetDiskSizeGb', 'replaceAttached'),
    mountDisk({ input }: { input: Mount }, context) {
      requires(context, 'MOUNT');
      const { workload } = cloudSnapshot(context, INSTANCE_TYPES[input.workloadType] ?? '', input.snapshotId);
      const target = workloadById(context.world, input.targetWorkloadId);
      if (target.objectType !== workload.objectType) throw invalid('The target is in another cloud');
      const disks = disksOf(context.world, workload);
      const names = input.mountDiskIds.map(
        (id) =>
          found(
            disks.find((disk) => disk.id === id),
            'Disk',
            id,
          ).name,
      );
      return {
        taskchainUuid: startRecovery(context, workload, `mount of ${names.join(', ')} on ${target.name}`)
          .jobId,
      };
    },
  },
});
