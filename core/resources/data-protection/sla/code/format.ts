import { isListShape, type Shape } from '#core/console/api/shape';
import { dayOfWeek } from '#core/enums/calendar';
import { retentionLockMode } from '#core/enums/protection';
import { isRecord } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import type { Data } from '#core/model';
import { configInputName, objectConfigs, type backupWindow } from '../definition';
import { parsePeriod } from '../flags';
import { otherAccount } from '../copies';
import {
  describePeriod,
  HOST_LOG_MARKERS,
  markersOf,
  period as periodShape,
  PLAIN_MARKERS,
  THRESHOLD_MARKERS,
  TIER_UNITS,
  type Markers,
  type TierName,
} from '../schedule';
import {
  flag,
  list,
  mapping,
  number,
  reference,
  text,
  unlessZero,
  word,
  worded,
  type Codec,
  type Members,
} from './codecs';

/** The number that a marker's words stand for. Files of earlier releases have it as an amount, such as -2 minutes. */
function markerIn(written: string, markers: Markers) {
  const text = written.trim().toLowerCase();
  const [, code, unit] = /^(?:console code )?(-\d+) ?([a-z]*)$/.exec(text) ?? [];
  const marker = Object.entries(markers).find(([, words]) => words === text)?.[0] ?? code;
  if (marker === undefined) return undefined;
  const duration = Number(marker);
  const usual = markers === HOST_LOG_MARKERS ? 'MINUTES' : 'DAYS';
  return { duration, unit: unit ? parsePeriod(undefined, `1 ${unit}`).unit : usual };
}

/** A period whose number and unit have these keys. */
function periodIn(count: string, unitKey: string, markers = PLAIN_MARKERS): Codec {
  const codec = worded<Record<string, unknown>>(
    (value) => describePeriod({ duration: value[count] as number, unit: value[unitKey] as string }, markers),
    (written) => {
      const { duration, unit } = markerIn(written, markers) ?? parsePeriod(undefined, written, { least: 0 });
      return { [count]: duration, [unitKey]: unit };
    },
  );
  return {
    ...codec,
    read(written, references, held) {
      const value = codec.read(written, references) as Record<string, number>;
      const duration = value[count] ?? 0;
      const isHeld = isRecord(held) && held[count] === duration;
      if (duration < 0 && !(duration in markers) && !isHeld && !/^console code/i.test(String(written)))
        throw usageError(`"${String(written)}" is not a period.`, 'A period cannot be negative.');
      return isHeld && duration < 1 ? { ...value, [unitKey]: held[unitKey] } : value;
    },
  };
}

const period = periodIn('duration', 'unit');
const retention = periodIn('retention', 'retentionUnit');

const every = (unit: string) =>
  worded<{ frequency?: number }>(
    ({ frequency }) => describePeriod({ duration: frequency, unit }),
    (written) => {
      if (written === PLAIN_MARKERS[0]) return { frequency: 0 };
      const given = parsePeriod(undefined, written, { impliedUnit: unit });
      if (given.unit !== unit) throw usageError(`this tier counts in ${unit.toLowerCase()}.`);
      return { frequency: given.duration };
    },
  );

/** The file has no level for the API's `basicSchedule`. */
function tier(name: TierName, days: Members = {}): Members {
  const flat = mapping({ every: [every(TIER_UNITS[name])], keep: [retention], ...days });
  const flattened = (value: unknown) =>
    isRecord(value) ? { ...value, ...(value.basicSchedule as object) } : {};
  const codec: Codec = {
    write: (value, references) => flat.write(flattened(value), references),
    read(written, references, held) {
      const {
        frequency = 1,
        retention,
        retentionUnit,
        ...rest
      } = flat.read(written, references, flattened(held)) as Record<string, unknown>;
      if (retention === undefined) throw usageError('a tier needs "keep", such as keep: 30 days.');
      return { basicSchedule: { frequency, retention, retentionUnit }, ...rest };
    },
  };
  return { [name]: [codec, name] };
}

const words = (...keys: string[]): Members => Object.fromEntries(keys.map((key) => [key, [word(), key]]));

const monthlyDay = mapping({
  date: [mapping({ offset: [number, 'dateOffset'] }), 'specificDate'],
  weekday: [mapping({ day: [word(), 'dayOfWeek'], week: [word(), 'weekOrdinal'] }), 'dayOfWeekPattern'],
});

const schedule = mapping({
  ...tier('minute'),
  ...tier('hourly'),
  ...tier('daily'),
  ...tier('weekly', { ...words('dayOfWeek'), daysOfWeek: [list(mapping(words('dayOfWeek'))), 'daysOfWeek'] }),
  ...tier('monthly', { ...words('dayOfMonth'), daysOfMonth: [list(monthlyDay), 'daysOfMonth'] }),
  ...tier('quarterly', words('dayOfQuarter', 'quarterStartMonth')),
  ...tier('yearly', words('dayOfYear', 'yearStartMonth')),
});

const window = worded<Data<typeof backupWindow>>(
  ({ startTimeAttributes: start, durationInHours }) => {
    const time = [start?.hour, start?.minute].map((part) => String(part ?? 0).padStart(2, '0')).join(':');
    const day = start?.dayOfWeek?.day;
    return `${day ? `${day.toLowerCase()} ` : ''}${time}+${durationInHours}h`;
  },
  (written) => {
    const [, day, hour, minute, hours] =
      /^(?:([a-z]+)[ @])?([01]?\d|2[0-3]):([0-5]\d)\+(\d{1,3})h$/i.exec(written) ?? [];
    if (!hours)
      throw usageError(`"${written}" is not a window.`, 'Write it as 22:00+6h or saturday 22:00+48h.');
    const start = {
      hour: Number(hour),
      minute: Number(minute),
      ...(day && { dayOfWeek: { day: dayOfWeek.parse(day) } }),
    };
    return { durationInHours: Number(hours), startTimeAttributes: start };
  },
);

const cluster = reference('cluster');
const location = reference('archival location');
const group = reference('archival group');

const places: Members = {
  locations: [
    list(mapping({ cluster: [cluster, 'clusterUuid'], location: [location, 'locationId'] })),
    'archivalLocationToClusterMapping',
  ],
  tiering: [
    mapping({
      ...words('coldStorageClass'),
      instant: [flag, 'isInstantTieringEnabled'],
      minAccessibleSeconds: [unlessZero, 'minAccessibleDurationInSeconds'],
      existingSnapshots: [flag, 'shouldTierExistingSnapshots'],
    }),
    'archivalTieringSpecInput',
  ],
};

const archival = mapping({
  to: [group, 'archivalGroupId'],
  after: [periodIn('threshold', 'thresholdUnit', THRESHOLD_MARKERS)],
  tiers: [list(word()), 'frequencies'],
  ...places,
});

const account = worded<string>(otherAccount, String);

const replication = mapping({
  to: [cluster, 'clusterUuid'],
  group: [group, 'storageSettingId'],
  awsAccount: [account, 'awsAccount'],
  azureSubscription: [account, 'azureSubscription'],
  ...words('awsRegion', 'azureRegion'),
  pairs: [
    list(mapping({ from: [cluster, 'sourceClusterUuid'], to: [cluster, 'targetClusterUuid'] })),
    'replicationPairs',
  ],
  keep: [period, 'retentionDuration'],
  localRetention: [period, 'replicationLocalRetentionDuration'],
  archival: [
    list(
      mapping({
        to: [location, 'archivalLocationId'],
        after: [periodIn('duration', 'unit', THRESHOLD_MARKERS), 'archivalThreshold'],
        tiers: [list(word()), 'frequency'],
        ...places,
      }),
    ),
    'cascadingArchivalSpecs',
  ],
});

/** The settings of each workload type keep the API's own keys. */
function settingsCodec(shape: Shape, key: string): Codec {
  if (shape === periodShape) return periodIn('duration', 'unit', markersOf(key));
  if (shape === 'string') return /Location(s|Id)$/.test(key) ? location : text;
  if (typeof shape === 'string') return shape === 'number' ? unlessZero : flag;
  if (isListShape(shape)) return list(settingsCodec(shape[0] ?? 'string', key));
  if ('retentionUnit' in shape) return retention;
  return mapping(
    Object.fromEntries(
      Object.entries(shape).map(([inner, of]) => [
        inner.replace(/Id$/, ''),
        [settingsCodec(of, inner), inner],
      ]),
    ),
  );
}

const settings = mapping(
  Object.fromEntries(
    Object.entries(objectConfigs).map(([name, shape]) => [
      name.replace(/(Sla)?Config$/, ''),
      [settingsCodec(shape, name), configInputName(name)],
    ]),
  ),
);

const lock = worded<string>(
  (mode) => (mode === 'NO_MODE' ? undefined : mode.toLowerCase()),
  (written) => retentionLockMode.parse(written),
);

/** The sections of an SLA domain in a file. Each is compared, and replaced, as a whole. */
export const SECTIONS = {
  name: [text, 'name'],
  description: [text, 'description'],
  objectTypes: [list(word('_OBJECT_TYPE')), 'objectTypes'],
  schedule: [schedule, 'snapshotSchedule'],
  windows: [list(window), 'backupWindows'],
  firstFullWindows: [list(window), 'firstFullBackupWindows'],
  stopAtEndOfWindow: [flag, 'stopAtEndOfWindow'],
  localRetention: [period, 'localRetentionLimit'],
  archival: [list(archival), 'archivalSpecs'],
  replication: [list(replication), 'replicationSpecsV2'],
  backupLocations: [list(mapping({ to: [group, 'archivalGroupId'] })), 'backupLocationSpecs'],
  failoverGroup: [reference('failover group'), 'failoverGroupId'],
  logs: [
    mapping({ frequencyConfig: [mapping({ keep: [period, 'retention'] }), 'slaLogFrequencyConfig'] }),
    'logConfig',
  ],
  settings: [settings, 'objectSpecificConfigsInput'],
  lock: [lock, 'retentionLockMode'],
} satisfies Members;

export const slaCodec = mapping(SECTIONS);
