import { isRecord, present } from '#core/base/collections';
import { externalClusters } from './account-pairs';
import { clusterById } from './find';
import type { Duration, Sla, Tier, World } from '../base/model';
import type { Fields } from '../base/part';
import { blankSla } from './seed/slas';

type Id = string | null | undefined;

interface Locations {
  archivalTieringSpecInput?: Fields;
  archivalLocationToClusterMapping?: { clusterUuid?: Id; locationId?: Id }[];
}

interface Replication {
  clusterUuid?: Id;
  storageSettingId?: Id;
  awsAccount?: string;
  awsRegion?: string;
  azureSubscription?: string;
  azureRegion?: string;
  retentionDuration?: Duration;
  replicationLocalRetentionDuration?: Duration;
  replicationPairs?: { sourceClusterUuid?: Id; targetClusterUuid?: Id }[];
  cascadingArchivalSpecs?: (Locations & {
    archivalLocationId?: Id;
    archivalThreshold?: Duration;
    frequency?: string[];
  })[];
}

/** The parts of the schema's `CreateGlobalSlaInput` that a reply spells differently. */
export interface SlaInput {
  name?: string;
  snapshotSchedule?: Record<string, (Tier & { daysOfMonth?: Fields[] }) | undefined>;
  backupWindows?: Fields[];
  firstFullBackupWindows?: Fields[];
  failoverGroupId?: Id;
  objectSpecificConfigsInput?: Fields;
  backupLocationSpecs?: { archivalGroupId?: Id }[];
  archivalSpecs?: (Locations & {
    archivalGroupId?: Id;
    threshold?: number;
    thresholdUnit?: string;
    frequencies?: string[];
  })[];
  replicationSpecsV2?: Replication[];
}

const KEPT_AS_GIVEN = [
  'description',
  'objectTypes',
  'isRetentionLockedSla',
  'retentionLockMode',
  'localRetentionLimit',
  'backupWindowSpec',
  'logConfig',
];

/** The most frequent first. */
const TIER_UNITS = {
  minute: 'MINUTES',
  hourly: 'HOURS',
  daily: 'DAYS',
  weekly: 'WEEKS',
  monthly: 'MONTHS',
  quarterly: 'QUARTERS',
  yearly: 'YEARS',
};

const IRREGULAR_CONFIGS: Record<string, string> = {
  informixConfigInput: 'informixSlaConfig',
  mariadbConfigInput: 'mariadbSlaConfig',
  mysqldbConfigInput: 'mysqldbSlaConfig',
  ncdConfigInput: 'ncdSlaConfig',
};

/** The name that anything within `value` gives to this id. */
function nameWithin(value: unknown, id: string): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (isRecord(value) && value.id === id && typeof value.name === 'string') return value.name;
  return present(Object.values(value).map((inner) => nameWithin(inner, id)))[0];
}

const NO_TIERING = {
  coldStorageClass: 'COLD_STORAGE_CLASS_UNKNOWN',
  isInstantTieringEnabled: false,
  minAccessibleDurationInSeconds: 0,
  shouldTierExistingSnapshots: false,
};

function scheduleFrom({ weekly, monthly, ...others }: NonNullable<SlaInput['snapshotSchedule']>) {
  const daysOfMonth = (monthly?.daysOfMonth ?? []).map(({ specificDate, dayOfWeekPattern }) => ({
    spec: {
      __typename: specificDate ? 'MonthlyDaySpecSpecificDate' : 'MonthlyDaySpecDayOfWeek',
      value: specificDate ?? dayOfWeekPattern,
      specificDate,
      dayOfWeekPattern,
    },
  }));
  return {
    ...others,
    ...(weekly && { weekly: { dayOfWeek: 'SUNDAY', daysOfWeek: [], ...weekly } }),
    ...(monthly && { monthly: { dayOfMonth: 'LAST_DAY', ...monthly, daysOfMonth } }),
  } as Sla['snapshotSchedule'];
}

/** Why the console would reject an input that fits its schema. */
export function faultIn({ archivalSpecs = [], replicationSpecsV2 = [] }: SlaInput): string | undefined {
  if (archivalSpecs.some((spec) => spec.archivalGroupId && spec.archivalLocationToClusterMapping?.length))
    return 'An archival group cannot be given together with an archival location to cluster mapping';
  const lacksAccount = (spec: Replication) =>
    (spec.awsRegion && !spec.awsAccount) || (spec.azureRegion && !spec.azureSubscription);
  return replicationSpecsV2.some(lacksAccount)
    ? 'Replication to a region needs an account, or SAME'
    : undefined;
}

const accountIn = (given = '') => (given === 'SAME' ? '' : given);

/** The SLA that an input makes. Like the API, it keeps nothing that the input leaves out. */
export function slaFrom(world: World, id: string, input: SlaInput): Sla {
  const nameOf = (known: string) => nameWithin([...world.slas.values()], known) ?? known;
  const location = (known: Id) =>
    known ? { __typename: 'RubrikManagedAwsTarget', id: known, name: nameOf(known) } : null;
  const group = (known: Id) =>
    known ? { id: known, name: nameOf(known), targetType: 'AWS', groupType: 'MANUAL_ARCHIVAL_GROUP' } : null;
  const cluster = (known: Id) => (known ? { id: known, name: clusterById(world, known).name } : null);
  const target = (known: Id) => {
    const shared = externalClusters(world).find(({ uuid }) => uuid === known);
    return shared ? { id: shared.uuid, name: shared.name } : cluster(known);
  };
  const locations = (spec: Locations) => ({
    archivalTieringSpec: spec.archivalTieringSpecInput && { ...NO_TIERING, ...spec.archivalTieringSpecInput },
    archivalLocationToClusterMapping: (spec.archivalLocationToClusterMapping ?? []).map((mapping) => ({
      cluster: cluster(mapping.clusterUuid),
      location: location(mapping.locationId),
    })),
  });
  const windows = (given: SlaInput['backupWindows'], type: string) =>
    (given ?? []).map((one) => ({ backupWindowType: `BACKUP_WINDOW_TYPE_${type}`, ...one }));
  const [baseFrequency = null] = present(
    Object.entries(TIER_UNITS).map(([name, unit]) => {
      const duration = input.snapshotSchedule?.[name]?.basicSchedule?.frequency;
      return duration ? { duration, unit } : undefined;
    }),
  );
  return {
    ...blankSla(id, input.name ?? ''),
    ...Object.fromEntries(Object.entries(input).filter(([key]) => KEPT_AS_GIVEN.includes(key))),
    baseFrequency,
    snapshotSchedule: scheduleFrom(input.snapshotSchedule ?? {}),
    backupWindows: windows(input.backupWindows, 'REGULAR'),
    firstFullBackupWindows: windows(input.firstFullBackupWindows, 'FIRST_FULL'),
    haPolicy: group(input.failoverGroupId),
    objectSpecificConfigs: Object.fromEntries(
      Object.entries(input.objectSpecificConfigsInput ?? {}).map(([name, config]) => [
        IRREGULAR_CONFIGS[name] ?? name.replace(/Input$/, ''),
        config,
      ]),
    ),
    backupLocationSpecs: (input.backupLocationSpecs ?? []).map((spec) => ({
      archivalGroup: group(spec.archivalGroupId),
    })),
    archivalSpecs: (input.archivalSpecs ?? []).map((spec) => ({
      threshold: spec.threshold ?? 0,
      thresholdUnit: spec.thresholdUnit ?? 'DAYS',
      frequencies: spec.frequencies ?? [],
      storageSetting: group(spec.archivalGroupId ?? spec.archivalLocationToClusterMapping?.[0]?.locationId),
      ...locations(spec),
    })),
    replicationSpecsV2: (input.replicationSpecsV2 ?? []).map((spec) => ({
      cluster: cluster(spec.clusterUuid),
      targetMapping: group(spec.storageSettingId),
      retentionDuration: spec.retentionDuration ?? null,
      replicationLocalRetentionDuration: spec.replicationLocalRetentionDuration,
      awsRegion: spec.awsRegion ?? 'NOT_DEFINED',
      azureRegion: spec.azureRegion ?? 'NOT_DEFINED',
      awsTarget: { accountId: accountIn(spec.awsAccount), region: spec.awsRegion ?? 'NOT_DEFINED' },
      azureTarget: {
        subscriptionId: accountIn(spec.azureSubscription),
        region: spec.azureRegion ?? 'NOT_DEFINED',
      },
      replicationPairs: spec.replicationPairs?.map((pair) => ({
        sourceCluster: cluster(pair.sourceClusterUuid),
        targetCluster: target(pair.targetClusterUuid),
      })),
      cascadingArchivalSpecs: (spec.cascadingArchivalSpecs ?? []).map((cascade) => ({
        archivalLocation: location(
          cascade.archivalLocationId ?? cascade.archivalLocationToClusterMapping?.[0]?.locationId,
        ),
        archivalThreshold: cascade.archivalThreshold,
        frequency: cascade.frequency ?? [],
        ...locations(cascade),
      })),
    })),
  };
}
