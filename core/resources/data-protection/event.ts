import { iso, SECOND } from '#core/base/clock';
import { eventSeverity, eventStatus, eventType, JOB_EVENT_TYPES } from '#core/enums/activity';
import { usageError } from '#core/base/errors';
import { inSentences } from '#core/console/api/sentences';
import { alertOf, hasStaleCause } from '#core/engine/jobs/event-meaning';
import { progressOf } from '#core/engine/jobs/event-status';
import { jobHandle } from '#core/engine/jobs/handle';
import {
  bool,
  defineResource,
  idsOf,
  num,
  pagedQuery,
  query,
  str,
  table,
  timeRange,
  type Data,
} from '#core/model';
import { linkTo } from '#core/model/links';
import { findWorkloadType, workloadType } from '#core/workloads/registry';
import { readContacts } from './cluster/contact';
import { cancel } from './event/cancel';
import { errorChainOf } from './event/chain';
import { logFilters } from './event/filters';
import { loggedTypes } from './event/object-types';
import { anyObjectType } from './shared/object-type';
import { retry } from './event/retry';
import { Mending, underSla, withCause } from './event/unresolved';
import { ROOM_EVENTS, roomFilter, typesIn } from './shared/room-slices';

const listed = {
  activitySeriesId: str,
  lastActivityType: str,
  lastActivityStatus: str,
  lastActivityMessage: str,
  severity: str,
  progress: str,
  startTime: str,
  lastUpdated: str,
  fid: str,
  objectName: str,
  objectType: str,
  clusterUuid: str,
  clusterName: str,
  location: str,
  causeErrorCode: str,
  causeErrorMessage: str,
  causeErrorReason: str,
  causeErrorRemedy: str,
  slaDomainName: str,
  isCancelable: bool,
  isTransactionLogEventSeries: bool,
};

const detailed = {
  ...listed,
  username: str,
  isOnDemand: bool,
  attemptNumber: num,
  dataTransferred: num,
  logicalSize: num,
  effectiveThroughput: num,
  organizations: [{ name: str }],
  'activityConnection(first: 1000)': {
    nodes: [{ time: str, status: str, severity: str, message: str, errorInfo: str, activityInfo: str }],
  },
};

export type Event = Data<typeof detailed>;

export const events = pagedQuery(
  'activitySeriesConnection',
  { filters: 'ActivitySeriesFilter', sortBy: 'ActivitySeriesSortField', sortOrder: 'SortOrder' },
  listed,
);
const oneEvent = query('activitySeries', { input: 'ActivitySeriesInput!' }, detailed);

const timeOf = (text: string | null | undefined) => Date.parse(text ?? '');

const timelineOf = (event: Event) =>
  event.activityConnection?.nodes
    ?.toSorted((a, b) => timeOf(a.time) - timeOf(b.time))
    .map((step) => ({ ...step, lastActivityType: event.lastActivityType, lastActivityStatus: step.status }));

const statusField = {
  kind: 'enum',
  of: eventStatus,
  value: (event: Event) => event.lastActivityStatus,
  show: (event: Event) => alertOf(event)?.label,
  tone: (event: Event) => (alertOf(event) ?? eventStatus.describe(event.lastActivityStatus ?? '')).tone,
} as const;

const cause = (key: `causeError${'Code' | 'Message' | 'Reason' | 'Remedy'}`) => (event: Event) =>
  (hasStaleCause(event) ? undefined : inSentences(event[key])) ?? null;

/** What is wrong with it now. Where a job ended badly with no cause, its last message tells. */
export function errorOf(event: Event): string | null {
  const isBad = ['FAILURE', 'PARTIAL_SUCCESS'].includes(
    eventStatus.find(event.lastActivityStatus ?? '') ?? '',
  );
  return (
    cause('causeErrorMessage')(event) ?? (isBad ? (inSentences(event.lastActivityMessage) ?? null) : null)
  );
}

export default defineResource<Event>()({
  name: 'event',
  room: 'data-protection',
  summary: 'Jobs and alerts, with their timelines and causes',
  examples: [
    'event list --status failure',
    'event list --unresolved --sla Gold --since 7d',
    'event list --workload app-01 --since 7d',
    'event tail --once --checkpoint events.json',
    'event get 6c27e5ff-736e-4cf1-a00e-4764a22f6f8c',
    'event wait 6c27e5ff-736e-4cf1-a00e-4764a22f6f8c',
    'event cancel 975376ad-9718-48b3-a720-a6381a259b9d --yes',
  ],
  access: 'activities',
  route: 'events/logs',
  rowRoute: (event) => `events/details/${event.activitySeriesId}`,

  filters: {
    ...timeRange('24h'),
    status: { type: 'choice', of: eventStatus, many: true, help: 'Only with this status' },
    type: { type: 'choice', of: eventType, many: true, help: 'Only of this type' },
    severity: { type: 'choice', of: eventSeverity, many: true, help: 'Only of this severity' },
    objectType: { type: 'choice', of: workloadType, many: true, help: 'Only this workload type' },
    ...logFilters,
    sla: { type: 'reference', to: 'sla', many: true, help: 'Only of workloads now under this SLA domain' },
    unresolved: { type: 'boolean', help: 'Only failures that no later job has mended' },
    cause: { type: 'text', help: 'Only the unresolved failures of this cause: an id from triage' },
    ...roomFilter,
  },
  sorts: {
    updatedAt: 'LAST_UPDATED',
    startedAt: 'START_TIME',
    status: 'ACTIVITY_STATUS',
    type: 'ACTIVITY_TYPE',
    severity: 'SEVERITY',
    object: 'OBJECT_NAME',
    cluster: 'CLUSTER_NAME',
  },
  async *list(session, { filters, sortBy = 'LAST_UPDATED', sortOrder = 'DESC' }) {
    const { cause: causeId } = filters;
    const isUnresolved = filters.unresolved === true || causeId !== undefined;
    if (isUnresolved && filters.status?.some((status) => status !== 'FAILURE'))
      throw usageError('Only a failure can be unresolved.', 'Leave out --status.');
    if (causeId !== undefined && !/^[\da-f]{8}$/.test(causeId))
      throw usageError(
        `--cause: "${causeId}" is not the id of a cause.`,
        'See: rsctl triage --fields id,name',
      );
    // A small page would take many requests to fill where most rows are dropped.
    const api = isUnresolved || filters.sla ? session.api.with({ pageSize: undefined }) : session.api;
    const all = api.pages(events, {
      filters: {
        lastUpdatedTimeGt: iso(filters.since),
        lastUpdatedTimeLt: filters.until === undefined ? undefined : iso(filters.until),
        lastActivityStatus: isUnresolved ? ['FAILURE'] : filters.status,
        lastActivityType: typesIn(ROOM_EVENTS, filters) ?? (isUnresolved ? JOB_EVENT_TYPES : undefined),
        severity: filters.severity,
        objectType: loggedTypes(filters.objectType),
        objectFid: idsOf(filters.workload),
        clusterId: idsOf(filters.cluster),
        searchTerm: filters.search,
      },
      sortBy,
      sortOrder,
    });
    const scoped = underSla(session, all, filters.sla);
    const chosen = causeId === undefined ? scoped : withCause(scoped, causeId, await readContacts(session));
    let count = 0;
    for await (const page of isUnresolved ? new Mending(session, filters.since).unresolved(chosen) : chosen) {
      count += page.rows.length;
      yield page;
    }
    if (causeId !== undefined && count === 0)
      session.notify({
        level: 'warning',
        message: `No unresolved failure in this range has the cause ${causeId}.`,
      });
  },
  get: ({ api }, activitySeriesId) => api.find(oneEvent, { input: { activitySeriesId } }),
  feed: { keyFields: ['id', 'updatedAt', 'status'], timeField: 'updatedAt' },
  job: (event) => jobHandle('event', event.activitySeriesId),

  fields: {
    id: (event) => event.activitySeriesId,
    type: { kind: 'enum', of: eventType, value: (event) => event.lastActivityType },
    status: statusField,
    severity: { kind: 'enum', of: eventSeverity, value: (event) => event.severity },
    progress: { kind: 'percent', value: (event) => progressOf(event.progress) },
    object: (event) => event.objectName,
    objectId: {
      value: (event) => event.fid,
      link: ({ fid, objectType }) =>
        findWorkloadType(objectType && workloadType.find(objectType)) && linkTo('workload', fid),
    },
    objectType: { kind: 'enum', of: anyObjectType, value: (event) => event.objectType },
    cluster: (event) => event.clusterName,
    clusterId: (event) => event.clusterUuid,
    location: (event) => event.location,
    startedAt: { kind: 'time', value: (event) => event.startTime },
    updatedAt: { kind: 'time', value: (event) => event.lastUpdated },
    durationSeconds: {
      kind: 'seconds',
      value: (event) => (timeOf(event.lastUpdated) - timeOf(event.startTime)) / SECOND,
    },
    message: {
      value: (event) => inSentences(event.lastActivityMessage),
      // A list has room for one line, and "Failed backup of app-01" only repeats the rest of its row.
      show: (event) => (event.activityConnection ? undefined : (errorOf(event) ?? undefined)),
    },
    errorCode: { label: 'Code', value: cause('causeErrorCode') },
    errorMessage: { label: 'Error', value: errorOf },
    alert: (event) => alertOf(event)?.label,
    errorReason: { label: 'Reason', value: cause('causeErrorReason') },
    errorRemedy: { label: 'Remedy', value: cause('causeErrorRemedy') },
    sla: (event) => event.slaDomainName,
    organizations: {
      detail: true,
      kind: 'list',
      value: (event) => event.organizations?.map((org) => org.name),
    },
    user: { detail: true, value: (event) => event.username },
    isOnDemand: { detail: true, kind: 'boolean', value: (event) => event.isOnDemand },
    isCancelable: { detail: true, kind: 'boolean', value: (event) => event.isCancelable },
    transferredBytes: { detail: true, kind: 'bytes', value: (event) => event.dataTransferred },
    logicalBytes: { detail: true, kind: 'bytes', label: 'Logical size', value: (event) => event.logicalSize },
    bytesPerSecond: {
      detail: true,
      kind: 'bytes',
      label: 'Per second',
      value: (event) => event.effectiveThroughput,
    },
    attempt: { detail: true, kind: 'number', value: (event) => event.attemptNumber },
    errorChain: table(
      (event: Event) => (hasStaleCause(event) ? undefined : errorChainOf(timelineOf(event))),
      {
        code: (link) => link.code,
        message: (link) => link.message,
        reason: (link) => link.reason,
        remedy: (link) => link.remedy,
      },
    ),
    timeline: table(timelineOf, {
      time: { kind: 'time', value: (step) => step.time },
      status: statusField,
      message: (step) => inSentences(step.message),
    }),
    workloadKind: (event) => findWorkloadType(event.objectType)?.word,
  },
  columns: ['updatedAt', 'status', 'object', 'message', 'type', 'cluster', 'id'],
  distinguishBy: ['type', 'object', 'cluster', 'startedAt'],
  actions: { cancel, retry },
  sections: [
    { title: 'Error', fields: ['errorCode', 'errorMessage', 'errorReason', 'errorRemedy'] },
    { title: 'Transfer', fields: ['transferredBytes', 'logicalBytes', 'bytesPerSecond'] },
  ],
});
