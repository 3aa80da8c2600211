import { DAY, iso } from '#core/base/clock';
import { defineSummary, named, num, query, str, table, type Data } from '#core/model';
import type { FieldSpec } from '#core/model/field';
import { oneClusterInput } from './shared';
import { RUNWAY_LIMITS, runwayOf, usedPercentField } from './fullness';

const usage = { totalCapacity: num, usedCapacity: num };
const metric = {
  ...usage,
  availableCapacity: num,
  averageDailyGrowth: num,
  snapshotCapacity: num,
  pendingSnapshotCapacity: num,
  liveMountCapacity: num,
  cdpCapacity: num,
  immutabilityOverhead: num,
  miscellaneousCapacity: num,
  lastUpdateTime: str,
};
const shape = {
  ...named,
  estimatedRunway: num,
  metric,
  'metricTimeSeries(timeRange: $timeRange, unit: $unit)': [
    { metric: usage, timeInfo: { '... on TimeRangeWithUnit': { start: str } } },
  ],
};
type Capacity = Data<typeof shape>;

const capacityOf = query(
  'cluster',
  { clusterUuid: 'UUID!', timeRange: 'TimeRangeInput', unit: 'TimeUnitEnum!' },
  shape,
);

export const runwayDays: FieldSpec<Pick<Capacity, 'estimatedRunway'>> = {
  kind: 'number',
  label: 'Runway',
  value: runwayOf,
  show: (cluster, { t }) => {
    const days = runwayOf(cluster);
    return days === null ? undefined : t('{days} days', { days });
  },
  tone: (cluster) => ((runwayOf(cluster) ?? Infinity) <= RUNWAY_LIMITS.critical ? 'critical' : undefined),
};

const bytes = (key: Exclude<keyof typeof metric, 'lastUpdateTime'>, label: string): FieldSpec<Capacity> => ({
  kind: 'bytes',
  label,
  value: (row) => row.metric?.[key],
});

export const capacity = defineSummary<Capacity>()({
  summary: 'What fills a cluster, how fast, and how long it will last',
  examples: ['cluster capacity frankfurt-01', 'cluster capacity london-01 --days 180'],
  access: 'clusters',
  filters: {
    ...oneClusterInput,
    days: { type: 'integer', min: 1, max: 730, default: '14', help: 'How far back the trend goes' },
  },
  async load({ api, clock }, { cluster, days }) {
    const now = clock.now();
    const timeRange = { start: iso(now - days * DAY), end: iso(now) };
    const unit = days <= 31 ? 'Day' : days <= 183 ? 'Week' : 'Month';
    return (await api.send(capacityOf, { clusterUuid: cluster.id, timeRange, unit })) ?? cluster.row;
  },
  fields: {
    id: (row) => row.id,
    name: (row) => row.name,
    capacityBytes: bytes('totalCapacity', 'Capacity'),
    usedBytes: bytes('usedCapacity', 'Used space'),
    availableBytes: bytes('availableCapacity', 'Available'),
    usedPercent: usedPercentField,
    dailyGrowthBytes: bytes('averageDailyGrowth', 'Daily growth'),
    runwayDays,
    measuredAt: { kind: 'time', value: (row) => row.metric?.lastUpdateTime },
    snapshotBytes: bytes('snapshotCapacity', 'Snapshots'),
    pendingSnapshotBytes: bytes('pendingSnapshotCapacity', 'Pending snapshots'),
    liveMountBytes: bytes('liveMountCapacity', 'Live mounts'),
    cdpBytes: bytes('cdpCapacity', 'CDP'),
    immutabilityBytes: bytes('immutabilityOverhead', 'Immutability'),
    otherBytes: bytes('miscellaneousCapacity', 'Other'),
    trend: table(
      (row: Capacity) =>
        row.metricTimeSeries?.toSorted(
          (a, b) => Date.parse(a.timeInfo?.start ?? '') - Date.parse(b.timeInfo?.start ?? ''),
        ),
      {
        startedAt: { kind: 'time', label: 'From', value: (point) => point.timeInfo?.start },
        usedBytes: { kind: 'bytes', label: 'Used space', value: (point) => point.metric?.usedCapacity },
        capacityBytes: { kind: 'bytes', value: (point) => point.metric?.totalCapacity },
        usedPercent: usedPercentField,
      },
    ),
  },
  sections: [
    {
      title: 'Breakdown',
      fields: [
        'snapshotBytes',
        'pendingSnapshotBytes',
        'liveMountBytes',
        'cdpBytes',
        'immutabilityBytes',
        'otherBytes',
      ],
    },
  ],
});
