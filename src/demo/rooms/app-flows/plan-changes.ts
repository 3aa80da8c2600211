import { DAY, iso } from '#core/base/clock';
import { flows, type RecoveryPlan, type Schedule, type SpecMap } from '../../estate/app-flows';
import { definePart, found, invalid, requires, stableUuid, workloadById, type Context } from '../../kit';

interface PlanInput {
  recoveryPlan: {
    id?: string;
    name: string;
    version?: number;
    recoveryPlanType: string;
    workloadType: string;
    isHydrationEnabled?: boolean;
    sourceLocation: { locationId: string };
    targetLocation: { locationId: string };
  };
  recoverySpecMaps: SpecMap[];
}

function toChange(context: Context, id = '') {
  requires(context, 'MANAGE_RECOVERY_PLAN');
  return found(
    flows(context.world).plans.find((one) => one.id === id && !one.isArchived),
    'Recovery plan',
    id,
  );
}

/** All of a plan but its id: what an update leaves out is gone. */
function contentOf({ recoveryPlan: plan, recoverySpecMaps: specs }: PlanInput, { world }: Context) {
  if (
    flows(world).plans.some(({ id, name, isArchived }) => name === plan.name && id !== plan.id && !isArchived)
  )
    throw invalid(`A recovery plan named ${plan.name} already exists`);
  for (const { childRecoverySpecs: members, pauseBetweenPriorityGroups: pauses = [] } of specs) {
    if (pauses.length !== new Set(members.map((one) => one.bootPriority)).size || pauses.at(-1) !== 0)
      throw invalid('There must be a pause for each priority group, and the last must be 0');
  }
  const nameOf = ({ locationId }: { locationId: string }) =>
    world.clusters.get(locationId)?.name ?? locationId;
  return {
    name: plan.name,
    type: plan.recoveryPlanType,
    workloadType: plan.workloadType,
    isHydrationEnabled: plan.isHydrationEnabled ?? false,
    runsAs: specs.map(({ recoveryType }) => recoveryType),
    workloads: (specs[0]?.childRecoverySpecs ?? []).map(({ workloadId }) => workloadById(world, workloadId)),
    source: nameOf(plan.sourceLocation),
    target: nameOf(plan.targetLocation),
    specs,
  };
}

const scheduling =
  (isNew: boolean) =>
  ({ input }: { input: { recoveryPlanId: string; scheduleInfo?: Schedule } }, context: Context) => {
    const plan = toChange(context, input.recoveryPlanId);
    if (isNew === (plan.schedule !== undefined))
      throw invalid(`The recovery plan ${isNew ? 'already has a' : 'has no'} schedule`);
    plan.schedule = input.scheduleInfo && { startRunTime: iso(context.now + DAY), ...input.scheduleInfo };
    return null;
  };

const GB = 1024 ** 3;
const machine = { memoryMbs: 8192, numCpus: 4 };
const HARDWARE: Record<string, object> = {
  VSPHERE_VIRTUAL_MACHINE: {
    vmwareVm: {
      ...machine,
      networkInterfaces: [{ key: 4000 }],
      storageVolumes: [60, 200].map((size, at) => ({
        key: 2000 + at,
        label: `Hard disk ${at + 1}`,
        capacityKbs: (size * GB) / 1024,
      })),
    },
  },
  NUTANIX_VIRTUAL_MACHINE: {
    nutanixVm: { ...machine, networkInterfaces: [{ key: 'nic0' }], storageVolumes: [{ label: 'scsi.0' }] },
  },
  AWS_NATIVE_EC2_INSTANCE: { awsNativeEc2Instance: { instanceType: 'm5.large' } },
  AZURE_VIRTUAL_MACHINE: {
    azureNativeVm: { sizeType: 'Standard_D2s_v3', isAcceleratedNetworkingEnabled: false },
  },
};

export default definePart({
  queries: {
    allWorkloadResourceSpecs: (
      { input }: { input: { workloadType: string; workloadRecoveryPoints?: { workloadId: string }[] } },
      { world },
    ) =>
      (input.workloadRecoveryPoints ?? []).map(({ workloadId }) => ({
        workloadId: workloadById(world, workloadId).id,
        spec: HARDWARE[input.workloadType],
      })),
    nutanixClusterNetworks: () => ({
      data: ['Production', 'Isolated'].map((name) => ({ name, naturalId: stableUuid('ahv network', name) })),
      hasMore: false,
    }),
  },
  mutations: {
    createRecoveryPlanV2({ input }: { input: PlanInput }, context) {
      requires(context, 'MANAGE_RECOVERY_PLAN');
      const plan: RecoveryPlan = { ...contentOf(input, context), id: context.newId(), version: 1 };
      flows(context.world).plans.push(plan);
      return { recoveryPlanId: plan.id };
    },
    updateRecoveryPlanV2({ input }: { input: PlanInput }, context) {
      const plan = toChange(context, input.recoveryPlan.id);
      if ((input.recoveryPlan.version ?? plan.version) !== plan.version)
        throw invalid('The recovery plan was changed by someone else');
      const { name, version, isHydrationEnabled } = Object.assign(plan, contentOf(input, context), {
        version: plan.version + 1,
      });
      return { recoveryPlan: { name, version, isHydrationEnabled } };
    },
    createRecoveryScheduleV2: scheduling(true),
    updateRecoveryScheduleV2: scheduling(false),
    deleteRecoveryScheduleV2: scheduling(false),
  },
  fields: {
    workload(workload, { world }) {
      const holders = () =>
        flows(world).plans.filter((one) => !one.isArchived && one.workloads.includes(workload));
      return {
        blueprintId: () => holders()[0]?.id,
        blueprintName: () => holders()[0]?.name,
        recoveryPlansInfo: () => holders().map(({ id, name }) => ({ id, name })),
      };
    },
  },
});
