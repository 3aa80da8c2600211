import { defineEnum } from './enum';

export const statusLevel = defineEnum('status level', {
  SUCCESS: 'success',
  INFO: 'info',
  WARNING: 'warning',
  CRITICAL: 'critical',
  IN_PROGRESS: 'progress',
  PAUSED: 'paused',
  QUARANTINED: 'malicious',
});

export const severityLevel = defineEnum('severity level', {
  CRITICAL: 'critical',
  MAJOR: 'warning',
  MINOR: 'info',
  INFO: 'info',
});

export const m365RecoveryStatus = defineEnum('M365 recovery status', {
  CANCELED: 'warning',
  CANCELING: 'warning',
  FAILURE: 'critical',
  PARTIAL_SUCCESS: 'warning',
  QUEUED: 'progress',
  RUNNING: 'progress',
  SUCCESS: 'success',
  UNKNOWN: 'muted',
});

export const pauseStatus = defineEnum('pause status', {
  DIRECTLY_PAUSED: 'paused',
  PARENT_OBJECT_PAUSED: 'paused',
  SLA_PAUSED: { label: 'SLA paused', tone: 'paused' },
  CLUSTER_PAUSED: 'paused',
  PENDING_PAUSE: 'paused',
  PENDING_RESUME: 'paused',
});
