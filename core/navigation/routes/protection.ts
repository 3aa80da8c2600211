import { INFERRED, part, sharing, varying, whole, type RouteTable } from '../route';

const MOUNTED = ['mssql', 'oracle', 'nutanix', 'vsphere', 'hyperv', 'exchange'];
/** The tabs whose mounts rsctl lists. */
const MOUNT_TABS = [
  'VSPHERE_VIRTUAL_MACHINE',
  'HYPERV_VIRTUAL_MACHINE',
  'NUTANIX_VIRTUAL_MACHINE',
  'MSSQL_DATABASE',
  'ORACLE_DATABASE',
  'MANAGED_VOLUME_EXPORT',
];

export const PROTECTION: RouteTable = {
  ...sharing(
    { access: 'sla' },
    {
      'sla-list': {
        path: 'sla/list',
        title: 'SLA domains',
        command: whole('sla list'),
      },
      'sla-details': {
        path: 'sla/details/:id',
        title: 'SLA domain',
        command: whole('sla get :id'),
      },
      'sla-audit': {
        path: 'sla/details/:id/audit',
        title: 'SLA audit',
        access: 'slaAudit',
        about: { sla: 'id' },
        command: whole('sla audit :id'),
      },
      'sla-cluster-status': {
        path: 'sla/details/:id/cluster_status',
        title: 'SLA status by cluster',
        command: whole('sla cluster-status :id'),
      },
      'sla-upgrade': {
        path: 'sla/domain_upgrade/info',
        title: 'SLA domain upgrade',
        access: 'slaUpgrade',
        command: whole('sla local'),
      },
      'sla-pause': {
        path: 'settings/pause_management/sla_domain/:id',
        title: 'Pause an SLA domain',
        command: whole('sla cluster-status :id'),
      },
    },
  ),
  ...sharing(
    { ...INFERRED, access: 'inventory' },
    {
      'live-mounts': {
        path: 'live_mounts{/:workloadType}',
        isInferred: false,
        query: ['snappable_type'],
        values: { workloadType: ['azure_vm', ...MOUNTED], snappable_type: MOUNT_TABS },
        ...varying(
          'workloadType',
          part('live-mount list --type :snappable_type', 'The API cannot list the mounts of Azure VMs.'),
          {
            ...Object.fromEntries(MOUNTED.map((type) => [type, whole(`live-mount list --type ${type}`)])),
            azure_vm: undefined,
          },
        ),
      },
      'manage-protection': {
        path: 'manage_protection',
        command: whole('sla assign'),
      },
      'manage-retention': {
        path: 'manage_retention',
        command: part(
          'unmanaged-object keep',
          'rsctl takes no cloud workloads, and single snapshots in `snapshot retention`.',
        ),
      },
      'snapshot-download': {
        path: 'snapshot/:snapshotId/download',
        about: { snapshot: 'snapshotId' },
        command: part(
          'snapshot download :snapshotId',
          'The API downloads the snapshots of only some workload types.',
        ),
      },
      'snapshot-retention': {
        path: 'snapshot/:snapshotId/retention',
        command: whole('snapshot get :snapshotId'),
      },
      'snapshot-recovery': {
        path: 'snapshot/:snapshotId/recover',
        about: { snapshot: 'snapshotId' },
        command: part(
          'snapshot get :snapshotId',
          'rsctl recovers with `workload restore`, `workload export` and `workload mount`.',
        ),
      },
      'file-recovery': {
        path: 'file_recovery/:snappableId',
        command: whole('file list :snappableId'),
        about: { workload: 'snappableId' },
      },
    },
  ),
};
