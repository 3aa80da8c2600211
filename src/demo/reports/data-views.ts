import { DAY, HOUR } from '#core/base/clock';
import { humanize } from '#core/base/text';
import { auditEntries } from '../estate/audit';
import { isUnderWay, lastStepOf } from '../estate/events';
import { lastSnapshotTimeOf, snapshotCountOf } from '../estate/snapshots';
import { complianceOf } from '../estate/workloads';
import { invalid, unsupported, type Context, type EventSeries, type Workload, type World } from '../kit';

export type Cell = string | number | null | undefined;
export type Row = Record<string, Cell>;
export type DataFilter = { name: string; operator?: string | null; values?: string[] | null };

type When = Pick<Context, 'world' | 'now'>;

export interface DataView {
  columns: string[];
  rows(when: When): Row[];
}

export function typeOf(column: string) {
  if (column === 'count(*)') return 'INTEGER';
  column = column.replace(/^\w+\((.*)\)$/, '$1');
  if (column.endsWith('_bytes')) return 'BYTE';
  if (column.endsWith('time')) return 'DATE_TIME';
  return column.endsWith('_snapshots') ? 'INTEGER' : 'STRING';
}

export const headingOf = (column: string) =>
  humanize(
    column
      .replace('(*)', '')
      .replace(/\((.*)\)/, '_$1')
      .replace(/_(name|bytes)$/, ''),
  ).replace(/^Sla/, 'SLA');

const ofWorkload = (world: World, workload: Workload): Row => ({
  object_name: workload.name,
  object_type: workload.objectType,
  cluster_name: workload.cluster?.name,
  sla_domain_name: world.slas.get(workload.slaId)?.name,
  compliance_status: humanize(complianceOf(workload)),
  missed_snapshots: workload.missedSnapshots,
  total_snapshots: snapshotCountOf(workload),
  last_snapshot_time: lastSnapshotTimeOf(workload),
  logical_bytes: workload.logicalBytes,
});

const ofEvent = (event: EventSeries): Row => ({
  event_series_id: event.id,
  job_status: humanize(lastStepOf(event).status),
  job_type: humanize(event.type),
  object_name: event.object.name,
  object_type: event.object.type,
  cluster_name: event.cluster?.name,
  sla_domain_name: event.slaName,
  start_time: event.steps[0].time,
  failure_reason: event.fault?.message,
  error_message: event.fault?.message,
  error_reason: event.fault?.reason,
  error_remedy: event.fault?.remedy,
});

const workloads = ({ world }: When) =>
  Array.from(world.workloads.values(), (found) => ofWorkload(world, found));

/** Alerts are events too, but nothing ever ran for them. */
const jobsOf = (world: World) =>
  [...world.events.values()].filter(({ steps }) => steps.some(({ status }) => /Queued|Running/.test(status)));

const JOB_COLUMNS = 'start_time object_name job_type job_status cluster_name sla_domain_name'.split(' ');

const TAB_COLUMNS = [...JOB_COLUMNS, 'object_type', 'event_series_id'];

const tab = (rows: DataView['rows']) => ({ columns: TAB_COLUMNS, rows });

const endedAs = (statuses: string[], more: string[]): DataView => ({
  columns: [...TAB_COLUMNS.filter((column) => column !== 'job_status'), ...more],
  rows: ({ world, now }) =>
    jobsOf(world)
      .filter((event) => statuses.includes(lastStepOf(event).status) && lastStepOf(event).time > now - DAY)
      .map(ofEvent),
});

function nextBackups({ world, now }: When): Row[] {
  const due = [...world.workloads.values()].filter(
    ({ slaId, isPaused, isRelic, primaryId }) => world.slas.has(slaId) && !isPaused && !isRelic && !primaryId,
  );
  return due.map((workload) => {
    const interval = workload.history.interval || HOUR;
    const last = workload.history.newestAt;
    const start_time = last + (Math.floor((now - last) / interval) + 1) * interval;
    return { ...ofWorkload(world, workload), job_type: 'Backup', job_status: 'Scheduled', start_time };
  });
}

const DATA_VIEWS: Record<string, DataView> = {
  MONITORING_ALL: tab(({ world, now }) =>
    jobsOf(world)
      .filter((event) => isUnderWay(event) || lastStepOf(event).time > now - DAY)
      .map(ofEvent),
  ),
  MONITORING_IN_PROGRESS: tab(({ world }) => jobsOf(world).filter(isUnderWay).map(ofEvent)),
  MONITORING_SCHEDULED: tab(nextBackups),
  MONITORING_COMPLETED: endedAs(['Success', 'PARTIAL_SUCCESS'], ['job_status']),
  MONITORING_FAILED: endedAs(['Failure'], ['error_message', 'error_reason', 'error_remedy']),
  MONITORING_CANCELED: endedAs(['Canceled'], []),
  OBJECT_COMPLIANCE: {
    columns:
      'object_name compliance_status sla_domain_name missed_snapshots last_snapshot_time cluster_name'.split(
        ' ',
      ),
    rows: workloads,
  },
  OBJECT_CAPACITY: {
    columns: 'object_name logical_bytes total_snapshots sla_domain_name cluster_name object_type'.split(' '),
    rows: workloads,
  },
  TASK_DETAILS: {
    columns: [...JOB_COLUMNS, 'failure_reason'],
    rows: ({ world }) => jobsOf(world).map(ofEvent),
  },
  AUDIT_LIST: {
    columns: ['time', 'status', 'message', 'user_name'],
    rows: ({ world }) =>
      auditEntries(world).map(({ time, status, message, user }) => ({
        time,
        status,
        message,
        user_name: user,
      })),
  },
};

export function dataView(name: string): DataView {
  const view = DATA_VIEWS[name];
  if (!view) throw unsupported(`the data view ${name}`);
  return view;
}

function passes(cell: string, { operator, values }: DataFilter): boolean {
  const isHit = (values ?? []).some((value) =>
    operator?.endsWith('LIKE') ? cell.includes(value) : cell === value,
  );
  return operator?.startsWith('NOT_') ? !isHit : isHit;
}

export function selectRows(when: When, name: string, columns: string[], filters: DataFilter[]): Row[] {
  const view = dataView(name);
  const unknown = [...columns, ...filters.map((filter) => filter.name)].find(
    (key) => !view.columns.includes(key),
  );
  if (unknown) throw invalid(`${name} has no column ${unknown}`);
  return view.rows(when).filter((row) => filters.every((filter) => passes(String(row[filter.name]), filter)));
}
