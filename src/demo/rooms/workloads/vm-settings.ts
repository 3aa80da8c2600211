import { excludedDisks, vmDiskId } from '../../estate/vm-settings';
import { connection, definePart, defineState, found, requires, workloadById } from '../../kit';
import type { Context, Fields, PageArguments, Workload, World } from '../../kit';

const VSPHERE = 'VmwareVirtualMachine';
const NUTANIX = 'NutanixVirtualMachine';
const HYPERV = 'HypervVirtualMachine';

const levels = defineState('consistency levels', () => new Map<string, string>());

const disksOf = (world: World, vm: Workload) =>
  [0, 1].map((index) => ({
    id: vmDiskId(vm, index),
    index,
    name: index === 0 ? vm.name : `${vm.name}_${index}`,
    size: Math.round(vm.logicalBytes * (index === 0 ? 0.25 : 0.75)),
    isExcluded: excludedDisks(world).has(vmDiskId(vm, index)),
  }));

const excludedOf = (world: World, vm: Workload) =>
  disksOf(world, vm).flatMap(({ id, isExcluded }) => (isExcluded ? [id] : []));

function vmOf(context: Context, type: string, id: string) {
  const vm = workloadById(context.world, id);
  return found(vm.objectType === type && vm, 'Virtual machine', id);
}

function mark(context: Context, disks: [id: string, isExcluded: boolean][]) {
  requires(context, 'MANAGE_PROTECTION');
  for (const [id, isExcluded] of disks) excludedDisks(context.world)[isExcluded ? 'add' : 'delete'](id);
  return null;
}

/** The list replaces the one before it. */
const excludeOnly = (context: Context, vm: Workload, ids: string[] | undefined) =>
  ids &&
  mark(
    context,
    disksOf(context.world, vm).map(({ id }) => [id, ids.includes(id)]),
  );

function mandate(context: Context, { id }: Workload, level: string | undefined) {
  requires(context, 'MANAGE_PROTECTION');
  if (level) levels(context.world).set(id, level.replace(/.*MANDATE_/, '').replace('APPLICATION', 'APP'));
}

const FIELDS: Record<string, (world: World, vm: Workload) => Fields> = {
  [VSPHERE]: (world, vm) => ({
    snapshotConsistencyMandate: () => levels(world).get(vm.id) ?? 'UNKNOWN',
    vsphereVirtualDisks: (args: PageArguments) =>
      connection(disksOf(world, vm), args, ({ id, name, size, isExcluded }) => ({
        fid: id,
        fileName: `${name}.vmdk`,
        size,
        excludeFromSnapshots: isExcluded,
      })),
  }),
  [NUTANIX]: (world, vm) => ({
    nutanixSnapshotConsistencyMandate: () =>
      `NUTANIX_SNAPSHOT_CONSISTENCY_MANDATE_${levels(world).get(vm.id)?.replace('APP_', 'APPLICATION_') ?? 'AUTOMATIC'}`,
    excludedDisks: () => excludedOf(world, vm),
    vmDisks: () =>
      disksOf(world, vm).map(({ id, index, size }) => ({
        uuid: id,
        vmDiskUuid: vmDiskId(vm, -1 - index),
        label: `scsi.${index}`,
        sizeInBytes: size,
      })),
  }),
  AwsNativeEc2Instance: (world, { id }) => ({
    isAppConsistencyEnabled: levels(world).get(id) === 'APP_CONSISTENT',
  }),
  AzureNativeVm: (world, { id }) => ({ isAppConsistencyEnabled: levels(world).get(id) === 'APP_CONSISTENT' }),
};

interface Update {
  id: string;
  vmUpdateProperties: {
    virtualMachineUpdate?: { snapshotConsistencyMandate?: string };
    virtualDiskIdsExcludedFromSnapshot?: string[];
  };
  vmPatchProperties: { snapshotConsistencyMandate?: string; excludedDiskIds?: string[] };
}

interface CloudExclusions {
  volumeIdExclusions: { volumeId: string; isExcluded: boolean }[];
  managedDiskExclusions: { managedDiskRubrikId: string; isExcludedFromSnapshot: boolean }[];
  diskIdToIsExcluded: { diskId: string; isExcluded: boolean }[];
}

export default definePart({
  fields: { workload: (vm, { world }) => FIELDS[vm.objectType]?.(world, vm) },
  queries: {
    hypervVmDetail({ input }: { input: { id: string } }, context) {
      requires(context, 'VIEW_INVENTORY');
      const vm = vmOf(context, HYPERV, input.id);
      return {
        virtualDiskInfo: disksOf(context.world, vm).map(({ id, name, size }) => ({
          id,
          name: `${name}.vhdx`,
          path: `D:\\VMs\\${name}.vhdx`,
          size,
        })),
        hypervVirtualMachineUpdate: { virtualDiskIdsExcludedFromSnapshot: excludedOf(context.world, vm) },
      };
    },
  },
  mutations: {
    excludeVmDisks(
      { input }: { input: { virtualDiskFid: string; excludeFromSnapshots: boolean }[] },
      context,
    ) {
      mark(
        context,
        input.map((one) => [one.virtualDiskFid, one.excludeFromSnapshots]),
      );
      return { success: true };
    },
    updateVsphereVm({ input }: { input: Update }, context) {
      mandate(
        context,
        vmOf(context, VSPHERE, input.id),
        input.vmUpdateProperties.virtualMachineUpdate?.snapshotConsistencyMandate,
      );
      return { success: true };
    },
    updateNutanixVm({ input: { id, vmPatchProperties } }: { input: Update }, context) {
      const vm = vmOf(context, NUTANIX, id);
      mandate(context, vm, vmPatchProperties.snapshotConsistencyMandate);
      excludeOnly(context, vm, vmPatchProperties.excludedDiskIds);
      return { __typename: 'NutanixVmDetail' };
    },
    updateHypervVirtualMachine({ input }: { input: Update }, context) {
      excludeOnly(
        context,
        vmOf(context, HYPERV, input.id),
        input.vmUpdateProperties.virtualDiskIdsExcludedFromSnapshot,
      );
      return { __typename: 'UpdateHypervVirtualMachineReply' };
    },
    excludeAwsNativeEbsVolumesFromSnapshot: ({ input }: { input: CloudExclusions }, context) =>
      mark(
        context,
        input.volumeIdExclusions.map((one) => [one.volumeId, one.isExcluded]),
      ),
    excludeAzureNativeManagedDisksFromSnapshot: ({ input }: { input: CloudExclusions }, context) =>
      mark(
        context,
        input.managedDiskExclusions.map((one) => [one.managedDiskRubrikId, one.isExcludedFromSnapshot]),
      ),
    gcpNativeExcludeDisksFromInstanceSnapshot: ({ input }: { input: CloudExclusions }, context) =>
      mark(
        context,
        input.diskIdToIsExcluded.map((one) => [one.diskId, one.isExcluded]),
      ),
    enableDisableAppConsistency({ input }: { input: { enable: boolean; workloadIds: string[] } }, context) {
      for (const vm of input.workloadIds.map((id) => workloadById(context.world, id)))
        mandate(context, vm, input.enable ? 'APP_CONSISTENT' : 'CRASH_CONSISTENT');
      return { failedWorkloadIds: [], successWorkloadIds: input.workloadIds };
    },
  },
});
