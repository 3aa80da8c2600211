import { present } from '#core/base/collections';
import type { Session } from '#core/console/session';
import { countOf } from '#core/base/text';
import { countUnscanned, huntDetail } from '#core/workloads/snapshots/hunts';
import { defineTracker, hasEnded, type JobState, type JobStatus } from '#core/engine/jobs/job';

const STATES: Record<string, JobState> = {
  PENDING: 'queued',
  IN_PROGRESS: 'running',
  CANCELING: 'running',
  SUCCEEDED: 'succeeded',
  PARTIALLY_SUCCEEDED: 'partial',
  FAILED: 'failed',
  ABORTED: 'failed',
  CANCELED: 'canceled',
};

/** "Succeeded" only means that it ran, so its matches are announced too. */
async function statusOfHunt(session: Session, huntId: string): Promise<JobStatus & { notice?: string }> {
  const hunt = await session.api.send(huntDetail, { huntId });
  const state = STATES[hunt?.status ?? ''] ?? 'unknown';
  const hasMatches = hunt?.totalMatchedSnapshots || hunt?.totalUniqueFileMatches;
  const results = `rsctl threat-hunt results ${huntId}`;
  const where = hunt?.totalMatchedSnapshots ? ` in ${countOf(hunt.totalMatchedSnapshots, 'snapshot')}` : '';
  const notice = hasMatches ? `MATCHES FOUND${where}. See: ${results}` : undefined;
  const status = {
    state,
    reported: hunt?.status,
    startedAt: hunt?.startTime,
    endedAt: hunt?.endTime,
    notice,
  };
  const ended = (as: JobState, why: string) => ({ ...status, state: as, error: `${why}. See: ${results}` });

  if (!hasEnded(status)) return status;
  if (state === 'failed' || state === 'canceled')
    return ended(state, 'it stopped before it had searched everything');
  if (!hasMatches && !hunt?.totalScannedSnapshots)
    return ended('failed', 'it scanned no snapshots, so it proves nothing');
  if (hunt.hashCatalogLimitExceeded)
    return ended('partial', 'it reached the limit of matches, so it is not conclusive');
  const unscanned = await countUnscanned(session, huntId);
  if (unscanned) return ended('partial', `it could not search ${countOf(unscanned, 'workload')} in full`);
  if (unscanned === undefined && !hasMatches)
    return ended('partial', 'the console does not say whether it searched everything');
  return state === 'partial' ? ended(state, 'some of its scans failed') : status;
}

function stateOfAll(hunts: JobStatus[]): JobState {
  const [only = 'unknown', ...others] = new Set(hunts.map(({ state }) => state));
  if (others.length === 0) return only;
  return hunts.every(hasEnded) ? 'partial' : 'running';
}

/** A threat hunt, or the hunts that one request started on several clusters, with colons between their ids. */
export default defineTracker({
  parts: ['huntIds'],
  async poll(session, { huntIds }) {
    const hunts = await Promise.all(huntIds.split(':').map((id) => statusOfHunt(session, id)));
    const isOver = hunts.every(hasEnded);
    for (const message of isOver ? present(hunts.map(({ notice }) => notice)) : [])
      session.notify({ level: 'warning', message });
    const all = (key: 'reported' | 'startedAt' | 'endedAt' | 'error') =>
      [...new Set(present(hunts.map((hunt) => hunt[key])))].sort();
    return {
      state: stateOfAll(hunts),
      reported: all('reported').join(', '),
      startedAt: all('startedAt')[0],
      endedAt: isOver ? all('endedAt').at(-1) : undefined,
      error: all('error').join('; '),
    };
  },
});
