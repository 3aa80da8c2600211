import { defineEnum } from './enum';

export const complianceStatus = defineEnum(
  'compliance status',
  {
    IN_COMPLIANCE: { label: 'In compliance', word: 'in', tone: 'success', also: ['compliant'] },
    OUT_OF_COMPLIANCE: { label: 'Out of compliance', word: 'out', tone: 'critical', also: ['noncompliant'] },
    UNPROTECTED: 'warning',
    NOT_APPLICABLE: 'muted',
    NOT_AVAILABLE: 'muted',
    EMPTY: 'muted',
    NULL: { label: 'Unknown', tone: 'muted' },
  },
  'ComplianceStatusEnum',
);

export const protectionStatus = defineEnum(
  'protection status',
  {
    Protected: 'success',
    NoSla: { label: 'No SLA', tone: 'warning', also: ['unprotected'] },
    DoNotProtect: 'muted',
  },
  'ProtectionStatusEnum',
);

export const slaAssignment = defineEnum(
  'SLA assignment',
  { Direct: { also: ['assigned'] }, Derived: {}, Unassigned: 'muted' },
  'SlaAssignmentTypeEnum',
);

export const retentionLockMode = defineEnum(
  'retention lock mode',
  { COMPLIANCE: {}, GOVERNANCE: {}, NO_MODE: { label: 'None', tone: 'muted' } },
  'RetentionLockMode',
);

export const sensitivityStatus = defineEnum(
  'sensitivity',
  {
    HIGH: 'critical',
    MEDIUM: 'warning',
    LOW: 'info',
    NON_SENSITIVE: { label: 'Non-sensitive' },
    UNKNOWN: 'muted',
  },
  'SensitivityStatus',
);

export const connectionStatus = defineEnum('connection status', {
  CONNECTED: 'success',
  CONNECTING: 'progress',
  DISCONNECTED: 'critical',
  PARTIALLY_CONNECTED: 'warning',
  BADLY_CONFIGURED: 'critical',
  REFRESHING: 'progress',
  REFRESH_FAILED: 'critical',
  DELETING: 'progress',
  DELETION_FAILED: 'critical',
  DELETED: 'muted',
  REMOTE: {},
  REPLICATED_TARGET: {},
  SECONDARY_CLUSTER: {},
  UNAUTHORIZED: 'critical',
  UNREGISTERED: 'muted',
  CONNECTOR_NOT_DEPLOYED: 'warning',
  UNKNOWN_CONNECTIVITY_STATUS: { label: 'Unknown', tone: 'muted' },
});

export const snapshotType = defineEnum(
  'snapshot type',
  { SCHEDULED: {}, ON_DEMAND: { label: 'On-demand' }, DOWNLOADED: {} },
  'SnapshotTypeEnum',
);

export const snapshotFlag = defineEnum('snapshot flag', {
  quarantined: 'malicious',
  quarantineProcessing: 'warning',
  anomalous: 'critical',
  matched: { label: 'Threat match', tone: 'malicious' },
  afterAnomaly: { label: 'After an open anomaly', tone: 'warning' },
  failedDump: { label: 'Failed dump', tone: 'critical' },
  notChecked: 'warning',
  corrupted: { label: 'Invalid recovery point', tone: 'critical' },
  missing: 'critical',
  partialSuccess: 'warning',
  expired: 'muted',
  legalHold: { tone: 'info', also: ['legally held'] },
  retentionLocked: 'info',
  customRetention: 'info',
  unindexable: 'muted',
  unindexed: 'muted',
});
