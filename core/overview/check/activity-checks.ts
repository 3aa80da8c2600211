import type { InputOf } from '#core/console/api/operation';
import { allRows } from '#core/console/api/paging';
import { iso, SECOND } from '#core/base/clock';
import { pagesOf } from '#core/engine/read/listing';
import { eventType, JOB_EVENT_TYPES, UNDER_WAY } from '#core/enums/activity';
import { formatSeconds } from '#core/format/units';
import { idsOf } from '#core/model/input';
import { listOf } from '#core/model/resource';
import { surveyMounts } from '#core/workloads/recovery/all-mounts';
import { errorOf, events, type Event } from '#core/resources/data-protection/event';
import { jobsAtStep } from '#core/resources/data-protection/event/running';
import anomaly from '#core/resources/radar/anomaly';
import type { Anomaly } from '#core/resources/radar/anomaly/queries';
import { resolution } from '#core/resources/radar/anomaly/enums';
import type { Finding, Verdict } from './checks';
import { countedVerdict } from './counted';
import { MOST_FINDINGS, verdictOn, type Probe } from './probe';

const jobs = ({ scope }: Probe, filters: InputOf<'ActivitySeriesFilter'>) =>
  ({
    filters: { lastActivityType: JOB_EVENT_TYPES, clusterId: idsOf(scope.cluster), ...filters },
    sortBy: 'LAST_UPDATED',
    sortOrder: 'DESC',
  }) as const;

const about = (job: Event, text: string) => ({
  id: job.activitySeriesId ?? null,
  name: job.objectName ?? '',
  message: `${eventType.describe(job.lastActivityType ?? 'job').label.toLowerCase()} ${text}`,
});

export async function checkFailedJobs(probe: Probe): Promise<Verdict> {
  const { session, scope } = probe;
  const failed = jobs(probe, { lastActivityStatus: ['FAILURE'], lastUpdatedTimeGt: iso(scope.since) });
  return countedVerdict(probe, 'failed-jobs', await session.api.first(events, failed, MOST_FINDINGS), {
    noun: 'job',
    trouble: `failed in ${formatSeconds((session.clock.now() - scope.since) / SECOND)}`,
    metric: 'failed_jobs',
    describe: (job) => about(job, `failed: ${errorOf(job) ?? 'no reason given'}`),
  });
}

export async function checkJobDuration(probe: Probe): Promise<Verdict> {
  const { api, clock } = probe.session;
  const running = await Promise.all([
    api.all(events, jobs(probe, { lastActivityStatus: UNDER_WAY })),
    jobsAtStep(probe.session, idsOf(probe.scope.cluster)),
  ]);
  const judged = running.flat().map((job): Finding => {
    const age = clock.now() - Date.parse(job.startTime ?? '');
    return Number.isNaN(age)
      ? { status: 'unknown', ...about(job, 'has no start time') }
      : {
          status: probe.judge('job-duration', age),
          ...about(job, `running for ${formatSeconds(age / SECOND)}`),
        };
  });
  const { count, verdict } = verdictOn(judged, 'job', {
    trouble: 'running for long',
    allWell: 'No job is overlong',
  });
  return { ...verdict, metrics: [{ name: 'long_running_jobs', value: count }] };
}

export async function checkAnomalies(probe: Probe): Promise<Verdict> {
  const view = listOf(anomaly);
  if (!view) throw new Error('Anomalies have no list');
  const filters = { since: 0, status: [resolution.parse('open')], cluster: probe.scope.cluster };
  const rows = (await allRows(pagesOf(probe.session, view, { filters, wants: () => true }))) as Anomaly[];
  return countedVerdict(
    probe,
    'anomalies',
    { rows, last: true },
    {
      noun: 'anomaly',
      trouble: 'open',
      metric: 'open_anomalies',
      describe: (row) => ({
        id: row.anomalyId ?? null,
        name: row.workloadName ?? '',
        message: `detected at ${row.detectionTime ?? 'an unknown time'}`,
      }),
    },
  );
}

export async function checkMountAge(probe: Probe): Promise<Verdict> {
  const { mounts, gap } = await surveyMounts(probe.session);
  const clusters = idsOf(probe.scope.cluster);
  const judged = mounts
    .filter(({ cluster }) => !clusters || !cluster?.id || clusters.includes(cluster.id))
    .map(({ id = null, name, ageSeconds: age }): Finding => ({
      id,
      name: name ?? '',
      status: age === undefined ? 'unknown' : probe.judge('mount-age', age * SECOND),
      message: age === undefined ? 'has no mount time' : `mounted for ${formatSeconds(age)}`,
    }));
  const { count, verdict } = verdictOn(judged, 'live mount', {
    trouble: 'left running',
    allWell: 'No live mount is old',
  });
  if (!gap) return { ...verdict, metrics: [{ name: 'old_live_mounts', value: count }] };
  if (verdict.status === 'ok') throw gap;
  return { ...verdict, summary: `${verdict.summary}. ${gap.message}`, metrics: [] };
}
