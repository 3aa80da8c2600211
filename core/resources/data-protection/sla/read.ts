import { isRecord, present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { bool, named, num, query, str, type Data, type Session } from '#core/model';
import {
  configInputName,
  dayOfWeekPattern,
  objectConfigs,
  plainSettings,
  schedule,
  tiering,
  type Definition,
} from './definition';
import { isRegion, otherAccount, withSettledCopies } from './copies';
import { period } from './schedule';

const locations = {
  archivalLocationToClusterMapping: [{ cluster: named, location: named }],
  archivalTieringSpec: tiering,
};

const monthlyDay = {
  spec: {
    '... on MonthlyDaySpecSpecificDate': { 'specificDate: value': { dateOffset: num } },
    '... on MonthlyDaySpecDayOfWeek': { 'dayOfWeekPattern: value': dayOfWeekPattern },
  },
};

export const wholeSlaShape = {
  ...plainSettings,
  id: str,
  stateVersion: num,
  isReadOnly: bool,
  haPolicy: named,
  snapshotSchedule: { ...schedule, monthly: { ...schedule.monthly, daysOfMonth: [monthlyDay] } },
  objectSpecificConfigs: objectConfigs,
  backupLocationSpecs: [{ archivalGroup: named }],
  archivalSpecs: [
    { storageSetting: named, frequencies: [str], threshold: num, thresholdUnit: str, ...locations },
  ],
  // Deprecated, and read only to refuse an edit that would drop it.
  replicationSpec: { replicationType: str },
  replicationSpecsV2: [
    {
      cluster: named,
      targetMapping: named,
      awsRegion: str,
      azureRegion: str,
      awsTarget: { accountId: str, region: str },
      azureTarget: { subscriptionId: str, region: str },
      retentionDuration: period,
      replicationLocalRetentionDuration: period,
      replicationPairs: [{ sourceCluster: named, targetCluster: named }],
      cascadingArchivalSpecs: [
        { archivalLocation: named, archivalThreshold: period, frequency: [str], ...locations },
      ],
    },
  ],
};

export type WholeSla = Data<typeof wholeSlaShape>;
type Replication = NonNullable<WholeSla['replicationSpecsV2']>[number];

const wholeSla = query('slaDomain', { id: 'UUID!' }, { '... on GlobalSlaReply': wholeSlaShape });

function unreadable(what: string): never {
  throw new RsctlError(
    'failed',
    `Nothing was changed: the console did not give ${what}, so an edit would lose it.`,
    {
      hint: 'Edit this SLA domain in the console: rsctl sla get NAME --web',
    },
  );
}

const idOf = (thing: Data<typeof named> | null | undefined, what: string) => thing?.id || unreadable(what);

const locationsOf = (spec: Data<typeof locations>) => ({
  archivalTieringSpecInput: spec.archivalTieringSpec,
  archivalLocationToClusterMapping: spec.archivalLocationToClusterMapping?.map(({ cluster, location }) => ({
    clusterUuid: idOf(cluster, 'the cluster of an archival location'),
    locationId: idOf(location, 'an archival location'),
  })),
});

function regionOf(target: { region?: string | null } | null | undefined, asText: string | null | undefined) {
  if (isRegion(target?.region)) return target?.region;
  return isRegion(asText) ? unreadable('a replication region') : undefined;
}

function replicationOf(spec: Replication) {
  const target = {
    clusterUuid: spec.cluster?.id,
    storageSettingId: spec.targetMapping?.id,
    awsAccount: otherAccount(spec.awsTarget?.accountId),
    awsRegion: regionOf(spec.awsTarget, spec.awsRegion),
    azureSubscription: otherAccount(spec.azureTarget?.subscriptionId),
    azureRegion: regionOf(spec.azureTarget, spec.azureRegion),
  };
  if (!Object.values(target).some(Boolean) && !spec.replicationPairs?.length)
    unreadable('a replication target');
  return {
    ...target,
    retentionDuration: spec.retentionDuration,
    replicationLocalRetentionDuration: spec.replicationLocalRetentionDuration,
    replicationPairs: spec.replicationPairs?.map(({ sourceCluster, targetCluster }) => ({
      sourceClusterUuid: idOf(sourceCluster, 'the source of a replication pair'),
      targetClusterUuid: idOf(targetCluster, 'the target of a replication pair'),
    })),
    cascadingArchivalSpecs: spec.cascadingArchivalSpecs?.map((cascade) => ({
      archivalLocationId: cascade.archivalLocationToClusterMapping?.length
        ? undefined
        : idOf(cascade.archivalLocation, "a replica's archival location"),
      archivalThreshold: cascade.archivalThreshold,
      frequency: cascade.frequency,
      ...locationsOf(cascade),
    })),
  };
}

function scheduleOf(given: WholeSla['snapshotSchedule']): Definition['snapshotSchedule'] {
  const monthly = given?.monthly && {
    ...given.monthly,
    daysOfMonth: given.monthly.daysOfMonth?.map(({ spec }) =>
      spec && (spec.specificDate || spec.dayOfWeekPattern)
        ? spec
        : unreadable('a day of the monthly schedule'),
    ),
  };
  return given && { ...given, monthly };
}

/** Turns a reply into the input that would make the same SLA domain. Refuses where a part would be lost. */
export function definitionOf(sla: WholeSla): Definition {
  const oldStyle = sla.replicationSpec?.replicationType;
  if (oldStyle && oldStyle !== 'UNKNOWN_REPLICATION_TYPE' && !sla.replicationSpecsV2?.length) {
    unreadable('its replication in the current form');
  }
  const configs = Object.entries(sla.objectSpecificConfigs ?? {}).filter(([, config]) => config);
  return withSettledCopies<Definition>({
    ...Object.fromEntries(Object.entries(sla).filter(([key]) => Object.hasOwn(plainSettings, key))),
    snapshotSchedule: scheduleOf(sla.snapshotSchedule),
    failoverGroupId: sla.haPolicy?.id,
    objectSpecificConfigsInput:
      configs.length > 0
        ? Object.fromEntries(configs.map(([name, config]) => [configInputName(name), config]))
        : null,
    backupLocationSpecs: sla.backupLocationSpecs?.map(({ archivalGroup }) => ({
      archivalGroupId: idOf(archivalGroup, 'a backup location'),
    })),
    archivalSpecs: sla.archivalSpecs?.map((spec) => ({
      archivalGroupId: spec.archivalLocationToClusterMapping?.length
        ? undefined
        : idOf(spec.storageSetting, 'an archival location'),
      frequencies: spec.frequencies,
      threshold: spec.threshold,
      thresholdUnit: spec.thresholdUnit,
      ...locationsOf(spec),
    })),
    replicationSpecsV2: sla.replicationSpecsV2?.map(replicationOf),
  });
}

/** The names of the clusters and locations in a reply, by id. */
export function namesIn(value: unknown): [string, string][] {
  if (typeof value !== 'object' || value === null) return [];
  const own = isRecord(value) && typeof value.id === 'string' && typeof value.name === 'string';
  return [
    ...present<[string, string]>([own && [String(value.id), String(value.name)]]),
    ...Object.values(value).flatMap(namesIn),
  ];
}

/** Empty for an SLA domain that is local to a cluster. */
export const readSla = async ({ api }: Session, id: string): Promise<WholeSla> =>
  (await api.send(wholeSla, { id })) ?? {};

/** All that an update needs. */
export async function readDefinition(session: Session, id: string) {
  const sla = await readSla(session, id);
  if (sla.id !== id || !sla.name) unreadable('its settings');
  return { sla, stateVersion: sla.stateVersion ?? unreadable('its version'), definition: definitionOf(sla) };
}
