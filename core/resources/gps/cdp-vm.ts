import { present } from '#core/base/collections';
import { cdpLocalStatus, cdpReplicationStatus, ioFilterStatus } from '#core/enums/cdp';
import { defineResource, idsOf, pagedQuery, str, type NodeOf } from '#core/model';
import { health } from './cdp-vm/health';

const cdpVms = pagedQuery(
  'allCdpVmsInfos',
  { allCdpVmInfoFilter: '[CdpPerfDashboardFilterParam!]', allCdpVmInfoSort: 'CdpPerfDashboardSortParam' },
  {
    vmId: str,
    vmName: str,
    vmLocation: str,
    sourceCluster: str,
    slaDomainName: str,
    replicationTarget: str,
    cdpLocalStatus: str,
    cdpReplicationStatus: str,
    ioFilterStatus: str,
    latestSnapshotTime: str,
  },
);

export default defineResource<NodeOf<typeof cdpVms>>()({
  name: 'cdp-vm',
  room: 'gps',
  title: 'CDP virtual machines',
  summary: 'Virtual machines under continuous data protection',
  examples: ['cdp-vm list', 'cdp-vm list --status failed', 'cdp-vm get trading-01'],
  access: 'inventory',
  route: 'cdp_dashboard',
  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    status: { type: 'choice', of: cdpLocalStatus, many: true, help: 'Only with this status' },
    replication: {
      type: 'choice',
      of: cdpReplicationStatus,
      many: true,
      help: 'Only with this replication status',
    },
    cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
    sla: { type: 'reference', to: 'sla', many: true, help: 'Only under this SLA domain' },
  },
  sorts: { name: 'VM_NAME' },
  list: ({ api }, { filters, sortBy = 'VM_NAME', sortOrder = 'ASC' }) =>
    api.pages(cdpVms, {
      allCdpVmInfoFilter: present([
        filters.name !== undefined && { filterField: 'VM_NAME', vmName: filters.name },
        filters.status && { filterField: 'LOCAL_STATUS', localStatus: filters.status },
        filters.replication && { filterField: 'REPLICATION_STATUS', replicationStatus: filters.replication },
        filters.cluster && { filterField: 'SOURCE_CLUSTER_UUID', sourceClusterUuids: idsOf(filters.cluster) },
        filters.sla && { filterField: 'SLA_DOMAIN_ID', slaDomainIds: idsOf(filters.sla) },
      ]),
      allCdpVmInfoSort: { type: sortBy, sortOrder },
    }),
  fields: {
    id: (vm) => vm.vmId,
    name: (vm) => vm.vmName,
    status: { kind: 'enum', of: cdpLocalStatus, value: (vm) => vm.cdpLocalStatus },
    replication: { kind: 'enum', of: cdpReplicationStatus, value: (vm) => vm.cdpReplicationStatus },
    ioFilter: { kind: 'enum', label: 'IO filter', of: ioFilterStatus, value: (vm) => vm.ioFilterStatus },
    lastSnapshotAt: { kind: 'time', value: (vm) => vm.latestSnapshotTime },
    cluster: (vm) => vm.sourceCluster,
    replicationTarget: (vm) => vm.replicationTarget || null,
    sla: (vm) => vm.slaDomainName,
    location: (vm) => vm.vmLocation,
  },
  columns: ['name', 'status', 'replication', 'lastSnapshotAt', 'ioFilter', 'cluster'],
  views: { health },
  children: [{ title: 'Events', resource: 'event', filters: (vm) => ({ workload: vm.vmId ?? '' }) }],
});
