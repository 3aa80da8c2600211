import { DAY, HOUR, iso, MONTH, WEEK } from '#core/base/clock';
import { definePart, unsupported, type Cluster } from '../../kit';

const STEPS: Record<string, number> = {
  Hour: HOUR,
  Day: DAY,
  Week: WEEK,
  Month: MONTH,
  Quarter: 3 * MONTH,
  Year: 365 * DAY,
};

/** The demo's clusters have no older history. */
const HISTORY = 5 * 365 * DAY;

interface Series {
  timeRange?: { start: string; end: string } | null;
  unit: string;
}

function metricOf(
  { total, used: today, dailyGrowth }: NonNullable<Cluster['capacity']>,
  at: number,
  daysAgo = 0,
) {
  const used = Math.max(0, Math.round(today - dailyGrowth * daysAgo));
  const share = (part: number) => Math.round(used * part);
  return {
    totalCapacity: total,
    usedCapacity: used,
    availableCapacity: total - used,
    averageDailyGrowth: dailyGrowth,
    snapshotCapacity: used - share(0.01) - share(0.02) - share(0.03),
    pendingSnapshotCapacity: 0,
    liveMountCapacity: share(0.01),
    cdpCapacity: share(0.02),
    immutabilityOverhead: 0,
    miscellaneousCapacity: share(0.03),
    lastUpdateTime: () => iso(at),
  };
}

export default definePart({
  fields: {
    cluster: ({ capacity, lastConnectedAt }, { now }) => ({
      metric: capacity && metricOf(capacity, lastConnectedAt),
      metricTimeSeries({ timeRange, unit }: Series) {
        const step = STEPS[unit];
        if (!step) throw unsupported(`a time series by ${unit}`);
        const points = [];
        const start = Math.max(timeRange ? Date.parse(timeRange.start) : now - MONTH, now - HISTORY);
        const end = Math.min(timeRange ? Date.parse(timeRange.end) : now, now);
        const grid = Math.min(step, DAY);
        for (let at = Math.ceil(start / grid) * grid; capacity && at <= end; at += step) {
          const timeInfo = { __typename: 'TimeRangeWithUnit', start: iso(at), end: iso(at + step), unit };
          points.push({ timeInfo, metric: metricOf(capacity, at, Math.floor((now - at) / DAY)) });
        }
        return points;
      },
    }),
  },
});
