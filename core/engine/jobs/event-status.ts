import { pagedQuery, query, type InputOf } from '#core/console/api/operation';
import { bool, str, type Data } from '#core/console/api/shape';
import { iso } from '#core/base/clock';
import { eventStatus, UNDER_WAY } from '#core/enums/activity';
import type { Session } from '#core/console/session';
import type { JobState, JobStatus } from './job';

export const series = {
  activitySeriesId: str,
  fid: str,
  lastActivityStatus: str,
  progress: str,
  isOnDemand: bool,
  startTime: str,
  lastUpdated: str,
  causeErrorMessage: str,
  failureReason: str,
};

type Series = Data<typeof series>;

export const oneSeries = query(
  'activitySeries',
  { input: 'ActivitySeriesInput!' },
  {
    ...series,
    lastActivityType: str,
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

export function statusOfSeries(found: Series | null): JobStatus {
  const state = STATES.get(eventStatus.find(found?.lastActivityStatus ?? '')) ?? 'unknown';
  const isOver = !['queued', 'running', 'unknown'].includes(state);
  return {
    state,
    reported: found?.lastActivityStatus,
    progress: progressOf(found?.progress),
    startedAt: found?.startTime,
    endedAt: isOver ? found?.lastUpdated : undefined,
    error: found?.causeErrorMessage || found?.failureReason,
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

/** The status of the first on-demand event of that type that began after `after`. */
export async function statusOfNextSeries(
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
  const later = rows.filter((found) => found.fid === objectId && startOf(found) > after);
  // Only backups are ever scheduled, and a scheduled one that happens to start now is not ours.
  const ours =
    later.find((found) => found.isOnDemand) ??
    later.find((found) => type !== 'BACKUP' || found.isOnDemand == null);
  return ours ? statusOfSeries(ours) : ({ state: 'queued', reported: 'No event yet' } satisfies JobStatus);
}
