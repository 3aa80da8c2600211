import { present } from '#core/base/collections';
import {
  configInputName,
  objectConfigs,
  plainSettings,
  type Definition,
} from '#core/resources/data-protection/sla/definition';
import { namesIn } from '#core/resources/data-protection/sla/read';
import { TIER_UNITS, type TierName } from '#core/resources/data-protection/sla/schedule';
import { clusterById } from './find';
import type { Sla, World } from './model';
import { blankSla } from './seed/slas';

type Id = string | null | undefined;
type Archival = NonNullable<Definition['archivalSpecs']>[number];

const NO_TIERING = {
  coldStorageClass: 'COLD_STORAGE_CLASS_UNKNOWN',
  isInstantTieringEnabled: false,
  minAccessibleDurationInSeconds: 0,
  shouldTierExistingSnapshots: false,
};

function scheduleFrom({ weekly, monthly, ...others }: NonNullable<Definition['snapshotSchedule']>) {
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

/** The SLA that an input makes. Like the API, it keeps nothing that the input leaves out. */
export function slaFrom(world: World, id: string, input: Definition): Sla {
  const names = new Map(namesIn([...world.slas.values()]));
  const location = (known: Id) =>
    known ? { __typename: 'RubrikManagedAwsTarget', id: known, name: names.get(known) ?? known } : null;
  const group = (known: Id) =>
    known
      ? { id: known, name: names.get(known) ?? known, targetType: 'AWS', groupType: 'MANUAL_ARCHIVAL_GROUP' }
      : null;
  const cluster = (known: Id) => (known ? { id: known, name: clusterById(world, known).name } : null);
  const locations = (spec: Archival) => ({
    archivalTieringSpec: spec.archivalTieringSpecInput && { ...NO_TIERING, ...spec.archivalTieringSpecInput },
    archivalLocationToClusterMapping: (spec.archivalLocationToClusterMapping ?? []).map((mapping) => ({
      cluster: cluster(mapping.clusterUuid),
      location: location(mapping.locationId),
    })),
  });
  const windows = (given: Definition['backupWindows'], type: string) =>
    (given ?? []).map((one) => ({ backupWindowType: `BACKUP_WINDOW_TYPE_${type}`, ...one }));
  const [baseFrequency = null] = present(
    Object.entries(TIER_UNITS).map(([name, unit]) => {
      const duration = input.snapshotSchedule?.[name as TierName]?.basicSchedule?.frequency;
      return duration ? { duration, unit } : undefined;
    }),
  );
  return {
    ...blankSla(id, input.name ?? ''),
    ...Object.fromEntries(Object.entries(input).filter(([key]) => key in plainSettings)),
    baseFrequency,
    snapshotSchedule: scheduleFrom(input.snapshotSchedule ?? {}),
    backupWindows: windows(input.backupWindows, 'REGULAR'),
    firstFullBackupWindows: windows(input.firstFullBackupWindows, 'FIRST_FULL'),
    haPolicy: group(input.failoverGroupId),
    objectSpecificConfigs: Object.fromEntries(
      Object.keys(objectConfigs).map((name) => [
        name,
        input.objectSpecificConfigsInput?.[configInputName(name)] ?? null,
      ]),
    ),
    backupLocationSpecs: (input.backupLocationSpecs ?? []).map((spec) => ({
      archivalGroup: group(spec.archivalGroupId),
    })),
    archivalSpecs: (input.archivalSpecs ?? []).map((spec) => ({
      threshold: spec.threshold ?? 0,
      thresholdUnit: spec.thresholdUnit ?? 'DAYS',
      frequencies: spec.frequencies ?? [],
      storageSetting: group(spec.archivalGroupId),
      ...locations(spec),
    })),
    replicationSpecsV2: (input.replicationSpecsV2 ?? []).map((spec) => ({
      cluster: cluster(spec.clusterUuid),
      targetMapping: group(spec.storageSettingId),
      retentionDuration: (spec.retentionDuration ?? null) as Sla['localRetentionLimit'],
      replicationLocalRetentionDuration: spec.replicationLocalRetentionDuration,
      awsRegion: spec.awsRegion ?? '',
      azureRegion: spec.azureRegion ?? '',
      awsTarget: { accountId: spec.awsAccount ?? '', region: spec.awsRegion ?? 'NOT_DEFINED' },
      azureTarget: {
        subscriptionId: spec.azureSubscription ?? '',
        region: spec.azureRegion ?? 'NOT_DEFINED',
      },
      replicationPairs: spec.replicationPairs?.map((pair) => ({
        sourceCluster: cluster(pair.sourceClusterUuid),
        targetCluster: cluster(pair.targetClusterUuid),
      })),
      cascadingArchivalSpecs: (spec.cascadingArchivalSpecs ?? []).map((cascade) => ({
        archivalLocation: location(cascade.archivalLocationId),
        archivalThreshold: cascade.archivalThreshold,
        frequency: cascade.frequency ?? [],
        ...locations(cascade),
      })),
    })),
  };
}
