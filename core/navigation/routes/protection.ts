import { INFERRED, part, sharing, whole, type RouteTable } from '../route';

const MOUNTED = ['azure_vm', 'mssql', 'oracle', 'nutanix', 'vsphere', 'hyperv', 'exchange'];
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
        command: part('sla cluster-status :id', 'To change it, use sla pause or sla resume.'),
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
        values: { workloadType: MOUNTED, snappable_type: MOUNT_TABS },
        command: part('live-mount list --type :snappable_type', 'Lists no mounts of Azure VMs.'),
      },
      'manage-protection': {
        path: 'manage_protection',
        command: part('sla list', 'Assign one with `sla assign`.'),
      },
      'manage-retention': {
        path: 'manage_retention',
        command: part('workload list', 'Change it with `snapshot retention` or `sla assign`.'),
      },
      'snapshot-download': {
        path: 'snapshot/:snapshotId/download',
        about: { snapshot: 'snapshotId' },
        command: part('snapshot get :snapshotId', 'Download it with `snapshot download`.'),
      },
      'snapshot-retention': {
        path: 'snapshot/:snapshotId/retention',
        command: part('snapshot get :snapshotId', 'Change it with: rsctl snapshot retention'),
      },
      'snapshot-recovery': {
        path: 'snapshot/:snapshotId/recover',
        about: { snapshot: 'snapshotId' },
        command: part(
          'snapshot get :snapshotId',
          'Recover with `workload restore`, `export` or `mount`, for the types that have them.',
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
