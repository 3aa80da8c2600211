import { ConsoleError } from '#core/console/api/faults';
import type { Page } from '#core/console/api/paging';
import type { KeyOf } from '#core/enums/enum';
import { foldSpelling } from '#core/base/text';
import { inSentences } from '#core/console/api/sentences';
import { statusOfSeries } from '#core/engine/jobs/event-status';
import { stateOf } from '#core/engine/jobs/request-status';
import { jobHandle } from '#core/engine/jobs/handle';
import { jobState, type JobState, type JobStatus } from '#core/engine/jobs/job';
import { defineEnum, mapPages, type Session } from '#core/model';
import { dataPages, type DataQuery, type DataRow } from '../shared/report-data';

export const monitoringTab = defineEnum(
  'job monitoring state',
  {
    MONITORING_IN_PROGRESS: { label: 'In progress', also: ['running'] },
    MONITORING_SCHEDULED: { label: 'Scheduled' },
    MONITORING_COMPLETED: { label: 'Completed' },
    MONITORING_FAILED: { label: 'Failed' },
    MONITORING_CANCELED: { label: 'Canceled', also: ['cancelled'] },
  },
  'DataViewTypeEnum',
);

type Tab = KeyOf<typeof monitoringTab>;

export interface JobRow extends JobStatus {
  /** A job that has not started may have no event yet, and so neither of these. */
  id?: string;
  handle?: string;
  type?: string | null;
  object?: string | null;
  objectType?: string | null;
  cluster?: string | null;
  sla?: string | null;
}

const BASIC_COLUMNS = ['event_series_id', 'job_type', 'object_name', 'start_time'];
const MORE_COLUMNS = ['object_type', 'cluster_name', 'sla_domain_name'];
const ERROR_COLUMNS = ['error_message', 'error_reason', 'error_remedy'];

/** These views have no column for the status. */
const STATUS_IMPLIED: Tab[] = ['MONITORING_FAILED', 'MONITORING_CANCELED'];

/** A completed job need not have succeeded, so that tab implies nothing. */
const IMPLIED_STATES: Record<Tab, JobState> = {
  MONITORING_IN_PROGRESS: 'running',
  MONITORING_SCHEDULED: 'queued',
  MONITORING_COMPLETED: 'unknown',
  MONITORING_FAILED: 'failed',
  MONITORING_CANCELED: 'canceled',
};

function stateIn(reported: string): JobState | undefined {
  if (/^(succe|completed).*warning/.test(foldSpelling(reported))) return 'partial';
  const known = [stateOf(reported), statusOfSeries({ lastActivityStatus: reported }).state];
  return jobState.find(reported) ?? known.find((state) => state !== 'unknown');
}

function jobOf(row: DataRow, tab: Tab): JobRow {
  const text = (column: string) => row.get(column)?.toString() || undefined;
  const [id, reported = ''] = [text('event_series_id'), text('job_status')];
  return {
    id,
    handle: id && jobHandle('event', id),
    state: stateIn(reported) ?? IMPLIED_STATES[tab],
    error: inSentences(...ERROR_COLUMNS.map(text)),
    reported: reported || null,
    startedAt: text('start_time'),
    type: text('job_type'),
    object: text('object_name'),
    objectType: text('object_type'),
    cluster: text('cluster_name'),
    sla: text('sla_domain_name'),
  };
}

/** The schema does not name the columns, so a console that rejects some is asked again for the basic ones. */
export async function* monitoredJobs(
  session: Session,
  tab: Tab,
  options: Omit<DataQuery, 'dataView' | 'columns'>,
  needsAllColumns = false,
): AsyncGenerator<Page<JobRow>> {
  const read = (columns: string[]) =>
    mapPages(dataPages(session, { ...options, dataView: tab, columns }), (rows) =>
      rows.map((row) => jobOf(row, tab)),
    );
  const basic = [...BASIC_COLUMNS, ...(STATUS_IMPLIED.includes(tab) ? [] : ['job_status'])];
  const more = [...MORE_COLUMNS, ...(tab === 'MONITORING_FAILED' ? ERROR_COLUMNS : [])];
  let hasBegun = false;
  try {
    for await (const page of read([...basic, ...more])) {
      hasBegun = true;
      yield page;
    }
  } catch (error) {
    if (hasBegun || needsAllColumns || !(error instanceof ConsoleError) || error.kind !== 'failed')
      throw error;
    yield* read(basic);
  }
}
