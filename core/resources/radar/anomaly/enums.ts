import { defineEnum } from '#core/model';

export const resolution = defineEnum(
  'anomaly status',
  { UNRESOLVED: { label: 'Open', tone: 'critical' }, RESOLVED: 'muted' },
  'ResolutionStatus',
);

export const severity = defineEnum(
  'anomaly severity',
  { Critical: 'critical', Warning: 'warning', Info: 'info' },
  'ActivitySeverityEnum',
);

export const encryption = defineEnum(
  'encryption level',
  { HIGH: 'critical', MEDIUM: 'warning', LOW: {}, UNAVAILABLE: 'muted' },
  'EncryptionLevel',
);

export const falsePositive = defineEnum(
  'false positive reason',
  {
    APPLICATION_UPDATE: {},
    LOG_ROTATION: {},
    OS_UPDATE: { label: 'OS update' },
    NFA_SCHEDULED_MAINTENANCE: { label: 'Scheduled maintenance' },
    NFA_UNSCHEDULED_MAINTENANCE: { label: 'Unscheduled maintenance' },
    OTHER: {},
  },
  'AnomalyFalsePositiveType',
);

/** The most alarming come first. */
export const difference = defineEnum(
  'kind of change',
  {
    NODES_RANSOMWARE_STRAIN_NOTE: { label: 'Ransom note', tone: 'malicious' },
    NODES_RANSOMWARE_STRAIN_AFFECTED: { label: 'Ransomware', tone: 'malicious' },
    NODES_SUSPICIOUS: { label: 'Suspicious', tone: 'critical' },
    NODES_DELETED: { label: 'Deleted' },
    NODES_CREATED: { label: 'Added' },
    NODES_MODIFIED: { label: 'Modified' },
  },
  'DeltaType',
);
