import { flows, type RecoveryPlan } from '../../estate/app-flows';
import { definePart, found, requires, stableUuid, type Context, type Workload } from '../../kit';
import { locationOf } from './recoveries';

const livePlans = ({ world }: Context) => flows(world).plans.filter(({ isArchived }) => !isArchived);

function memberOf({ target }: RecoveryPlan, type: string, workload: Workload, index: number) {
  const site = target.slice(0, 3);
  const hostName = `esx-${site}-${type === 'FAILOVER' ? '01' : 'lab'}`;
  const vcenterName = `vcenter-${site}`;
  const ids = { hostId: stableUuid('host', hostName), vcenterId: stableUuid('parent', vcenterName) };
  const unset = ['computeCluster', 'datacenter', 'resourcePool'].flatMap((key) => [`${key}Id`, `${key}Name`]);
  const vmwareVm = {
    enableMacPreserveOnly: false,
    enableNetworkDisconnect: type !== 'FAILOVER',
    enableNetworkPreserve: false,
    memoryMbs: 8192,
    vcpus: 4,
    postScript: '',
    nics: [],
    volumes: [],
    target: { ...Object.fromEntries(unset.map((key) => [key, ''])), ...ids, hostName, vcenterName },
  };
  return {
    workloadId: workload.id,
    bootPriority: index + 1,
    workloadRecoverySpec: type === 'INPLACE' ? null : { spec: { vmwareVm } },
  };
}

export default definePart({
  queries: {
    recoverySpecs({ input }: { input: { recoveryPlanId: string } }, context) {
      requires(context, 'VIEW_ORCHESTRATED_RECOVERY_APP');
      const id = input.recoveryPlanId;
      const plan = found(
        livePlans(context).find((one) => one.id === id),
        'Recovery plan',
        id,
      );
      const recoverySpecs = plan.runsAs.map((recoveryType) => ({
        recoveryType,
        recoverySpecType: 'TEMPLATE',
        childRecoverySpecs: plan.workloads.map((one, index) => memberOf(plan, recoveryType, one, index)),
        config: { configList: [] },
        pauseBetweenPriorityGroups: [5, 0],
        sourceLocationInfo: locationOf(context, 'london-01'),
        targetLocationInfo: locationOf(context, plan.target),
        userData: '',
      }));
      return { recoverySpecs };
    },
    protectionSummaryV2(_: unknown, context) {
      requires(context, 'VIEW_ORCHESTRATED_RECOVERY_APP');
      const plans = livePlans(context);
      return {
        numWorkloadsCoveredByRecoveryPlan: new Set(plans.flatMap(({ workloads }) => workloads)).size,
        recoveryPlanSummaries: plans.map(({ type }) => ({
          recoveryPlanType: type,
          totalRecoveryPlans: 1,
          numRecoveryPlansWithConfigError: 0,
        })),
      };
    },
  },
  mutations: {
    deleteRecoveryPlansV2({ input }: { input: { recoveryPlanIds: string[] } }, context) {
      requires(context, 'MANAGE_RECOVERY_PLAN');
      const batchDeleteResponse = input.recoveryPlanIds.map((recoveryPlanId) => {
        const plan = livePlans(context).find(({ id }) => id === recoveryPlanId);
        if (plan) plan.isArchived = true;
        return { recoveryPlanId, isDeletedSuccessfully: plan !== undefined };
      });
      return { batchDeleteResponse };
    },
  },
});
