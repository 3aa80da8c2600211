import { DAY, iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { clusterStatus } from '#core/enums/cluster';
import { upgradeStatus } from '#core/enums/upgrade';
import { defineList, named, num, pagedQuery, query, str, type NodeOf } from '#core/model';
import { anyClusterInput } from './shared';

const clusters = pagedQuery(
  'clusterConnection',
  { filter: 'ClusterFilterInput' },
  {
    ...named,
    status: str,
    cdmUpgradeInfo: { clusterStatus: { status: str } },
    'clusterNodeConnection(first: 1000)': { nodes: [{ id: str, status: str }] },
  },
);
const events = query(
  'activitySeriesConnection',
  { first: 'Int', filters: 'ActivitySeriesFilter' },
  { count: num },
);

type Row = NodeOf<typeof clusters> & { failures?: number | null };

const unwell = (row: Row) => row.clusterNodeConnection?.nodes?.filter(({ status }) => status !== 'OK');

export const health = defineList<Row>()({
  summary: "Each cluster's nodes, upgrade state and failures of the past 24 hours",
  examples: ['cluster health'],
  access: 'clusters',
  filters: anyClusterInput,
  async list({ api, clock }, { filters: { cluster } }) {
    const lastUpdatedTimeGt = iso(clock.now() - DAY);
    const rows = await api.all(clusters, { filter: { id: cluster && [cluster.id] } });
    return Promise.all(
      rows.map(async (row) => {
        const reply = await api.send(events, {
          first: 1,
          filters: { clusterId: present([row.id]), lastActivityStatus: ['FAILURE'], lastUpdatedTimeGt },
        });
        return { ...row, failures: reply?.count };
      }),
    );
  },
  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    status: { kind: 'enum', of: clusterStatus, value: (row) => row.status },
    nodeCount: { kind: 'number', label: 'Nodes', value: (row) => row.clusterNodeConnection?.nodes?.length },
    nodesNotOk: {
      kind: 'number',
      label: 'Not OK',
      value: (row) => unwell(row)?.length,
      tone: (row) => (unwell(row)?.length ? 'critical' : undefined),
    },
    failures: {
      kind: 'number',
      value: (row) => row.failures,
      tone: (row) => (row.failures ? 'critical' : undefined),
    },
    upgrade: { kind: 'enum', of: upgradeStatus, value: (row) => row.cdmUpgradeInfo?.clusterStatus?.status },
  },
  columns: ['name', 'status', 'nodeCount', 'nodesNotOk', 'failures', 'upgrade'],
});
