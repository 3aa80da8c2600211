import { isUuid } from '#core/base/ids';
import { oneSeries, statusOfSeries } from '#core/engine/jobs/event-status';
import { jobHandle, parseHandle } from '#core/engine/jobs/handle';
import { jobState } from '#core/engine/jobs/job';
import { readJob } from '#core/engine/jobs/watch';
import { eventType } from '#core/enums/activity';
import { defineResource, timeRange, type Session } from '#core/model';
import { linkTo } from '#core/model/links';
import { findWorkloadType } from '#core/workloads/registry';
import { monitoredJobs, monitoringTab, type JobRow } from './job/monitor';
import { isInScope } from './job/scope';
import { ofTypes } from './job/types';
import { anyObjectType } from './shared/object-type';

/** An event's id works as a handle too, so that a job seen in a list can be followed. */
async function getJob(session: Session, id: string): Promise<JobRow> {
  const handle = isUuid(id) ? jobHandle('event', id) : id;
  if (!handle.startsWith('event:')) return { ...(await readJob(session, handle)), id };
  const series = await session.api.send(oneSeries, {
    input: { activitySeriesId: (await parseHandle(handle)).parts.activitySeriesId },
  });
  return {
    ...statusOfSeries(series),
    id,
    handle,
    type: series?.lastActivityType,
    object: series?.objectName,
    objectType: series?.objectType,
    cluster: series?.clusterName,
    sla: series?.slaDomainName,
  };
}

const eventIdIn = (handle?: string) => (handle?.startsWith('event:') ? handle.split(':')[1] : undefined);

export default defineResource<JobRow>()({
  name: 'job',
  headers: { foreignIds: ['job'] },
  room: 'data-protection',
  summary: 'Running, scheduled and ended jobs, and those that an action started',
  examples: [
    'job list',
    'job list --state failed',
    'job list --state completed --cluster london-01 --sla Gold --since 12h',
    'job get c0a38d40-c104-450b-882d-6a1a520e7856',
    'job wait 6c27e5ff-736e-4cf1-a00e-4764a22f6f8c',
  ],
  access: 'activities',
  route: 'job_monitoring',
  rowRoute: ({ handle }) => eventIdIn(handle) && `events/details/${eventIdIn(handle)}`,

  filters: {
    state: { type: 'choice', of: monitoringTab, default: 'in-progress', help: 'Which jobs' },
    type: { type: 'text', many: true, help: 'Only of this type, spelled as the list shows it' },
    cluster: { type: 'reference', to: 'cluster', many: true, help: 'Only on this cluster' },
    sla: { type: 'reference', to: 'sla', many: true, help: 'Only under this SLA' },
    ...timeRange('all'),
  },
  tabs: 'state',
  sorts: { startedAt: 'start_time' },
  async *list(session, { filters, sortOrder }) {
    const { state, type, cluster, sla } = filters;
    const order = sortOrder ?? (state === 'MONITORING_SCHEDULED' ? 'ASC' : 'DESC');
    const pages = monitoredJobs(
      session,
      state,
      { sortBy: 'start_time', sortOrder: order },
      Boolean(cluster ?? sla),
    );
    const isWanted = isInScope(filters);
    const isNarrowed = Boolean(cluster ?? sla) || filters.since > 0 || filters.until !== undefined;
    for await (const page of type?.length ? ofTypes(pages, type) : pages)
      yield isNarrowed ? { rows: page.rows.filter(isWanted), last: page.last } : page;
  },
  isId: () => true,
  get: getJob,
  job: (job) => job.handle,

  fields: {
    id: (job) => job.id,
    status: {
      kind: 'enum',
      of: jobState,
      value: (job) => job.state,
      show: ({ alert }) => alert?.label,
      tone: (job) => (job.alert ?? jobState.describe(job.state)).tone,
    },
    reportedStatus: { label: 'Console says', value: (job) => job.reported },
    type: {
      value: (job) => job.type,
      show: ({ type }) => (type ? eventType.describe(type).label : undefined),
      link: ({ handle }) => linkTo('event', eventIdIn(handle)),
    },
    object: (job) => job.object,
    objectType: { kind: 'enum', of: anyObjectType, value: (job) => job.objectType },
    cluster: (job) => job.cluster,
    sla: (job) => job.sla,
    progress: { detail: true, kind: 'percent', value: (job) => job.progress },
    startedAt: { kind: 'time', label: 'Start', value: (job) => job.startedAt },
    endedAt: { detail: true, kind: 'time', value: (job) => job.endedAt },
    error: (job) => job.error || null,
    warning: { detail: true, value: (job) => job.alert?.message },
    workloadKind: (job) => findWorkloadType(job.objectType)?.word,
  },
  columns: ['object', 'startedAt', 'status', 'error', 'type', 'cluster', 'sla', 'id'],
  distinguishBy: ['object', 'type'],
});
