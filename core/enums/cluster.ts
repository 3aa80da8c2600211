import { defineEnum } from './enum';

export const clusterStatus = defineEnum(
  'cluster status',
  { Connected: 'success', Disconnected: 'critical', Initializing: 'progress' },
  'ClusterStatus',
);

export const clusterHealth = defineEnum(
  'cluster health',
  { OK: { label: 'OK', tone: 'success' }, WARNING: 'warning', FATAL: 'critical' },
  'ClusterSystemStatus',
);

export const clusterType = defineEnum(
  'cluster type',
  {
    OnPrem: { label: 'On-prem' },
    Cloud: {},
    Robo: { label: 'Edge' },
    ExoCompute: { label: 'Exocompute' },
    Polaris: { label: 'SaaS' },
    RvcLS: { label: 'Virtual, large' },
    RvcSS: { label: 'Virtual, small' },
    Unknown: {},
  },
  'ClusterTypeEnum',
);

export const nodeStatus = defineEnum(
  'node status',
  {
    OK: { label: 'OK', tone: 'success' },
    WARNING: 'warning',
    BAD: 'critical',
    MAINTENANCE: 'paused',
    PRE_MAINTENANCE: 'paused',
    BOOTSTRAPPING: 'progress',
    JOINING: 'progress',
    UPGRADE: 'progress',
    REMOVED: 'muted',
    UNKNOWN: 'muted',
  },
  'ClusterNodeStatus',
);
