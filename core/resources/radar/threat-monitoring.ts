import {
  bool,
  change,
  defineAction,
  defineList,
  defineSingleton,
  mutation,
  named,
  opaque,
  pagedQuery,
  query,
  type NodeOf,
  type Session,
} from '#core/model';
import { clusterNoun, type ClusterRef } from '#core/resources/data-protection/cluster/shared';

const monitoring = { lambdaConfig: { isThreatMonitoringEnabled: bool } };
const clusters = pagedQuery('clusterConnection', {}, { ...named, ...monitoring });
const oneCluster = query('cluster', { clusterUuid: 'UUID!' }, monitoring);
const setMonitoring = mutation('enableThreatMonitoring', { input: 'EnableThreatMonitoringInput!' }, opaque);

const isEnabledOn = async ({ api }: Session, clusterUuid: string) =>
  (await api.send(oneCluster, { clusterUuid }))?.lambdaConfig?.isThreatMonitoringEnabled;

const status = defineList<NodeOf<typeof clusters>>()({
  summary: 'Whether each cluster scans new snapshots for threats',
  examples: ['threat-monitoring status'],
  access: 'threatMonitoring',
  list: ({ api }) => api.pages(clusters, {}),
  fields: {
    id: (cluster) => cluster.id,
    name: { label: 'Cluster', value: (cluster) => cluster.name },
    isEnabled: {
      kind: 'boolean',
      value: (cluster) => cluster.lambdaConfig?.isThreatMonitoringEnabled,
      tone: (cluster) => (cluster.lambdaConfig?.isThreatMonitoringEnabled ? 'success' : 'warning'),
    },
  },
  columns: ['name', 'isEnabled'],
});

function turn(enabled: boolean, summary: string, example: string) {
  const word = enabled ? 'on' : 'off';
  return defineAction<ClusterRef>()({
    summary,
    examples: [example],
    on: clusterNoun,
    risk: enabled ? 'reversible' : 'disruptive',
    access: 'threatMonitoring',
    async plan(session, { id, name }) {
      const entityId = id ?? '';
      if ((await isEnabledOn(session, entityId)) === enabled)
        return { unchanged: `Threat monitoring is already ${word}.` };
      return change(
        setMonitoring,
        { input: { status: { enabled, entityId, entityType: 'CDM_CLUSTER' } } },
        {
          summary: `Turn threat monitoring ${word} for ${name}`,
          warnings: enabled ? [] : ['Its new snapshots will not be scanned for known malware.'],
          outcome: () => ({ message: `Threat monitoring is ${word} for ${name}.` }),
          verify: {
            shows: async (after) => (await isEnabledOn(after, entityId)) === enabled,
            lookWith: 'threat-monitoring status',
          },
        },
      );
    },
  });
}

export default defineSingleton({
  name: 'threat-monitoring',
  room: 'radar',
  summary: 'The scan of new snapshots against intel feeds',
  route: 'radar/threat_monitoring',
  defaultVerb: 'status',
  views: { status },
  actions: {
    enable: turn(
      true,
      'Turn threat monitoring on for clusters',
      'threat-monitoring disable london-01 --yes && rsctl threat-monitoring enable london-01',
    ),
    disable: turn(
      false,
      'Turn threat monitoring off for clusters',
      'threat-monitoring disable london-01 --yes',
    ),
  },
});
