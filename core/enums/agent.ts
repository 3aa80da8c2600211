import { defineEnum } from './enum';

export const rbsStatus = defineEnum('RBS status', { CONNECTED: 'success', DISCONNECTED: 'critical' });

export const rbsUpgradeStatus = defineEnum(
  'RBS upgrade status',
  {
    UPGRADED: 'success',
    UPGRADE_PENDING: 'warning',
    UPGRADE_STATUS_UNKNOWN: { label: 'Unknown', tone: 'muted' },
  },
  'RbsUpgradeStatus',
);

export const agentStatus = defineEnum(
  'agent status',
  {
    CONNECTED: { tone: 'success', also: ['AGENT_CONNECT_STATUS_CONNECTED'] },
    DISCONNECTED: { tone: 'critical', also: ['AGENT_CONNECT_STATUS_DISCONNECTED'] },
    SECONDARY_CLUSTER: { also: ['AGENT_CONNECT_STATUS_SECONDARY_CLUSTER'] },
    UNREGISTERED: { tone: 'muted', also: ['AGENT_CONNECT_STATUS_UNREGISTERED'] },
  },
  'AgentConnectionStatus',
);

export const refreshableConnectionStatus = defineEnum(
  'refreshable connection status',
  {
    REFRESHABLE_OBJECT_CONNECTION_STATUS_TYPE_BADLY_CONFIGURED: {
      label: 'Badly configured',
      tone: 'critical',
    },
    REFRESHABLE_OBJECT_CONNECTION_STATUS_TYPE_CONNECTED: { label: 'Connected', tone: 'success' },
    REFRESHABLE_OBJECT_CONNECTION_STATUS_TYPE_DELETING: { label: 'Deleting', tone: 'progress' },
    REFRESHABLE_OBJECT_CONNECTION_STATUS_TYPE_DISCONNECTED: { label: 'Disconnected', tone: 'critical' },
    REFRESHABLE_OBJECT_CONNECTION_STATUS_TYPE_REFRESHING: { label: 'Refreshing', tone: 'progress' },
    REFRESHABLE_OBJECT_CONNECTION_STATUS_TYPE_REMOTE: { label: 'Remote' },
  },
  'RefreshableObjectConnectionStatusType',
);

export const hostDownloadPlatform = defineEnum('host download platform', {
  AIX: { label: 'AIX' },
  HP_UX: { label: 'HP-UX' },
  LINUX_DEB: {},
  LINUX_RPM: {},
  LINUX_ON_IBM_Z: { label: 'Linux on IBM Z' },
  LINUX_ON_POWERPC: { label: 'Linux on PowerPC' },
  SCVMM: { label: 'SCVMM' },
  SOLARIS_SPARC: { label: 'Solaris SPARC' },
  SOLARIS_I386: {},
  WINDOWS: {},
});

export const oracleUserType = defineEnum('Oracle user type', { QUERY: {}, SYSDBA: { label: 'SYSDBA' } });

export const changeBlockTrackingStatus = defineEnum('change block tracking status', {
  ON: { tone: 'success', also: ['MSSQL_CBT_STATUS_TYPE_ENABLED'] },
  OFF: { tone: 'muted', also: ['MSSQL_CBT_STATUS_TYPE_DISABLED'] },
  DEFAULT: { also: ['MSSQL_CBT_STATUS_TYPE_DEFAULT'] },
  ON_SOME_HOSTS: {},
});
