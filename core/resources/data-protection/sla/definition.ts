import { isListShape, type Shape } from '#core/console/api/shape';
import { isRecord } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { bool, num, str, type Data } from '#core/model';
import { period } from './schedule';

const basicSchedule = { frequency: num, retention: num, retentionUnit: str };
const logs = { logRetention: period };
const frequentLogs = { logFrequency: period, ...logs };
const longTerm = { retention: num, retentionUnit: str };
const azureSql = {
  logRetentionInDays: num,
  ltrConfig: {
    weeklyBackupRetention: longTerm,
    monthlyBackupRetention: longTerm,
    yearlyBackupRetention: { ltrRetention: longTerm, weekOfYear: num },
  },
};
const databaseBackups = { differentialFrequency: period, incrementalFrequency: period, ...logs };

/** By their names in a reply. Inside, a reply and an input are alike. */
export const objectConfigs = {
  awsNativeDynamoDbSlaConfig: {
    cmkAliasForPrimaryBackup: str,
    continuousBackupRetentionInDays: num,
    continuousBackupsEnabled: bool,
  },
  awsNativeS3SlaConfig: { archivalLocationId: str, continuousBackupRetentionInDays: num },
  awsRdsConfig: logs,
  azureBlobConfig: { backupLocationId: str, continuousBackupRetentionInDays: num },
  azurePostgresFlexibleServerConfig: { backupRetentionInDays: num },
  azureSqlDatabaseDbConfig: azureSql,
  azureSqlManagedInstanceDbConfig: azureSql,
  db2Config: { ...databaseBackups, logArchivalMethod: str },
  gcpCloudSqlConfig: logs,
  informixSlaConfig: { incrementalFrequency: period, incrementalRetention: period, ...frequentLogs },
  managedVolumeSlaConfig: logs,
  mariadbSlaConfig: { differentialFrequency: period, differentialRetention: period, ...frequentLogs },
  mongoConfig: frequentLogs,
  mssqlConfig: { frequency: period, ...logs },
  mysqldbSlaConfig: frequentLogs,
  ncdSlaConfig: {
    minutelyBackupLocations: [str],
    hourlyBackupLocations: [str],
    dailyBackupLocations: [str],
    weeklyBackupLocations: [str],
    monthlyBackupLocations: [str],
    quarterlyBackupLocations: [str],
    yearlyBackupLocations: [str],
  },
  oracleConfig: { frequency: period, hostLogRetention: period, ...logs },
  postgresDbClusterSlaConfig: { hostLogRetention: period, ...logs },
  sapHanaConfig: { ...databaseBackups, storageSnapshotConfig: { frequency: period, retention: period } },
  vmwareVmConfig: { logRetentionSeconds: num },
};

export const configInputName = (name: string) =>
  `${name.replace(/^(informix|mariadb|mysqldb|ncd)Sla/, '$1')}Input`;

const configInputs: Record<string, Shape> = Object.fromEntries(
  Object.entries(objectConfigs).map(([name, shape]) => [configInputName(name), shape]),
);

export const backupWindow = {
  backupWindowType: str,
  durationInHours: num,
  startTimeAttributes: { dayOfWeek: { day: str }, hour: num, minute: num },
};

export const tiering = {
  coldStorageClass: str,
  isInstantTieringEnabled: bool,
  minAccessibleDurationInSeconds: num,
  shouldTierExistingSnapshots: bool,
};

export const dayOfWeekPattern = { dayOfWeek: str, weekOrdinal: str };

export const schedule = {
  minute: { basicSchedule },
  hourly: { basicSchedule },
  daily: { basicSchedule },
  weekly: { basicSchedule, dayOfWeek: str, daysOfWeek: [{ dayOfWeek: str }] },
  monthly: {
    basicSchedule,
    dayOfMonth: str,
    daysOfMonth: [{ dayOfWeekPattern, specificDate: { dateOffset: num } }],
  },
  quarterly: { basicSchedule, dayOfQuarter: str, quarterStartMonth: str },
  yearly: { basicSchedule, dayOfYear: str, yearStartMonth: str },
};

/** The settings that a reply and an input spell alike. */
export const plainSettings = {
  name: str,
  description: str,
  objectTypes: [str],
  isRetentionLockedSla: bool,
  retentionLockMode: str,
  localRetentionLimit: period,
  backupWindows: [backupWindow],
  firstFullBackupWindows: [backupWindow],
  backupWindowSpec: { backupWindows: [backupWindow], terminateBackupsExceedingBackupWindow: bool },
  logConfig: { slaLogFrequencyConfig: { retention: period } },
};

const locations = {
  archivalLocationToClusterMapping: [{ clusterUuid: str, locationId: str }],
  archivalTieringSpecInput: tiering,
};

/** All that makes an SLA domain, spelled as the API's create and update both take it. */
export const definitionShape = {
  ...plainSettings,
  snapshotSchedule: schedule,
  failoverGroupId: str,
  objectSpecificConfigsInput: configInputs,
  backupLocationSpecs: [{ archivalGroupId: str }],
  archivalSpecs: [
    { archivalGroupId: str, frequencies: [str], threshold: num, thresholdUnit: str, ...locations },
  ],
  replicationSpecsV2: [
    {
      clusterUuid: str,
      storageSettingId: str,
      awsAccount: str,
      awsRegion: str,
      azureSubscription: str,
      azureRegion: str,
      retentionDuration: period,
      replicationLocalRetentionDuration: period,
      replicationPairs: [{ sourceClusterUuid: str, targetClusterUuid: str }],
      cascadingArchivalSpecs: [
        { archivalLocationId: str, archivalThreshold: period, frequency: [str], ...locations },
      ],
      databaseLogRetentionInfo: {
        databaseLogRetentionConfigs: [
          { workloadType: str, config: { isDisabled: bool, logRetentionInMs: num } },
        ],
      },
    },
  ],
};

export type Definition = Data<Omit<typeof definitionShape, 'objectSpecificConfigsInput'>> & {
  objectSpecificConfigsInput?: Record<string, unknown> | null;
};

function check(value: unknown, shape: Shape, path: string): void {
  const wrong = (wanted: string) => usageError(`--input: ${path || 'the file'} must be ${wanted}.`);
  if (shape === 'number') {
    if (!Number.isSafeInteger(value)) throw wrong('a whole number');
  } else if (typeof shape === 'string') {
    if (typeof value !== shape) throw wrong(shape === 'string' ? 'text' : 'true or false');
  } else if (isListShape(shape)) {
    if (!Array.isArray(value)) throw wrong('a list');
    for (const inner of shape) value.forEach((element, index) => check(element, inner, `${path}[${index}]`));
  } else {
    if (!isRecord(value)) throw wrong('a mapping of keys to values');
    for (const [key, given] of Object.entries(value)) {
      const inner = Object.hasOwn(shape, key) ? shape[key] : undefined;
      const innerPath = path ? `${path}.${key}` : key;
      if (!inner) {
        throw usageError(
          `--input: ${innerPath} is not a setting.`,
          `Use one of: ${Object.keys(shape).join(', ')}.`,
        );
      }
      if (given !== null) check(given, inner, innerPath);
    }
  }
}

/** Checks the keys and types of what a user wrote. Values of enums are left to the console. */
export function asDefinition(value: unknown): Definition {
  check(value, definitionShape, '');
  return value as Definition;
}

function merge(base: unknown, patch: unknown): unknown {
  if (Array.isArray(patch)) return patch.map((element) => merge(undefined, element));
  if (!isRecord(patch)) return patch;
  const merged = new Map(Object.entries(isRecord(base) ? base : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else if (value !== undefined) merged.set(key, merge(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}

export const FIRST_FULL = 'BACKUP_WINDOW_TYPE_FIRST_FULL';
export const REGULAR = 'BACKUP_WINDOW_TYPE_REGULAR';

/** The API holds the windows twice, and the lock twice. Whichever a patch names, the other follows. */
function implied(merged: Definition, patch: Definition): Definition {
  const more: Definition = {};
  if (patch.backupWindowSpec === null || patch.backupWindowSpec?.backupWindows !== undefined) {
    const all = merged.backupWindowSpec?.backupWindows ?? [];
    more.backupWindows = patch.backupWindows ?? all.filter((one) => one.backupWindowType !== FIRST_FULL);
    more.firstFullBackupWindows =
      patch.firstFullBackupWindows ?? all.filter((one) => one.backupWindowType === FIRST_FULL);
  } else if (merged.backupWindowSpec) {
    let all = merged.backupWindowSpec.backupWindows ?? [];
    for (const [windows, backupWindowType] of [
      [patch.backupWindows, REGULAR],
      [patch.firstFullBackupWindows, FIRST_FULL],
    ] as const) {
      if (windows === undefined) continue;
      all = [
        ...all.filter((one) => (one.backupWindowType === FIRST_FULL) !== (backupWindowType === FIRST_FULL)),
        ...(windows ?? []).map((one) => ({ ...one, backupWindowType })),
      ];
      more.backupWindowSpec = { backupWindows: all };
    }
  }
  if (patch.retentionLockMode !== undefined) {
    more.isRetentionLockedSla = (patch.retentionLockMode ?? 'NO_MODE') !== 'NO_MODE';
  } else if (patch.isRetentionLockedSla === false || patch.isRetentionLockedSla === null) {
    more.retentionLockMode = 'NO_MODE';
  }
  return more;
}

/** A JSON merge patch: mappings merge, a list replaces the list, and null removes. */
export function patched(base: Definition, patch: Definition): Definition {
  const merged = merge(base, patch) as Definition;
  return merge(merged, implied(merged, patch)) as Definition;
}

export const withoutNulls = (definition: Definition) => merge({}, definition) as Definition;
