import { byId, drop, people } from '../../estate/people';
import { connection, definePart, defineState, requires, stableUuid } from '../../kit';
import type { Context, Fields, ListArguments, World } from '../../kit';

interface Definition {
  name: string;
  description: string;
  quorumRequirement?: number;
  exemptServiceAccounts: string[];
  policyRules: { tprRules: string[]; tprPolicyObject: Fields }[];
}
type Policy = Definition & { id: string; policyScope: string };

const DATA_RULES = ['DELETE_SNAPSHOT', 'LEGAL_HOLD', 'SLA_ASSIGNMENT'];

const quorum = defineState('quorumSettings', (world) => {
  const clusterId = [...world.clusters.keys()][0];
  const policies: Policy[] = [
    {
      id: stableUuid('quorum policy', 'reports'),
      name: 'Keep snapshots',
      description: 'Nobody deletes a snapshot alone',
      policyScope: 'DATA_MANAGEMENT_BY_CLUSTER',
      quorumRequirement: 2,
      exemptServiceAccounts: [`client|${stableUuid('client', 'svc-reporting')}`],
      policyRules: [
        {
          tprRules: ['DELETE_SNAPSHOT'],
          tprPolicyObject: {
            objectId: clusterId,
            clusterId,
            managedObjectType: 'UNKNOWN_MANAGED_OBJECT_TYPE',
            workloadHierarchy: 'AllSubHierarchyType',
          },
        },
      ],
    },
  ];
  return {
    policies,
    settings: {
      isTprEnabled: true,
      staticQuorumRequirement: 1,
      requestTimeoutHours: 168,
      reminderHours: 24,
      executionMaxTimeoutHours: 48,
    },
  };
});

const view = (world: World, policy: Policy) => ({
  ...policy,
  policyId: policy.id,
  policyName: policy.name,
  actions: policy.policyRules.flatMap((one) => one.tprRules),
  exemptServiceAccounts: people(world).accounts.filter(({ id }) => policy.exemptServiceAccounts.includes(id)),
});

function stateFor(context: Context, permission: string) {
  requires(context, permission);
  return quorum(context.world);
}

const switching = (isTprEnabled: boolean) => (_: unknown, context: Context) => {
  stateFor(context, 'MANAGE_TPR_ENABLEMENT').settings.isTprEnabled = isTprEnabled;
  return null;
};

export default definePart({
  queries: {
    tprConfiguration: (_, context) => stateFor(context, 'VIEW_TPR_CONFIGURATION').settings,
    customTprPolicies: (args: ListArguments, context) =>
      connection(stateFor(context, 'VIEW_TPR_POLICY').policies, args, (one) => view(context.world, one)),
    tprPolicyDetail: ({ tprPolicyId }: { tprPolicyId: string }, context) =>
      view(context.world, byId(stateFor(context, 'VIEW_TPR_POLICY').policies, 'policy', tprPolicyId)),
    tprRulesMap: () => ({
      dataManagementByObject: DATA_RULES,
      dataManagementByCluster: [...DATA_RULES, 'PAUSE_CLUSTER'],
      dataManagementBySlaDomain: [...DATA_RULES, 'EDIT_SLA', 'PAUSE_SLA'],
      systemConfigurationCluster: ['REMOVE_CLUSTER', 'REMOVE_CLUSTER_NODE'],
      systemConfigurationGlobal: ['MANAGE_SECURITY_SETTINGS', 'DELETE_CLOUD_ACCOUNTS'],
    }),
  },
  mutations: {
    enableTprOrg: switching(true),
    disableTprOrg: switching(false),
    updateTprConfiguration({ input }: { input: Fields }, context) {
      Object.assign(stateFor(context, 'MANAGE_TPR_CONFIGURATION').settings, input, {
        staticQuorumRequirement: input.staticQuorumApprovalsRequirement ?? 1,
      });
      return null;
    },
    createTprPolicy({ input }: { input: Omit<Policy, 'id'> }, context) {
      const policyId = context.newId();
      stateFor(context, 'MANAGE_TPR_POLICY').policies.push({ quorumRequirement: 1, ...input, id: policyId });
      return { policyId };
    },
    updateTprPolicy({ input }: { input: Definition & { policyId: string } }, context) {
      Object.assign(
        byId(stateFor(context, 'MANAGE_TPR_POLICY').policies, 'policy', input.policyId),
        { quorumRequirement: 1 },
        input,
      );
      return null;
    },
    deleteTprPolicy({ input }: { input: { policyId: string } }, context) {
      const { policies } = stateFor(context, 'MANAGE_TPR_POLICY');
      drop(policies, byId(policies, 'policy', input.policyId));
      return null;
    },
  },
});
