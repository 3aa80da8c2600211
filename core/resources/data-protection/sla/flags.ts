import { isDeepStrictEqual } from 'node:util';
import { present } from '#core/base/collections';
import { dayOfWeek } from '#core/enums/calendar';
import { retentionLockMode } from '#core/enums/protection';
import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { defineEnum, noun } from '#core/model';
import type { Values } from '#core/model/input';
import { workloadType, findWorkloadType } from '#core/workloads/registry';
import { externalTargetInput } from '../replication-pair/external';
import { patched, type Definition } from './definition';
import { minutesOf, TIER_UNITS, tiersOf, type TierName } from './schedule';

const SPELLINGS = {
  MINUTES: /^min(ute)?s?$/,
  HOURS: /^h(ours?)?$/,
  DAYS: /^d(ays?)?$/,
  WEEKS: /^w(eeks?)?$/,
  MONTHS: /^mo(nths?)?$/,
  QUARTERS: /^q(uarters?)?$/,
  YEARS: /^y(ears?)?$/,
};

const SHORT_UNITS: Record<string, string> = {
  MINUTES: 'min',
  HOURS: 'h',
  DAYS: 'd',
  WEEKS: 'w',
  MONTHS: 'mo',
  QUARTERS: 'q',
  YEARS: 'y',
};

/** A bare `m` is refused: to read months as minutes would expire backups. */
export function parsePeriod(flag: string | undefined, text: string, { impliedUnit = '', least = 1 } = {}) {
  const [, count, word = ''] = /^(\d{1,6}) ?([a-z]*)$/.exec(text.trim().toLowerCase()) ?? [];
  const unit = word
    ? Object.entries(SPELLINGS).find(([, spelling]) => spelling.test(word))?.[0]
    : impliedUnit;
  if (unit && Number(count) >= least) return { duration: Number(count), unit };
  throw usageError(
    `${flag ? `${flag}: ` : ''}"${text}" is not a period.`,
    'Write a number from 1 to 999999 and one of min, h, d, w, mo, q or y, such as 30d.',
  );
}

export function parseTier(name: TierName, text: string) {
  const flag = `--${name}`;
  const parts = text.split(':');
  const keep = parsePeriod(flag, parts.pop() ?? '');
  const every =
    parts.length > 0 ? parsePeriod(flag, parts.join(':'), { impliedUnit: TIER_UNITS[name] }) : undefined;
  if (every && every.unit !== TIER_UNITS[name]) {
    throw usageError(`${flag} counts in ${TIER_UNITS[name].toLowerCase()}, but "${text}" does not.`);
  }
  return { ...(every && { frequency: every.duration }), retention: keep.duration, retentionUnit: keep.unit };
}

function parseWindow(flag: string, text: string, needsDay: boolean) {
  const [, day, hour, minute, hours] =
    /^(?:([a-z]+)[ @])?([01]?\d|2[0-3]):([0-5]\d)\+(\d{1,3})h$/i.exec(text) ?? [];
  const found =
    day && day.length >= 3 ? dayOfWeek.keys.find((key) => key.startsWith(day.toUpperCase())) : undefined;
  if (!Number(hours) || Number(hours) > (needsDay ? 168 : 24) || (needsDay ? !found : day)) {
    throw usageError(
      `${flag}: "${text}" is not a window.`,
      needsDay
        ? 'Write a day, a start and up to 168 hours: sat@22:00+48h.'
        : 'Write a start and up to 24 hours: 22:00+6h.',
    );
  }
  const startTimeAttributes = {
    hour: Number(hour),
    minute: Number(minute),
    ...(found && { dayOfWeek: { day: found } }),
  };
  return { durationInHours: Number(hours), startTimeAttributes };
}

const tier = (keep: string, every: string) =>
  ({
    type: 'text',
    help: `How long to keep them, such as ${keep}; or also how often, such as ${every}:${keep}`,
  }) as const;

/** The schedule as it would be typed. */
export const typedTiers = (schedule: Definition['snapshotSchedule']) =>
  Object.fromEntries(
    Object.entries(TIER_UNITS).flatMap(([name, unit]) => {
      const { frequency, retention, retentionUnit } = schedule?.[name as TierName]?.basicSchedule ?? {};
      const [every, keep] = [SHORT_UNITS[unit], SHORT_UNITS[retentionUnit ?? '']];
      return frequency && retention && keep ? [[name, `${frequency}${every}:${retention}${keep}`]] : [];
    }),
  );

export const settingInputs = {
  description: { type: 'text', help: 'What it is for' },
  objectType: {
    type: 'choice',
    of: workloadType,
    many: true,
    help: 'Workload types that it can protect; an edit adds them',
  },
  minute: tier('1d', '30min'),
  hourly: tier('3d', '4h'),
  daily: tier('30d', '2d'),
  weekly: tier('8w', '2w'),
  monthly: tier('12mo', '2mo'),
  quarterly: tier('2y', '2q'),
  yearly: tier('7y', '2y'),
  window: { type: 'text', many: true, help: 'When backups may run, such as 22:00+6h' },
  firstFullWindow: {
    type: 'text',
    many: true,
    help: 'When the first full backup may run, such as sat@22:00+48h',
  },
  localRetention: { type: 'text', help: 'How long snapshots stay on the cluster, such as 14d' },
  archiveTo: {
    type: 'reference',
    to: noun<{ clusterName?: string | null }>('archival-location'),
    help: "A cluster's archival location to add or change; needs --archive-after",
  },
  archiveAfter: { type: 'text', help: 'The age at which snapshots are archived, such as 30d' },
  replicateTo: {
    type: 'reference',
    to: 'cluster',
    help: 'A target cluster to add or change; needs --replica-retention',
  },
  externalTarget: externalTargetInput,
  replicaRetention: { type: 'text', help: 'How long replicas are kept, such as 7d' },
  lock: { type: 'choice', of: retentionLockMode, help: 'Retention lock' },
  input: { type: 'file', help: "JSON or YAML with any other settings, in the API's spelling; flags win" },
} as const;

export const removablePart = defineEnum('part of an SLA domain', {
  minute: {},
  hourly: {},
  daily: {},
  weekly: {},
  monthly: {},
  quarterly: {},
  yearly: {},
  window: {},
  firstFullWindow: {},
  localRetention: {},
  archival: {},
  replication: {},
  description: {},
});

const REMOVALS: Record<string, Definition> = {
  window: { backupWindows: [] },
  firstFullWindow: { firstFullBackupWindows: [] },
  localRetention: { localRetentionLimit: null },
  archival: { archivalSpecs: [] },
  replication: { replicationSpecsV2: [] },
  description: { description: '' },
};

export const without = (sla: Definition, parts: readonly string[]) =>
  parts.reduce((rest, part) => patched(rest, REMOVALS[part] ?? { snapshotSchedule: { [part]: null } }), sla);

/** `replicateFrom` holds the ids of the sources, for a target that must be named by its pairs. */
export type Settings = Values<typeof settingInputs> & { replicateFrom?: string[] };

export const NEW_TIER_DAYS: Partial<Record<TierName, object>> = {
  weekly: { dayOfWeek: 'SUNDAY' },
  monthly: { dayOfMonth: 'LAST_DAY' },
  quarterly: { dayOfQuarter: 'LAST_DAY', quarterStartMonth: 'JANUARY' },
  yearly: { dayOfYear: 'LAST_DAY', yearStartMonth: 'JANUARY' },
};

function scheduleFrom(sla: Definition, flags: Settings) {
  const tiers = (Object.keys(TIER_UNITS) as TierName[]).map((name) => {
    const text = flags[name];
    if (text === undefined) return undefined;
    const given = parseTier(name, text);
    const isNew = !sla.snapshotSchedule?.[name]?.basicSchedule;
    const basicSchedule = isNew ? { frequency: 1, ...given } : given;
    return [name, { basicSchedule, ...(isNew && NEW_TIER_DAYS[name]) }] as const;
  });
  return tiers.some(Boolean) ? Object.fromEntries(present(tiers)) : undefined;
}

function together(flags: Settings, one: keyof Settings, other: keyof Settings) {
  if ((flags[one] === undefined) !== (flags[other] === undefined)) {
    throw usageError(`--${kebabCase(one)} and --${kebabCase(other)} go together.`);
  }
}

/** Changes the elements that match, or adds one. */
const upserted = <T>(list: T[] | null | undefined, matches: (one: T) => unknown, changes: T, rest: T) =>
  list?.some(matches)
    ? list.map((one) => (matches(one) ? { ...one, ...changes } : one))
    : [...(list ?? []), { ...rest, ...changes }];

function archivalFrom(sla: Definition, { archiveTo, archiveAfter }: Settings, clusterUuid?: string) {
  if (!archiveTo || !archiveAfter) return undefined;
  const { duration, unit } = parsePeriod('--archive-after', archiveAfter);
  if (!clusterUuid) {
    throw usageError(
      `${archiveTo.name} belongs to no cluster.`,
      'Name its archival group in --input, under archivalSpecs.',
    );
  }
  return upserted(
    sla.archivalSpecs,
    (spec) =>
      spec.archivalGroupId === archiveTo.id ||
      spec.archivalLocationToClusterMapping?.some(({ locationId }) => locationId === archiveTo.id),
    { threshold: duration, thresholdUnit: unit },
    {
      frequencies: tiersOf(sla.snapshotSchedule).map(({ name }) => TIER_UNITS[name as TierName]),
      archivalLocationToClusterMapping: [{ clusterUuid, locationId: archiveTo.id }],
    },
  );
}

function replicationFrom(sla: Definition, { replicateTo, replicaRetention, replicateFrom }: Settings) {
  if (!replicateTo || !replicaRetention) return undefined;
  const replicationPairs = replicateFrom?.map((sourceClusterUuid) => ({
    sourceClusterUuid,
    targetClusterUuid: replicateTo.id,
  }));
  return upserted(
    sla.replicationSpecsV2,
    (spec) =>
      spec.clusterUuid === replicateTo.id ||
      spec.replicationPairs?.some(({ targetClusterUuid }) => targetClusterUuid === replicateTo.id),
    { retentionDuration: parsePeriod('--replica-retention', replicaRetention) },
    replicationPairs ? { replicationPairs } : { clusterUuid: replicateTo.id },
  );
}

function slaTypeOf(objectType: string): string {
  const slaType = findWorkloadType(objectType)?.slaType;
  if (slaType) return slaType;
  throw usageError(
    `--object-type: rsctl does not know how SLA domains spell ${workloadType.describe(objectType).label}.`,
    'Give it in --input, under objectTypes.',
  );
}

export function withFlags(base: Definition, flags: Settings, archivingClusterId?: string): Definition {
  together(flags, 'archiveTo', 'archiveAfter');
  together(flags, 'replicateTo', 'replicaRetention');
  const sla = patched(base, {
    description: flags.description,
    objectTypes: flags.objectType && [
      ...new Set([...(base.objectTypes ?? []), ...flags.objectType.map(slaTypeOf)]),
    ],
    snapshotSchedule: scheduleFrom(base, flags),
    backupWindows: flags.window?.map((text) => parseWindow('--window', text, false)),
    firstFullBackupWindows: flags.firstFullWindow?.map((text) =>
      parseWindow('--first-full-window', text, true),
    ),
    localRetentionLimit: flags.localRetention
      ? parsePeriod('--local-retention', flags.localRetention)
      : undefined,
    retentionLockMode: flags.lock,
  });
  return patched(sla, {
    archivalSpecs: archivalFrom(sla, flags, archivingClusterId),
    replicationSpecsV2: replicationFrom(sla, flags),
  });
}

/**
 * Refuses what no console could mean. Finer rules differ by workload type, and are the console's. So is all that is
 * as it was `before`.
 */
export function assertSound(sla: Definition, before?: Definition): void {
  const breaks = (rule: (one: Definition) => unknown) => !rule(sla) && (!before || rule(before));
  if (breaks(({ name }) => name?.trim())) throw usageError('An SLA domain needs a name.');
  if (breaks(({ objectTypes }) => objectTypes?.length)) {
    throw usageError('An SLA domain needs a workload type.', 'Give one, such as --object-type vsphere.');
  }
  if (
    breaks(
      (one) =>
        tiersOf(one.snapshotSchedule).length + Object.keys(one.objectSpecificConfigsInput ?? {}).length,
    )
  ) {
    throw usageError('An SLA domain needs a schedule.', 'Give one, such as --daily 30d.');
  }
  for (const [name, unit] of Object.entries(TIER_UNITS)) {
    const [basic, was] = [sla, before].map((one) => one?.snapshotSchedule?.[name as TierName]?.basicSchedule);
    if (!basic || isDeepStrictEqual(basic, was)) continue;
    if (!basic.frequency || !minutesOf({ duration: basic.retention, unit: basic.retentionUnit }))
      throw usageError(
        `The ${name} schedule needs a frequency, a retention and a retentionUnit such as DAYS.`,
        `It has: ${JSON.stringify(basic)}`,
      );
    const every = minutesOf({ duration: basic.frequency, unit });
    // A month may be written as 28 days or more.
    if (minutesOf({ duration: basic.retention, unit: basic.retentionUnit }) < every * 0.9) {
      throw usageError(
        `The ${name} snapshots would expire before the next is taken.`,
        'Write how often and then how long to keep them, such as 4h:3d.',
      );
    }
  }
}
