import { isRecord } from '#core/base/collections';
import type { Fields } from '../../base/part';
import { flows, type RecoveryPlan, type SpecMap } from '../../estate/app-flows';
import { definePart, found, requires, stableUuid, type Context, type Workload } from '../../kit';
import { locationOf } from './recoveries';

const livePlans = ({ world }: Context) => flows(world).plans.filter(({ isArchived }) => !isArchived);

function memberOf({ target }: RecoveryPlan, type: string, workload: Workload, index: number) {
  const site = target.slice(0, 3);
  const hostName = `esx-${site}-${type === 'FAILOVER' ? '01' : 'lab'}`;
  const vcenterName = `vcenter-${site}`;
  const ids = { hostId: stableUuid('host', hostName), vcenterId: stableUuid('parent', vcenterName) };
  const vmwareVm = {
    enableNetworkDisconnect: type !== 'FAILOVER',
    memoryMbs: 8192,
    vcpus: 4,
    nics: [{ key: '4000', isPrimaryNic: true }],
    volumes: [{ key: '2000', label: 'Hard disk 1', sizeGbs: 60 }],
    target: { ...ids, hostName, vcenterName },
  };
  return {
    workloadId: workload.id,
    bootPriority: index + 1,
    workloadRecoverySpec: type === 'INPLACE' ? null : { spec: { vmwareVm } },
  };
}

const seededSpecs = (plan: RecoveryPlan): SpecMap[] =>
  plan.runsAs.map((recoveryType) => ({
    recoveryType,
    recoverySpecType: 'TEMPLATE',
    childRecoverySpecs: plan.workloads.map((one, index) => memberOf(plan, recoveryType, one, index)),
    pauseBetweenPriorityGroups: [5, 0],
  }));

const blank = (keys: string) => Object.fromEntries(keys.split(' ').map((key) => [key, '']));

/** The console answers with empty text, false or zero for what was never set. A list here holds its items' defaults. */
const UNSET: Fields = {
  vmwareVm: {
    enableMacPreserveOnly: false,
    enableNetworkDisconnect: false,
    enableNetworkPreserve: false,
    memoryMbs: 0,
    vcpus: 0,
    postScript: '',
    nics: [
      {
        ...blank('gateway ipv4Address ipv6Address netmask networkId networkMoid'),
        adapterType: 'E1000',
        networkType: 'DHCP',
        dnsInfos: [],
      },
    ],
    volumes: [blank('dataStoreCdmId dataStoreId datastoreClusterId')],
    target: blank(
      'computeClusterId computeClusterName datacenterId datacenterName hostId hostName resourcePoolId resourcePoolName vcenterId vcenterName',
    ),
  },
  nutanixVm: {
    preserveMacAddress: false,
    nics: [{ networkName: '', networkUuid: '00000000-0000-0000-0000-000000000000' }],
  },
  awsEc2Instance: {
    ...blank('iamInstanceProfileArn kmsKeyId sshKeyPairName vpcNativeId'),
    securityGroupNativeIds: [],
    snapshotType: 'SOURCE',
  },
  azureVm: {
    ...blank(
      'availabilitySetNativeId availabilityZone diskEncryptionSetNativeId networkSecurityGroupNativeId subnetNativeId',
    ),
    snapshotType: 'SOURCE',
  },
};

function filled(unset: unknown, value: unknown): unknown {
  if (Array.isArray(unset)) return Array.isArray(value) ? value.map((one) => filled(unset[0], one)) : [];
  if (!isRecord(unset)) return value ?? unset;
  const given = isRecord(value) ? value : {};
  return {
    ...given,
    ...Object.fromEntries(Object.keys(unset).map((key) => [key, filled(unset[key], given[key])])),
  };
}

const specView = (context: Context, spec: SpecMap, plan?: RecoveryPlan) => ({
  config: { configList: [] },
  userData: '',
  pauseBetweenPriorityGroups: [],
  ...spec,
  childRecoverySpecs: spec.childRecoverySpecs.map(({ workloadRecoverySpec: own, ...member }) => ({
    ...member,
    workloadRecoverySpec: own && {
      spec: Object.fromEntries(
        Object.entries(own.spec).map(([key, value]) => [key, filled(UNSET[key], value)]),
      ),
    },
  })),
  sourceLocationInfo: plan && locationOf(context, plan.source),
  targetLocationInfo: plan && locationOf(context, plan.target),
});

export default definePart({
  queries: {
    recoverySpecs({ input }: { input: { recoveryPlanId?: string; recoveryId?: string } }, context) {
      requires(context, 'VIEW_ORCHESTRATED_RECOVERY_APP');
      const { recoveryPlanId: id = '', recoveryId } = input;
      if (recoveryId) {
        const { spec, plan, type } = found(
          flows(context.world).recoveries.find((one) => one.id === recoveryId),
          'Recovery',
          recoveryId,
        );
        const specs = spec
          ? [spec]
          : plan
            ? seededSpecs(plan).filter((one) => one.recoveryType === type)
            : [];
        return { recoverySpecs: specs.map((one) => specView(context, one, plan)) };
      }
      const plan = found(
        livePlans(context).find((one) => one.id === id),
        'Recovery plan',
        id,
      );
      return { recoverySpecs: (plan.specs ?? seededSpecs(plan)).map((one) => specView(context, one, plan)) };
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
