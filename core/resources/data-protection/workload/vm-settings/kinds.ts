import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { asSent, bool, change, mutation, named, num, opaque, query, str, type InputOf } from '#core/model';
import type { Disk, VmKind } from './kind';

const byId = { fid: 'UUID!' } as const;
const GIB = 2 ** 30;

const vsphereVm = query('hierarchyObject', byId, {
  '... on VsphereVm': {
    snapshotConsistencyMandate: str,
    'vsphereVirtualDisks(first: 1000)': {
      nodes: [{ fid: str, fileName: str, size: num, excludeFromSnapshots: bool }],
    },
  },
});
const excludeVmDisks = mutation('excludeVmDisks', { input: '[ExcludeVmDisksInput!]!' }, { success: bool });
const updateVsphereVm = mutation('updateVsphereVm', { input: 'UpdateVsphereVmInput!' }, { success: bool });

const disk = (
  id: string | null | undefined,
  name: string | null | undefined,
  isExcluded: unknown,
  more: Partial<Disk>,
): Disk => ({
  id: id ?? '',
  name: name ?? id ?? '',
  isExcluded: isExcluded === true,
  ...more,
});

const vsphere: VmKind = {
  async read({ api }, fid) {
    const vm = await api.send(vsphereVm, { fid });
    const level = vm?.snapshotConsistencyMandate;
    return {
      // With no mandate, the cluster takes the best that it can get.
      consistency: level === 'UNKNOWN' ? 'AUTOMATIC' : level,
      disks: present(vm?.vsphereVirtualDisks?.nodes).map((one) =>
        disk(one.fid, one.fileName, one.excludeFromSnapshots, { sizeBytes: one.size }),
      ),
    };
  },
  exclude: (_id, { changed, isExcluded }, spec) =>
    change(
      excludeVmDisks,
      { input: changed.map(({ id }) => ({ virtualDiskFid: id, excludeFromSnapshots: isExcluded })) },
      spec,
    ),
  consistency: {
    levels: ['AUTOMATIC', 'APP_CONSISTENT', 'VSS_CONSISTENT', 'FILE_SYSTEM_CONSISTENT', 'CRASH_CONSISTENT'],
    set(id, level, spec) {
      const mandate =
        `VIRTUAL_MACHINE_UPDATE_SNAPSHOT_CONSISTENCY_MANDATE_${level === 'AUTOMATIC' ? 'UNKNOWN' : level}` as const;
      return change(
        updateVsphereVm,
        {
          input: {
            id,
            vmUpdateProperties: { virtualMachineUpdate: { snapshotConsistencyMandate: mandate } },
          },
        },
        spec,
      );
    },
  },
};

const nutanixVm = query('hierarchyObject', byId, {
  '... on NutanixVm': {
    nutanixSnapshotConsistencyMandate: str,
    excludedDisks: [str],
    vmDisks: [{ uuid: str, vmDiskUuid: str, label: str, sizeInBytes: num }],
  },
});
const updateNutanixVm = mutation('updateNutanixVm', { input: 'UpdateNutanixVmInput!' }, { __typename: str });

const nutanix: VmKind = {
  async read({ api }, fid) {
    const vm = await api.send(nutanixVm, { fid });
    const level = vm?.nutanixSnapshotConsistencyMandate?.replace(/^.*_MANDATE_/, '');
    const isExcluded = (id?: string | null) => present(vm?.excludedDisks).includes(id ?? '');
    return {
      consistency: level?.replace('APPLICATION_', 'APP_'),
      // A disk has two ids, and keeps the one by which it is excluded now.
      disks: present(vm?.vmDisks).map(({ uuid, vmDiskUuid, label, sizeInBytes }) => {
        const id = isExcluded(vmDiskUuid) ? vmDiskUuid : uuid;
        return disk(id, label, isExcluded(id), { sizeBytes: sizeInBytes });
      }),
    };
  },
  exclude: (id, { excludedIds }, spec) =>
    change(updateNutanixVm, { input: { id, vmPatchProperties: { excludedDiskIds: excludedIds } } }, spec),
  consistency: {
    levels: ['AUTOMATIC', 'APP_CONSISTENT', 'CRASH_CONSISTENT'],
    set(id, level, spec) {
      const mandate = `NUTANIX_SNAPSHOT_CONSISTENCY_MANDATE_${level.replace('APP_', 'APPLICATION_')}`;
      return change(
        updateNutanixVm,
        { input: { id, vmPatchProperties: { snapshotConsistencyMandate: asSent(mandate) } } },
        spec,
      );
    },
  },
};

const hypervVm = query(
  'hypervVmDetail',
  { input: 'GetHypervVirtualMachineInput!' },
  {
    virtualDiskInfo: [{ ...named, size: num }],
    hypervVirtualMachineUpdate: { virtualDiskIdsExcludedFromSnapshot: [str] },
  },
);
const updateHypervVm = mutation(
  'updateHypervVirtualMachine',
  { input: 'UpdateHypervVirtualMachineInput!' },
  { __typename: str },
);

const hyperv: VmKind = {
  async read({ api }, id) {
    const vm = await api.send(hypervVm, { input: { id } });
    const excluded = vm?.hypervVirtualMachineUpdate?.virtualDiskIdsExcludedFromSnapshot;
    if (!excluded) throw new RsctlError('failed', 'The console did not say which disks are excluded.');
    return {
      disks: present(vm.virtualDiskInfo).map((one) =>
        disk(one.id, one.name, excluded.includes(one.id ?? ''), { sizeBytes: one.size }),
      ),
    };
  },
  exclude: (id, { excludedIds }, spec) =>
    change(
      updateHypervVm,
      { input: { id, vmUpdateProperties: { virtualDiskIdsExcludedFromSnapshot: excludedIds } } },
      spec,
    ),
};

const ec2Instance = query('hierarchyObject', byId, {
  '... on AwsNativeEc2Instance': {
    isAppConsistencyEnabled: bool,
    'disks: attachedEbsVolumes': [{ ...named, sizeInGiBs: num }],
    attachmentSpecs: [
      { 'id: awsNativeEbsVolumeId': str, isExcludedFromSnapshot: bool, 'isBoot: isRootVolume': bool },
    ],
  },
});
const azureVm = query('hierarchyObject', byId, {
  '... on AzureNativeVirtualMachine': {
    isAppConsistencyEnabled: bool,
    'disks: attachedManagedDisks': [{ ...named, 'sizeInGiBs: diskSizeGib': num }],
    attachmentSpecs: [{ 'id: managedDiskId': str, isExcludedFromSnapshot: bool, 'isBoot: isOsDisk': bool }],
  },
});
const excludeVolumes = mutation(
  'excludeAwsNativeEbsVolumesFromSnapshot',
  { input: 'ExcludeAwsNativeEbsVolumesFromSnapshotInput!' },
  opaque,
);
const excludeManagedDisks = mutation(
  'excludeAzureNativeManagedDisksFromSnapshot',
  { input: 'ExcludeAzureNativeManagedDisksFromSnapshotInput!' },
  opaque,
);
const toggleAppConsistency = mutation(
  'enableDisableAppConsistency',
  { input: 'EnableDisableAppConsistencyInput!' },
  { failedWorkloadIds: [str] },
);

const cloudVm = (
  operation: typeof ec2Instance,
  objectType: InputOf<'CloudNativeVmAppConsistentObjectType'>,
  exclude: VmKind['exclude'],
): VmKind => ({
  async read({ api }, fid) {
    const vm = await api.send(operation, { fid });
    const isEnabled = vm?.isAppConsistencyEnabled;
    return {
      consistency: isEnabled == null ? undefined : isEnabled ? 'APP_CONSISTENT' : 'CRASH_CONSISTENT',
      disks: present(vm?.disks).map(({ id, name, sizeInGiBs }) => {
        const spec = vm?.attachmentSpecs?.find((one) => one.id === id);
        return disk(id, name, spec?.isExcludedFromSnapshot, {
          isBoot: spec?.isBoot,
          sizeBytes: sizeInGiBs && sizeInGiBs * GIB,
        });
      }),
    };
  },
  exclude,
  consistency: {
    levels: ['APP_CONSISTENT', 'CRASH_CONSISTENT'],
    set: (id, level, spec) =>
      change(
        toggleAppConsistency,
        { input: { enable: level === 'APP_CONSISTENT', objectType, workloadIds: [id] } },
        {
          ...spec,
          outcome({ failedWorkloadIds }) {
            if (failedWorkloadIds?.length)
              throw new RsctlError('failed', 'The console refused, and gave no reason.');
            return {};
          },
        },
      ),
  },
});

const gceInstance = query('hierarchyObject', byId, {
  '... on GcpNativeGceInstance': {
    attachedDisks: [{ diskId: str, diskName: str, isExcluded: bool, isBootDisk: bool, sizeInGiBs: num }],
  },
});
const excludeGceDisks = mutation(
  'gcpNativeExcludeDisksFromInstanceSnapshot',
  { input: 'GcpNativeExcludeDisksFromInstanceSnapshotInput!' },
  opaque,
);

const gce: VmKind = {
  read: async ({ api }, fid) => ({
    disks: present((await api.send(gceInstance, { fid }))?.attachedDisks).map((one) =>
      disk(one.diskId, one.diskName, one.isExcluded, {
        isBoot: one.isBootDisk,
        sizeBytes: one.sizeInGiBs && one.sizeInGiBs * GIB,
      }),
    ),
  }),
  exclude: (instanceId, { changed, isExcluded }, spec) =>
    change(
      excludeGceDisks,
      { input: { instanceId, diskIdToIsExcluded: changed.map(({ id }) => ({ diskId: id, isExcluded })) } },
      spec,
    ),
};

export const VM_KINDS: Record<string, VmKind> = {
  VmwareVirtualMachine: vsphere,
  NutanixVirtualMachine: nutanix,
  HypervVirtualMachine: hyperv,
  AwsNativeEc2Instance: cloudVm(ec2Instance, 'AWS_EC2_INSTANCE', (id, { changed, isExcluded }, spec) =>
    change(
      excludeVolumes,
      {
        input: {
          awsNativeEc2InstanceId: id,
          volumeIdExclusions: changed.map((one) => ({ volumeId: one.id, isExcluded })),
        },
      },
      spec,
    ),
  ),
  AzureNativeVm: cloudVm(azureVm, 'AZURE_VIRTUAL_MACHINE', (id, { changed, isExcluded }, spec) => {
    const managedDiskExclusions = changed.map((one) => ({
      managedDiskRubrikId: one.id,
      isExcludedFromSnapshot: isExcluded,
    }));
    return change(
      excludeManagedDisks,
      { input: { virtualMachineRubrikId: id, managedDiskExclusions } },
      spec,
    );
  }),
  GcpNativeGCEInstance: gce,
};
