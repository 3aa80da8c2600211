import { withTrace } from '#core/base/errors';
import type { Page } from '#core/console/api/paging';
import { listFields } from '#core/engine/read/listing';
import { recordOf } from '#core/model/field';
import type { DataRecord } from '#core/base/json';
import type { Resource } from '#core/model/resource';
import cluster from '#core/resources/data-protection/cluster';
import event from '#core/resources/data-protection/event';
import type { Session } from '#core/console/session';
import type { Status } from './load';

const recordsOf = ({ rows: view }: Resource, rows: unknown[]) =>
  rows.map((row) => recordOf(view ? listFields(view) : [], row));

const jobsRecord = (jobs: Page<unknown> | undefined) =>
  jobs ? { count: jobs.total ?? jobs.rows.length, latest: recordsOf(event, jobs.rows) } : null;

/** The status for scripts. A part that could not be read is null, with its reason under `errors`. */
export const statusRecord = (status: Status, session: Session): DataRecord => ({
  account: status.identity?.account ?? null,
  user: status.identity?.user ?? null,
  label: session.label ?? null,
  compliance: status.compliance ? { ...status.compliance } : null,
  failedJobs: jobsRecord(status.failedJobs),
  runningJobs: jobsRecord(status.runningJobs),
  clusters: status.clusters ? recordsOf(cluster, status.clusters) : null,
  errors: Object.fromEntries(Object.entries(status.errors).map(([part, error]) => [part, withTrace(error)])),
});
