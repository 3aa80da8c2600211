import { defineEnum } from './enum';

export const auditSeverity = defineEnum(
  'audit severity',
  {
    CRITICAL: 'critical',
    INFO: 'info',
    WARNING: 'warning',
    SEVERITY_UNSPECIFIED: { label: 'Unspecified', tone: 'muted' },
  },
  'AuditSeverity',
);

export const auditStatus = defineEnum(
  'audit status',
  {
    CANCELED: 'warning',
    FAILURE: { tone: 'critical', also: ['failed'] },
    SUCCESS: 'success',
    AUDIT_STATUS_UNSPECIFIED: { label: 'Unspecified', tone: 'muted' },
  },
  'AuditStatus',
);

export const auditType = defineEnum(
  'audit type',
  {
    ACCESS_MANAGEMENT: {},
    ANOMALY: {},
    AUDIT: {},
    BACKUP: {},
    BULK_RECOVERY: {},
    CLASSIFICATION: {},
    CONFIGURATION: {},
    DATA_RISKS: {},
    DIAGNOSTIC: {},
    DOWNLOAD: {},
    ENCRYPTION_MANAGEMENT_OPERATION: {},
    FAILOVER: {},
    FEATURE_FLAG_TOGGLE: {},
    FILE_DOWNLOAD: {},
    IDENTITY_ACTIVITY: {},
    IDENTITY_ALERT: {},
    IDENTITY_VIOLATION: {},
    INDEX: {},
    ISOLATED_RECOVERY: {},
    LEGAL_HOLD: {},
    LOCAL_RECOVERY: {},
    LOGIN: { label: 'Sign-in', word: 'login' },
    QUARANTINE: {},
    RECOVERY: {},
    RECOVERY_SCHEDULE: {},
    RUBY_AI: { label: 'Ruby AI' },
    SEARCH: {},
    SLA_ASSIGNMENT: { label: 'SLA assignment' },
    SLA_MODIFICATION: { label: 'SLA modification' },
    STAGED_UPGRADE: {},
    SYNC: {},
    THREAT_FEED: {},
    THREAT_HUNT: {},
    THREAT_MONITORING: {},
    TPR: { label: 'TPR' },
    AUDIT_TYPE_UNSPECIFIED: { label: 'Unspecified' },
  },
  'AuditType',
);
