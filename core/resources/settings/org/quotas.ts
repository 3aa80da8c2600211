import { present } from '#core/base/collections';
import { defineEnum, defineList, named, num, pagedQuery, str, type Data } from '#core/model';

const onCluster = {
  cluster: named,
  currentUsageGb: num,
  quotaOpt: {
    clusterCapacityQuotaType: str,
    currentUsageGb: num,
    softLimitGb: num,
    hardLimitGb: num,
    usageComputedAt: str,
  },
};
const orgs = pagedQuery(
  'orgs',
  { nameFilter: 'String' },
  { ...named, allClusterCapacityQuotas: [onCluster] },
);

const measure = defineEnum(
  'quota measure',
  { LOGICAL_BYTES: { label: 'Logical' }, PHYSICAL_BYTES: { label: 'Physical' } },
  'ClusterCapacityQuotaType',
);

type Row = Data<typeof onCluster> & { org: Data<typeof named> };

const bytes = (gigabytes: number | null | undefined) =>
  typeof gigabytes === 'number' ? gigabytes * 1e9 : null;

export const quotas = defineList<Row>()({
  summary: 'What each organization stores on each cluster, and its limits there',
  examples: ['org quotas', 'org quotas acme-emea'],
  access: 'organizations',
  filters: { org: { type: 'reference', to: 'org', positional: true, help: 'Only this organization' } },
  list: async ({ api }, { filters }) =>
    (await api.all(orgs, { nameFilter: filters.org?.name }))
      .filter(({ id }) => !filters.org || id === filters.org.id)
      .flatMap((org) => present(org.allClusterCapacityQuotas).map((one) => ({ ...one, org }))),
  fields: {
    org: { label: 'Organization', value: (row) => row.org.name },
    cluster: (row) => row.cluster?.name,
    type: { kind: 'enum', of: measure, value: (row) => row.quotaOpt?.clusterCapacityQuotaType },
    usedBytes: {
      kind: 'bytes',
      // A quota counts by its own measure, and says 0 until it has first counted.
      value: ({ quotaOpt: quota, currentUsageGb }) =>
        bytes(quota ? (quota.usageComputedAt ? quota.currentUsageGb : null) : currentUsageGb),
    },
    softLimitBytes: { kind: 'bytes', value: (row) => bytes(row.quotaOpt?.softLimitGb) },
    hardLimitBytes: { kind: 'bytes', value: (row) => bytes(row.quotaOpt?.hardLimitGb) },
    updatedAt: { kind: 'time', value: (row) => row.quotaOpt?.usageComputedAt },
    orgId: { label: 'Organization ID', value: (row) => row.org.id },
    clusterId: (row) => row.cluster?.id,
  },
  columns: ['org', 'cluster', 'type', 'usedBytes', 'softLimitBytes', 'hardLimitBytes'],
});
