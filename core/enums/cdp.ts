import { defineEnum } from './enum';

export const cdpLocalStatus = defineEnum(
  'CDP local status',
  {
    CDP_LOCAL_STATUS_ACTIVE: { label: 'Active', tone: 'success' },
    CDP_LOCAL_STATUS_FAILED: { label: 'Failed', tone: 'critical' },
    CDP_LOCAL_STATUS_NOT_ENABLED: { label: 'Not enabled', tone: 'muted' },
    CDP_LOCAL_STATUS_PENDING: { label: 'Pending', tone: 'progress' },
    CDP_LOCAL_STATUS_RESYNCING: { label: 'Resyncing', tone: 'progress' },
    CDP_LOCAL_STATUS_TAKING_SNAPSHOT: { label: 'Taking snapshot', tone: 'progress' },
  },
  'CdpLocalStatus',
);

export const cdpReplicationStatus = defineEnum(
  'CDP replication status',
  {
    CDP_REPLICATION_STATUS_FAILED: { label: 'Failed', tone: 'critical' },
    CDP_REPLICATION_STATUS_HEALTHY: { label: 'Healthy', tone: 'success' },
    CDP_REPLICATION_STATUS_INITIALIZING: { label: 'Initializing', tone: 'progress' },
    CDP_REPLICATION_STATUS_NOT_ENABLED: { label: 'Not enabled', tone: 'muted' },
  },
  'CdpReplicationStatus',
);

export const hostFilterStatus = defineEnum(
  'host filter status',
  {
    HOST_FILTER_STATUS_INSTALLED: { label: 'Installed', tone: 'success' },
    HOST_FILTER_STATUS_OUT_OF_DATE: { label: 'Out of date', tone: 'warning' },
    HOST_FILTER_STATUS_PAST_EXPECTED_DATE: { label: 'Past expected date', tone: 'warning' },
    HOST_FILTER_STATUS_UNINSTALLED: { label: 'Uninstalled', tone: 'muted' },
    HOST_FILTER_STATUS_UNSUPPORTED_BY_VMWARE: { label: 'Unsupported by VMware', tone: 'warning' },
    HOST_FILTER_STATUS_UNKNOWN: { label: 'Unknown', tone: 'muted' },
  },
  'HostFilterStatus',
);

export const ioFilterStatus = defineEnum(
  'IO filter status',
  {
    IO_FILTER_STATUS_INCONSISTENT: { label: 'Inconsistent', tone: 'critical' },
    IO_FILTER_STATUS_INSTALLED: { label: 'Installed', tone: 'success' },
    IO_FILTER_STATUS_INSTALL_ERROR: { label: 'Install error', tone: 'critical' },
    IO_FILTER_STATUS_INSTALL_IN_PROGRESS: { label: 'Install in progress', tone: 'progress' },
    IO_FILTER_STATUS_OUT_OF_DATE: { label: 'Out of date', tone: 'warning' },
    IO_FILTER_STATUS_UNAVAILABLE: { label: 'Unavailable', tone: 'critical' },
    IO_FILTER_STATUS_UNINSTALLED: { label: 'Uninstalled', tone: 'muted' },
    IO_FILTER_STATUS_UNINSTALL_ERROR: { label: 'Uninstall error', tone: 'critical' },
    IO_FILTER_STATUS_UNINSTALL_IN_PROGRESS: { label: 'Uninstall in progress', tone: 'progress' },
    IO_FILTER_STATUS_UNSUPPORTED: { label: 'Unsupported', tone: 'warning' },
    IO_FILTER_STATUS_UNSUPPORTED_BY_RUBRIK: { label: 'Unsupported by Rubrik', tone: 'warning' },
    IO_FILTER_STATUS_UNSUPPORTED_BY_VMWARE: { label: 'Unsupported by VMware', tone: 'warning' },
    IO_FILTER_STATUS_UPGRADE_ERROR: { label: 'Upgrade error', tone: 'critical' },
    IO_FILTER_STATUS_UPGRADE_IN_PROGRESS: { label: 'Upgrade in progress', tone: 'progress' },
    IO_FILTER_STATUS_UNKNOWN: { label: 'Unknown', tone: 'muted' },
  },
  'IoFilterStatus',
);
