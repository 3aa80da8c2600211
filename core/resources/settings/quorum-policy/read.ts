import { present } from '#core/base/collections';
import { defineEnum, named, num, pagedQuery, query, str, type Data, type Session } from '#core/model';
import { given } from '../people/shared';

const common = { policyId: str, description: str, quorumRequirement: num };
const whole = {
  ...common,
  name: str,
  policyScope: str,
  exemptServiceAccounts: [named],
  policyRules: [
    {
      tprRules: [str],
      tprPolicyObject: { objectId: str, clusterId: str, managedObjectType: str, workloadHierarchy: str },
    },
  ],
};

export type Policy = Data<typeof whole> & { actions?: (string | null)[] | null };

export const policies = pagedQuery(
  'customTprPolicies',
  {},
  { ...common, 'name: policyName': str, actions: [str] },
);
const onePolicy = query('tprPolicyDetail', { tprPolicyId: 'UUID!' }, whole);
const rulesMap = query(
  'tprRulesMap',
  {},
  {
    dataManagementByObject: [str],
    dataManagementByCluster: [str],
    dataManagementBySlaDomain: [str],
    systemConfigurationCluster: [str],
    systemConfigurationGlobal: [str],
  },
);

export const scope = defineEnum(
  'policy scope',
  {
    DATA_MANAGEMENT_BY_OBJECT: { word: 'object', label: 'Objects' },
    DATA_MANAGEMENT_BY_CLUSTER: { word: 'cluster', label: 'Clusters' },
    DATA_MANAGEMENT_BY_SLA: { word: 'sla', label: 'SLA domains' },
    SYSTEM_CONFIGURATION: { word: 'system', label: 'System' },
  },
  'TprPolicyScope',
);

export const readPolicy = ({ api }: Session, tprPolicyId: string) => api.find(onePolicy, { tprPolicyId });
export const rulesOf = (policy: Policy) => [
  ...new Set(
    present([...(policy.actions ?? []), ...present(policy.policyRules).flatMap((one) => one.tprRules ?? [])]),
  ),
];

export async function readRulesByScope({ api }: Session) {
  const map = given(await api.send(rulesMap, {}), 'the rules');
  const byScope: Record<string, string[]> = {
    DATA_MANAGEMENT_BY_OBJECT: present(map.dataManagementByObject),
    DATA_MANAGEMENT_BY_CLUSTER: present(map.dataManagementByCluster),
    DATA_MANAGEMENT_BY_SLA: present(map.dataManagementBySlaDomain),
    SYSTEM_CONFIGURATION: [
      ...present(map.systemConfigurationGlobal),
      ...present(map.systemConfigurationCluster),
    ],
  };
  return { byScope, accountWide: present(map.systemConfigurationGlobal) };
}
