import { defineEnum } from './enum';

export const liveMountStatus = defineEnum(
  'live mount status',
  {
    DATASTORE_MOUNTED: 'success',
    MIGRATING_DATASTORE: 'progress',
    MOUNTING: 'progress',
    POWERED_OFF: 'muted',
    POWERED_ON: 'success',
    UNMOUNTING: 'progress',
    UNKNOWN: 'muted',
  },
  'VsphereLiveMountStatus',
);

export const azureMountStatus = defineEnum('Azure mount status', {
  MOUNTED: 'success',
  MOUNTING: 'progress',
  MOUNT_FAILED: 'critical',
  UNSPECIFIED: 'muted',
});

export const oracleMountStatus = defineEnum(
  'Oracle mount status',
  { AVAILABLE: 'success', MOUNTING: 'progress', UNAVAILABLE: 'critical', UNMOUNTING: 'progress' },
  'OracleLiveMountStatus',
);

export const sqlServerMountStatus = defineEnum('SQL Server mount status', {
  AVAILABLE: 'success',
  UNAVAILABLE: 'critical',
});
