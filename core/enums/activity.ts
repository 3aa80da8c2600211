import { defineEnum } from './enum';

/** Keys are the filter's spellings (`FAILURE`); rows say `Failure`, which folds to the same. */
export const eventStatus = defineEnum(
  'event status',
  {
    QUEUED: 'progress',
    RUNNING: 'progress',
    SUCCESS: { tone: 'success', also: ['succeeded'] },
    PARTIAL_SUCCESS: 'warning',
    FAILURE: { tone: 'critical', also: ['failed'] },
    CANCELING: 'warning',
    CANCELED: { tone: 'warning', also: ['cancelled'] },
    TASK_SUCCESS: 'progress',
    TASK_FAILURE: 'warning',
    WARNING: 'warning',
    INFO: 'info',
  },
  'EventStatus',
);

/** `TASK_SUCCESS` and `TASK_FAILURE` tell of a step; the job goes on. */
export const UNDER_WAY = ['RUNNING', 'TASK_SUCCESS', 'TASK_FAILURE', 'CANCELING'] as const;

export const eventSeverity = defineEnum(
  'severity',
  {
    SEVERITY_CRITICAL: { label: 'Critical', tone: 'critical' },
    SEVERITY_WARNING: { label: 'Warning', tone: 'warning' },
    SEVERITY_INFO: { label: 'Info', tone: 'info' },
  },
  'EventSeverity',
);

export const eventType = defineEnum(
  'event type',
  {
    BACKUP: {},
    LOG_BACKUP: {},
    RECOVERY: {},
    BULK_RECOVERY: {},
    ISOLATED_RECOVERY: {},
    LOCAL_RECOVERY: {},
    SCHEDULE_RECOVERY: {},
    FAILOVER: {},
    TEST_FAILOVER: {},
    ARCHIVE: { also: ['archival'] },
    REPLICATION: {},
    COPY: {},
    DOWNLOAD: {},
    INDEX: {},
    INSTANTIATE: {},
    LEGAL_HOLD: {},
    ANOMALY: {},
    RANSOMWARE_INVESTIGATION_ANALYSIS: { label: 'Radar analysis' },
    QUARANTINE: {},
    THREAT_HUNT: {},
    THREAT_MONITORING: {},
    THREAT_FEED: {},
    CLASSIFICATION: {},
    SECURITY_VIOLATION: {},
    IDENTITY_ACTIVITY: {},
    IDENTITY_ALERTS: {},
    IDENTITY_VIOLATION: {},
    AGENT_CLOUD_SECURITY_ALERT: {},
    CONFIGURATION: {},
    CONNECTION: {},
    DIAGNOSTIC: {},
    DISCOVERY: {},
    HARDWARE: {},
    HOST_EVENT: {},
    MAINTENANCE: {},
    PROTECTED_OBJECT_DELETION: {},
    SEEDING: {},
    STORAGE: {},
    SUPPORT: {},
    SYNC: {},
    SYSTEM: {},
    TPR: { label: 'Quorum' },
    UPGRADE: {},
  },
  'EventType',
);

/** The events that are jobs, as against alerts and notes. */
export const JOB_EVENT_TYPES = ['BACKUP', 'LOG_BACKUP', 'RECOVERY', 'ARCHIVE', 'REPLICATION'] as const;
