import { defineEnum } from './enum';

export const consistencyLevel = defineEnum(
  'consistency level',
  {
    APP_CONSISTENT: {},
    CRASH_CONSISTENT: {},
    FILE_SYSTEM_CONSISTENT: {},
    INCONSISTENT: 'critical',
    VSS_CONSISTENT: { label: 'VSS consistent' },
    UNKNOWN: 'muted',
  },
  'ConsistencyLevelEnum',
);

export const backupType = defineEnum('backup type', {
  SCHEDULED: {},
  ON_DEMAND: {},
  DOWNLOADED: {},
  CUSTOM_RETENTION: {},
  LOG_BACKUP: {},
  CONTINUOUS_BACKUP: {},
});

export const snapshotStatus = defineEnum('snapshot status', {
  AVAILABLE: 'success',
  QUEUED: 'progress',
  CURRENT: {},
  EDITED: {},
});

export const snapshotState = defineEnum('snapshot state', {
  DELETED: 'muted',
  QUARANTINED: 'malicious',
  QUARANTINE_PROCESSING: 'warning',
  LEGAL_HOLD: 'info',
});

export const snapshotLocation = defineEnum('snapshot location', { PRIMARY: {}, REPLICA: {}, ARCHIVED: {} });

export const indexingStatus = defineEnum('indexing status', {
  COMPLETED: 'success',
  FAILED: 'critical',
  INDEXING: 'progress',
  ANOMALY: 'critical',
});
