import { defineEnum } from './enum';

export const snapshotFrequency = defineEnum(
  'snapshot frequency',
  {
    SLA_TIME_UNIT_MINUTE: { label: 'Minute' },
    SLA_TIME_UNIT_HOURLY: { label: 'Hourly' },
    SLA_TIME_UNIT_DAILY: { label: 'Daily' },
    SLA_TIME_UNIT_WEEKLY: { label: 'Weekly' },
    SLA_TIME_UNIT_MONTHLY: { label: 'Monthly' },
    SLA_TIME_UNIT_QUARTERLY: { label: 'Quarterly' },
    SLA_TIME_UNIT_YEARLY: { label: 'Yearly' },
  },
  'SlaTimeUnit',
);

export const protectionType = defineEnum('protection type', {
  DO_NOT_PROTECT: 'muted',
  FOREVER: {},
  UNPROTECTED: 'warning',
  SUBSCRIPTION_UNPROTECTED: 'warning',
});

export const objectBackupSetting = defineEnum('object backup setting', {
  LOG_BACKUP: {},
  DIFFERENTIAL: {},
  INCREMENTAL: {},
  DELTA: {},
  STORAGE_SNAPSHOT: {},
});
