import { isRecord, present } from '#core/base/collections';
import { humanize } from '#core/base/text';
import type { Data } from '#core/model';
import type { backupWindow, Definition } from './definition';
import { otherAccount, type Replication } from './copies';
import {
  describeMarker,
  describePeriod,
  describeThreshold,
  HOST_LOG_MARKERS,
  KEEP_ALL_LOGS,
  markersOf,
  minutesOf,
  tiersOf,
  type Markers,
  type Period,
} from './schedule';

/** Names of clusters and locations, by id. */
export type Names = ReadonlyMap<string, string>;

type Archival = NonNullable<Definition['archivalSpecs']>[number];

const targetsOf = (spec: Replication) => [
  ...new Set(
    present([
      spec.clusterUuid,
      spec.storageSettingId,
      present([
        otherAccount(spec.awsAccount),
        spec.awsRegion,
        otherAccount(spec.azureSubscription),
        spec.azureRegion,
      ]).join('/') || undefined,
      ...(spec.replicationPairs ?? []).map((pair) => pair.targetClusterUuid),
    ]),
  ),
];

const locationsOf = (spec: Archival) =>
  present([
    spec.archivalGroupId,
    ...(spec.archivalLocationToClusterMapping ?? []).map((one) => one.locationId),
  ]);

const onwardArchivesOf = (spec: Replication): Archival[] =>
  (spec.cascadingArchivalSpecs ?? []).map((cascade) => ({
    ...cascade,
    archivalGroupId: cascade.archivalLocationId,
    frequencies: cascade.frequency,
    threshold: cascade.archivalThreshold?.duration,
    thresholdUnit: cascade.archivalThreshold?.unit,
  }));

const labelOf = (path: string[]) =>
  humanize(path.map((key) => key.replace(/(Sla)?Config(Input)?$|Input$/, '')).join(' '));

/** Every setting under a value, with its path. A period counts as one setting. */
function leavesOf(value: unknown, path: string[] = []): [string[], unknown][] {
  if (!isRecord(value) || 'unit' in value) return value == null ? [] : [[path, value]];
  if ('retentionUnit' in value) return [[path, { duration: value.retention, unit: value.retentionUnit }]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

const configsOf = (sla: Definition) => leavesOf({ ...sla.objectSpecificConfigsInput, ...sla.logConfig });

interface Kept {
  label: string;
  /** Absent where a copy lives as long as the schedule says. */
  period?: Period | null;
  /** A limit on a copy: to add one shortens, and to remove one does not. */
  isLimit?: boolean;
  markers?: Markers;
}

function minutesKept({ period, markers }: Kept): number {
  const marker = markers === HOST_LOG_MARKERS ? period?.duration : undefined;
  return marker === KEEP_ALL_LOGS ? Infinity : marker === -1 ? 0 : minutesOf(period);
}

function keptBy(sla: Definition, names: Names): Map<string, Kept> {
  const kept = new Map<string, Kept>();
  const add = (what: string, id: string, more: Omit<Kept, 'label'> = {}) =>
    kept.set(`${what} ${id}`, { label: `${what} ${names.get(id) ?? id}`.trim(), ...more });
  for (const [name, tier] of Object.entries(sla.snapshotSchedule ?? {})) {
    const basic = tier?.basicSchedule;
    if (basic)
      add(`${humanize(name)} retention`, '', {
        period: { duration: basic.retention, unit: basic.retentionUnit },
      });
  }
  add('Local retention', '', { period: sla.localRetentionLimit, isLimit: true });
  const addArchive = (what: string, spec: Archival) => {
    for (const id of locationsOf(spec)) {
      const kinds = spec.frequencies?.length
        ? spec.frequencies.map((unit) => ` (${unit.toLowerCase()})`)
        : [''];
      for (const kind of kinds) add(`${what}${kind} to`, id);
    }
  };
  for (const spec of sla.archivalSpecs ?? []) addArchive('Archival', spec);
  for (const spec of sla.backupLocationSpecs ?? []) add('Backup to', spec.archivalGroupId ?? '');
  for (const spec of sla.replicationSpecsV2 ?? []) {
    for (const id of targetsOf(spec)) {
      add('Replication to', id, { period: spec.retentionDuration });
      add('Local retention on', id, { period: spec.replicationLocalRetentionDuration, isLimit: true });
    }
    for (const onward of onwardArchivesOf(spec)) addArchive('Archival of replicas', onward);
  }
  for (const [path, value] of configsOf(sla)) {
    const key = path.at(-1) ?? '';
    if (key === 'continuousBackupsEnabled' && value) add(labelOf(path), '');
    if (!/retention/i.test(key) || !value) continue;
    const unit = key.endsWith('Seconds') ? 'SECONDS' : 'DAYS';
    const period: Period = typeof value === 'number' ? { duration: value, unit } : value;
    if (period.duration !== 0) add(labelOf(path), '', { period, markers: markersOf(key) });
  }
  return kept;
}

/** Every way in which `after` keeps less than `before`, in a sentence each. What cannot be compared counts. */
export function weakenings(before: Definition, after: Definition, names: Names = new Map()): string[] {
  const next = keptBy(after, names);
  const found = [...keptBy(before, names)].map(([key, kept]) => {
    const { label, period, isLimit, markers } = kept;
    const other = next.get(key);
    if (isLimit && !other?.period) return undefined;
    if (!other) return `${label}${period ? ` (${describePeriod(period, markers)})` : ''} is removed.`;
    const [was, is] = [describePeriod(period, markers), describePeriod(other.period, markers)];
    if (was === is || minutesKept(other) >= minutesKept(kept)) return undefined;
    return `${label} is shortened from ${was ?? 'the full retention'} to ${is ?? 'an unstated time'}.`;
  });
  const lockOf = (sla: Definition) =>
    sla.retentionLockMode === 'COMPLIANCE'
      ? 2
      : sla.retentionLockMode === 'GOVERNANCE' || sla.isRetentionLockedSla
        ? 1
        : 0;
  return present([...found, lockOf(after) < lockOf(before) && 'The retention lock is weakened or removed.']);
}

function describeWindow({ startTimeAttributes: start, durationInHours }: Data<typeof backupWindow>) {
  const time = [start?.hour, start?.minute].map((part) => String(part ?? 0).padStart(2, '0')).join(':');
  return `${humanize(start?.dayOfWeek?.day ?? 'daily')} at ${time} for ${durationInHours} h`;
}

/** The console gives zero, false or nothing for what was never set. */
function textOf(value: unknown, key?: string): string | undefined {
  if (isRecord(value)) return value.duration === 0 ? undefined : describePeriod(value, markersOf(key));
  if (Array.isArray(value)) return value.join(', ');
  if (!value) return undefined;
  if (typeof value === 'number' && value < 0) return describeMarker(value);
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** The main settings in words, by label. */
export function describeDefinition(sla: Definition, names: Names): Record<string, string | undefined> {
  const nameOf = (ids: string[]) => [...new Set(ids.map((id) => names.get(id) ?? id))].join(', ');
  const archives = (specs: Archival[] | null | undefined) =>
    specs
      ?.map((spec) => {
        const when = describeThreshold({ duration: spec.threshold, unit: spec.thresholdUnit });
        return present([nameOf(locationsOf(spec)), when]).join(' ');
      })
      .join('; ');
  const lines = {
    Name: sla.name,
    Description: sla.description,
    'Object types': typeWordsOf(sla)?.join(', '),
    ...Object.fromEntries(
      tiersOf(sla.snapshotSchedule).map(({ name, every, keep }) => [
        humanize(name),
        `every ${every}, kept ${keep}`,
      ]),
    ),
    Window: sla.backupWindows?.map(describeWindow).join(', '),
    'First full': sla.firstFullBackupWindows?.map(describeWindow).join(', '),
    'Local retention': textOf(sla.localRetentionLimit),
    'Archives to': archives(sla.archivalSpecs),
    'Replicates to': sla.replicationSpecsV2
      ?.map((spec) => present([nameOf(targetsOf(spec)), textOf(spec.retentionDuration)]).join(' for '))
      .join('; '),
    'Replicas archive to': archives(sla.replicationSpecsV2?.flatMap(onwardArchivesOf)),
    Lock: sla.retentionLockMode === 'NO_MODE' ? undefined : sla.retentionLockMode?.toLowerCase(),
    ...Object.fromEntries(configsOf(sla).map(([path, value]) => [labelOf(path), textOf(value, path.at(-1))])),
  };
  return Object.fromEntries(Object.entries(lines).flatMap(([label, text]) => (text ? [[label, text]] : [])));
}

/** The main settings that differ, as `old → new` by label. */
export function differences(before: Definition, after: Definition, names: Names): Record<string, string> {
  const [was, is] = [describeDefinition(before, names), describeDefinition(after, names)];
  const labels = Object.keys({ ...was, ...is }).filter((label) => was[label] !== is[label]);
  return Object.fromEntries(
    labels.map((label) => [label, `${was[label] ?? 'none'} → ${is[label] ?? 'none'}`]),
  );
}

export const typeWordsOf = ({ objectTypes }: { objectTypes?: readonly string[] | null }) =>
  objectTypes?.map((type) => type.replace(/_OBJECT_TYPE$/, '').toLowerCase());
