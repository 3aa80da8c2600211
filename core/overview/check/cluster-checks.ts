import { present } from '#core/base/collections';
import { formatPercent } from '#core/format/units';
import type { Cluster } from '#core/resources/data-protection/cluster';
import { runwayOf, usedPercent } from '#core/resources/data-protection/cluster/fullness';
import type { CheckState, Finding, Verdict } from './checks';
import { verdictOn, type Probe } from './probe';

const finding = ({ id, name }: Cluster, status: CheckState, message: string): Finding => ({
  status,
  name: name ?? id ?? '',
  id: id ?? null,
  message,
});

const metricsOf = (
  clusters: Cluster[],
  name: string,
  valueOf: (cluster: Cluster) => number | null | undefined,
) =>
  present(
    clusters.map((cluster) => {
      const value = valueOf(cluster);
      return value != null && { name, value, cluster: { id: cluster.id ?? '', name: cluster.name ?? '' } };
    }),
  );

function healthOf(cluster: Cluster): Finding {
  const { status, systemStatus: health, systemStatusMessage: why } = cluster;
  if (status === 'Disconnected') return finding(cluster, 'critical', 'disconnected');
  if (health === 'FATAL' || health === 'WARNING')
    return finding(cluster, health === 'FATAL' ? 'critical' : 'warning', why || `health is ${health}`);
  if (status === 'Connected' && health === 'OK') return finding(cluster, 'ok', '');
  return finding(
    cluster,
    'unknown',
    `status is ${status ?? 'not reported'}, health is ${health ?? 'not reported'}`,
  );
}

export async function checkClusters(probe: Probe): Promise<Verdict> {
  const clusters = await probe.clusters();
  const { count, verdict } = verdictOn(clusters.map(healthOf), 'cluster', {
    trouble: 'disconnected or unhealthy',
    allWell: 'Every cluster is connected and healthy',
  });
  return { ...verdict, metrics: [{ name: 'unhealthy_clusters', value: count }] };
}

/** The last figures of a disconnected cluster can still show trouble, but cannot show that all is well. */
const unlessStale = (cluster: Cluster, status: CheckState, message: string) =>
  status === 'ok' && cluster.status === 'Disconnected'
    ? finding(cluster, 'unknown', 'disconnected, so its figures are old')
    : finding(cluster, status, message);

export async function checkCapacity(probe: Probe): Promise<Verdict> {
  const clusters = await probe.clusters();
  const judged = clusters.map((cluster) => {
    const used = usedPercent(cluster);
    return used === undefined
      ? finding(cluster, 'unknown', 'reports no capacity')
      : unlessStale(cluster, probe.judge('capacity', used), `${formatPercent(used)} full`);
  });
  const allWell = 'Every cluster has room';
  const { verdict } = verdictOn(judged, 'cluster', { trouble: 'nearly full', allWell });
  return { ...verdict, metrics: metricsOf(clusters, 'cluster_used_percent', usedPercent) };
}

export async function checkRunway(probe: Probe): Promise<Verdict> {
  const clusters = await probe.clusters();
  const judged = clusters.map((cluster) => {
    const days = runwayOf(cluster);
    return days === null
      ? finding(cluster, 'unknown', 'has no estimate')
      : unlessStale(cluster, probe.judge('runway', days), `full in ${days} days`);
  });
  const allWell = 'No cluster will be full soon';
  const { verdict } = verdictOn(judged, 'cluster', { trouble: 'soon to be full', allWell });
  return { ...verdict, metrics: metricsOf(clusters, 'cluster_runway_days', runwayOf) };
}
