import { defineEnum } from './enum';

export const upgradeType = defineEnum('upgrade type', { FAST: {}, ROLLING: {} }, 'UpgradeType');

export const upgradeStatus = defineEnum(
  'upgrade status',
  {
    Disconnected: 'critical',
    DownloadPackageFailed: 'critical',
    DownloadingPackage: 'progress',
    FailedToInitiateUpgrade: 'critical',
    OnOldRelease: 'warning',
    PrechecksFailureError: 'critical',
    PrechecksFailureWarning: 'critical',
    PrechecksRunning: 'progress',
    ReadyForDownload: 'info',
    ReadyForUpgrade: 'info',
    ResumingUpgrade: 'progress',
    RollbackFailed: 'critical',
    RollingBackUpgrade: 'warning',
    Stable: 'success',
    StableWithUpgradeInfo: 'success',
    UpgradeFailed: 'critical',
    UpgradeRecommended: 'info',
    UpgradeScheduled: 'info',
    UpgradeScheduledWithWarning: 'warning',
    Upgrading: 'progress',
    Unknown: 'muted',
  },
  'CdmClusterStatusTypeEnum',
);
