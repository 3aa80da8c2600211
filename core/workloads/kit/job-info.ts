import { query, type InputOf } from '#core/console/api/operation';
import { str } from '#core/console/api/shape';
import type { Session } from '#core/console/session';
import type { JobState, JobStatus } from '#core/engine/jobs/job';

const jobInfo = query('jobInfo', { input: 'JobInfoRequest!' }, { status: str });

const STATES = new Map<unknown, JobState>([
  ['IN_PROGRESS', 'running'],
  ['SUCCESS', 'succeeded'],
  ['FAILURE', 'failed'],
]);

/** It is for administrators only, and gives no reason for a failure. */
export async function readJobInfo({ api }: Session, input: InputOf<'JobInfoRequest'>): Promise<JobStatus> {
  const reported = (await api.send(jobInfo, { input }))?.status;
  return { state: STATES.get(reported) ?? 'unknown', reported };
}
