import { inSentences } from '#core/console/api/sentences';
import { query } from '#core/console/api/operation';
import { bool, str } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import { eventStatus } from '#core/enums/activity';
import type { Tone } from '#core/format/lines';
import type { Session } from '#core/console/session';
import { alertOf } from './event-meaning';
import { series, statusOfSeries } from './event-status';
import { parseHandle } from './handle';
import { hasEnded, jobState, type JobStatus } from './job';
import { readJob } from './watch';

export interface TimelineEntry {
  time?: string | null;
  status?: { label: string; tone?: Tone };
  message?: string | null;
}

export interface Timeline {
  job: JobStatus;
  /** Oldest first. */
  steps: TimelineEntry[];
  /** Whether the console has steps beyond these. */
  isCut: boolean;
}

const seriesWithSteps = query(
  'activitySeries',
  { input: 'ActivitySeriesInput!' },
  {
    ...series,
    'activityConnection(first: 1000)': {
      nodes: [{ time: str, status: str, severity: str, message: str }],
      pageInfo: { hasNextPage: bool },
    },
  },
);

const timeOf = ({ time }: TimelineEntry) => Date.parse(time ?? '') || 0;

/** Only events have steps. Of any other job the console tells just the start and the end. */
export async function readTimeline(session: Session, handle: string): Promise<Timeline> {
  if (!handle.startsWith('event:')) {
    const job = await readJob(session, handle);
    const steps = present<TimelineEntry>([
      job.startedAt ? { time: job.startedAt, status: { label: 'Started' } } : undefined,
      hasEnded(job) && { time: job.endedAt, status: jobState.describe(job.state) },
    ]);
    return { job, steps, isCut: false };
  }
  const found = await session.api.send(seriesWithSteps, {
    input: { activitySeriesId: (await parseHandle(handle)).parts.activitySeriesId },
  });
  const steps = present(found?.activityConnection?.nodes).map(({ time, status, severity, message }) => ({
    time,
    message: inSentences(message),
    status: status
      ? (alertOf({ ...found, lastActivityStatus: status, severity }) ?? eventStatus.describe(status))
      : undefined,
  }));
  return {
    job: statusOfSeries(found),
    steps: steps.sort((a, b) => timeOf(a) - timeOf(b)),
    isCut: found?.activityConnection?.pageInfo?.hasNextPage === true,
  };
}
