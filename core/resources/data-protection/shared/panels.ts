import { pagedQuery } from '#core/console/api/operation';
import { num, str } from '#core/console/api/shape';
import { DAY, iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import type { RawInputs } from '#core/model/input';
import cluster, { byUrgency, type Cluster } from '../cluster';
import workload from '../workload';
import type { Session } from '#core/console/session';
import type { Figure, ListLink, Series, TopRows } from '#core/model/panel';
import { usedPercent } from '../cluster/fullness';
import { compliancePercent } from './counts';

const TREND_DAYS = 30;

const usage = pagedQuery(
  'clusterConnection',
  { filter: 'ClusterFilterInput', timeRange: 'TimeRangeInput' },
  {
    id: str,
    'metricTimeSeries(timeRange: $timeRange, unit: Day)': [
      {
        metric: { totalCapacity: num, usedCapacity: num },
        timeInfo: { '... on TimeRangeWithUnit': { start: str } },
      },
    ],
  },
);

/** How full each cluster was, day by day. A day that the console left out stays a gap. */
async function usageTrends({ api, clock }: Session, clusters: Cluster[]): Promise<Series[]> {
  const start = clock.now() - TREND_DAYS * DAY;
  const found = await api.all(usage, {
    filter: { id: present(clusters.map(({ id }) => id)) },
    timeRange: { start: iso(start), end: iso(clock.now()) },
  });
  return clusters.map(({ id }) => {
    const byDay = new Map(
      present(found.find((one) => one.id === id)?.metricTimeSeries).map(({ timeInfo, metric }) => [
        Math.ceil((Date.parse(timeInfo?.start ?? '') - start) / DAY),
        usedPercent({ metric }),
      ]),
    );
    return Array.from({ length: TREND_DAYS }, (_, day) => byDay.get(day + 1) ?? null);
  });
}

export const clusterRows: TopRows = {
  opens: { resource: cluster },
  columns: ['name', 'status', 'health', 'usedPercent', 'runwayDays', 'capacityBytes'],
  order: (rows) => byUrgency(rows as Cluster[]),
  trend: { label: '30 days', load: (session, rows) => usageTrends(session, rows as Cluster[]) },
};

/** Relics and replicas are left out, as in `rsctl status`. */
export const liveWorkloads = (filters: RawInputs = {}): ListLink => ({
  resource: workload,
  filters: { state: 'active', ...filters },
});

/** The share in compliance, of the workloads within `scope` that an SLA judges. It opens the ones that are not. */
export function complianceFigure(scope: RawInputs = {}): Figure {
  const those = (compliance: string) => liveWorkloads({ ...scope, compliance });
  return {
    label: 'Compliance',
    kind: 'percent',
    opens: those('out'),
    async load(_session, _once, count) {
      const [kept, missed] = await Promise.all([count(those('in')), count(those('out'))]);
      return kept === undefined || missed === undefined ? null : compliancePercent(kept, missed);
    },
    tone: (percent) => (percent < 100 ? 'warning' : 'success'),
  };
}
