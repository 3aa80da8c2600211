import { INFERRED, part, sharing, type RouteTable } from '../route';

const MOUNTED = ['azure_vm', 'mssql', 'oracle', 'nutanix', 'vsphere', 'hyperv', 'exchange'];

export const PROTECTION: RouteTable = {
  ...sharing(
    { access: 'sla' },
    {
      'sla-list': {
        path: 'sla/list',
        title: 'SLA domains',
        command: part('sla list', 'Does not create or edit.'),
      },
      'sla-details': {
        path: 'sla/details/:id',
        title: 'SLA domain',
        command: part('sla get :id', 'Does not edit or delete.'),
      },
      'sla-audit': {
        path: 'sla/details/:id/audit',
        title: 'SLA audit',
        access: 'slaAudit',
        about: { sla: 'id' },
        command: part('sla get :id', 'Shows the domain, not its past changes.'),
      },
      'sla-cluster-status': {
        path: 'sla/details/:id/cluster_status',
        title: 'SLA status by cluster',
        command: part('sla get :id', 'No sync status by cluster.'),
      },
      'sla-upgrade': { path: 'sla/domain_upgrade/info', title: 'SLA domain upgrade', access: 'slaUpgrade' },
      'sla-pause': {
        path: 'settings/pause_management/sla_domain/:id',
        title: 'Pause an SLA domain',
        command: part('sla get :id', 'Does not pause or resume.'),
      },
    },
  ),
  ...sharing(
    { ...INFERRED, access: 'inventory' },
    {
      'live-mounts': {
        path: 'live_mounts{/:workloadType}',
        values: { workloadType: MOUNTED },
        command: part('live-mount list', 'The public API does not list Azure VM mounts.'),
      },
      'manage-protection': { path: 'manage_protection' },
      'manage-retention': { path: 'manage_retention' },
      'snapshot-download': { path: 'snapshot/:snapshotId/download', about: { snapshot: 'snapshotId' } },
      'snapshot-retention': {
        path: 'snapshot/:snapshotId/retention',
        command: part('snapshot get :snapshotId', 'Change it with: rsctl snapshot retention'),
      },
      'snapshot-recovery': { path: 'snapshot/:snapshotId/recover', about: { snapshot: 'snapshotId' } },
      'file-recovery': { path: 'file_recovery/:snappableId', about: { workload: 'snappableId' } },
    },
  ),
};
