import { inSentences } from '#core/console/api/sentences';
import { pagedQuery, query, type InputOf } from '#core/console/api/operation';
import { bool, str, type Data } from '#core/console/api/shape';
import { iso, MINUTE } from '#core/base/clock';
import { eventStatus, UNDER_WAY } from '#core/enums/activity';
import { readingWhole, type Session } from '#core/console/session';
import { alertOf, isAtStep } from './event-meaning';
import { jobHandle } from './handle';
import { endedBadly, hasEnded, type JobState, type JobStatus } from './job';

export const series = {
  activitySeriesId: str,
  fid: str,
  lastActivityStatus: str,
  progress: str,
  isOnDemand: bool,
  startTime: str,
  lastUpdated: str,
  lastActivityType: str,
  lastActivityMessage: str,
  severity: str,
  isCancelable: bool,
  causeErrorMessage: str,
  causeErrorReason: str,
  causeErrorRemedy: str,
  failureReason: str,
};

type Series = Data<typeof series>;

export const oneSeries = query(
  'activitySeries',
  { input: 'ActivitySeriesInput!' },
  {
    ...series,
    objectName: str,
    objectType: str,
    clusterName: str,
    slaDomainName: str,
  },
);

const seriesOfObject = pagedQuery(
  'activitySeriesConnection',
  { filters: 'ActivitySeriesFilter', sortBy: 'ActivitySeriesSortField', sortOrder: 'SortOrder' },
  series,
);

const STATES = new Map<string | undefined, JobState>([
  ['QUEUED', 'queued'],
  ...UNDER_WAY.map((status) => [status, 'running'] as const),
  ['SUCCESS', 'succeeded'],
  ['PARTIAL_SUCCESS', 'partial'],
  ['FAILURE', 'failed'],
  ['CANCELED', 'canceled'],
]);

/** The console sends text such as `42.5%`. */
export function progressOf(text: string | null | undefined): number | undefined {
  const percent = parseFloat(text ?? '');
  return Number.isNaN(percent) ? undefined : percent;
}

function reasonOf(found: Series): string | undefined {
  const { causeErrorMessage, causeErrorReason, failureReason, causeErrorRemedy, lastActivityMessage } = found;
  // The cause on a canceled job is that of an earlier attempt.
  if (eventStatus.find(found.lastActivityStatus ?? '') === 'CANCELED')
    return inSentences(lastActivityMessage);
  const cause = inSentences(causeErrorMessage, causeErrorReason, failureReason);
  return inSentences(cause ?? lastActivityMessage, causeErrorRemedy);
}

export function statusOfSeries(given: Series | null): JobStatus {
  const found = given ?? {};
  const known = STATES.get(eventStatus.find(found.lastActivityStatus ?? ''));
  const state = known ?? (isAtStep(found) ? 'running' : 'unknown');
  const alert = alertOf(found);
  return {
    state,
    reported: found.lastActivityStatus,
    progress: progressOf(found.progress),
    startedAt: found.startTime,
    endedAt: hasEnded({ state }) ? found.lastUpdated : undefined,
    error: endedBadly({ state }) ? reasonOf(found) : undefined,
    ...(alert && { alert: { ...alert, message: inSentences(found.lastActivityMessage) ?? '' } }),
  };
}

const filtersFor = (objectId: string, type: InputOf<'EventType'>) => ({
  objectFid: [objectId],
  lastActivityType: [type],
});

const startOf = (found: Series | undefined) => Date.parse(found?.startTime ?? '') || 0;

/**
 * Some jobs can only be followed through events, and no reply names the event. So before such a job is started,
 * this reads when the object's newest event of that type began, by the console's clock. Only a later one can be ours.
 */
export async function newestStart(
  session: Session,
  objectId: string,
  type: InputOf<'EventType'>,
): Promise<number> {
  const variables = { filters: filtersFor(objectId, type), sortBy: 'START_TIME', sortOrder: 'DESC' } as const;
  const { rows } = await session.api.first(seriesOfObject, variables, 5);
  return Math.max(0, ...rows.map(startOf));
}

/** How long after its request a job's event may begin, if nothing holds it up. */
const START_WINDOW = 5 * MINUTE;

/** The events that began after `after` and may be a job that we started, oldest first. */
async function candidatesAfter(
  session: Session,
  objectId: string,
  type: InputOf<'EventType'>,
  after: number,
) {
  const filters = { ...filtersFor(objectId, type), startTimeGt: iso(after) };
  const { rows } = await session.api.first(
    seriesOfObject,
    { filters, sortBy: 'START_TIME', sortOrder: 'ASC' },
    50,
  );
  // A scheduled backup that happens to start now is not ours. Of other types the flag rules nothing out.
  return rows
    .filter((found) => found.fid === objectId && startOf(found) > after)
    .filter((found) => type !== 'BACKUP' || found.isOnDemand !== false);
}

/** The status of the next event of that type after `after`, if it is on demand and has no rival. */
export async function statusOfNextSeries(
  session: Session,
  objectId: string,
  type: InputOf<'EventType'>,
  after: number,
): Promise<JobStatus> {
  const [first, ...later] = await candidatesAfter(session, objectId, type, after);
  if (!first) return { state: 'queued', reported: 'No event yet' };
  const status = statusOfSeries(first);
  // Ours may have been queued behind the first. What began well after that ended is another matter.
  const latest = (Date.parse(status.endedAt ?? '') || Infinity) + START_WINDOW;
  const candidates = [first, ...later.filter((found) => startOf(found) <= latest)];
  if (first.isOnDemand && candidates.length === 1) return status;
  const why =
    candidates.length > 1
      ? `${candidates.length} events could be this job`
      : 'An event could be this job, but the console does not say that it was on demand';
  const named = candidates.map((found) => `${found.activitySeriesId} (${found.lastActivityStatus})`);
  return {
    state: 'unknown',
    error: `${why}: ${named.join(', ')}.`,
    doubt: candidates.map(statusOfSeries).every(hasEnded) ? 'final' : 'open',
  };
}

/** For a request whose answer was lost at `sentAt`, by the console's clock: the handle of what is evidently its job. */
export async function findStartedJob(
  session: Session,
  { objectId, type, sentAt }: { objectId: string; type: InputOf<'EventType'>; sentAt: number },
): Promise<string | undefined> {
  const candidates = await candidatesAfter(readingWhole(session), objectId, type, sentAt - 1);
  const [only, rival] = candidates.filter((found) => startOf(found) <= sentAt + START_WINDOW);
  return only?.isOnDemand && only.activitySeriesId && !rival
    ? jobHandle('event', only.activitySeriesId)
    : undefined;
}
