import {
  mutation,
  query,
  type GeneratedType,
  type InputOf,
  type Operation,
} from '#core/console/api/operation';
import { MINUTE } from '#core/base/clock';
import { RsctlError } from '#core/base/errors';
import { newestStart } from '#core/engine/jobs/event-status';
import { jobHandle } from '#core/engine/jobs/handle';
import { acceptedRequestId, requestStatus, type RequestStatus } from '#core/engine/jobs/request-status';
import { change, type Outcome } from '#core/model/action';
import type { Session } from '#core/console/session';
import type { Workload } from '../declaration/workload';
import type { WorkloadType } from '../declaration/workload-type';

/** A mutation that a cluster answers with a job. */
export const clusterRequest = <const T extends GeneratedType>(root: string, inputType: T) =>
  mutation(root, { input: inputType }, requestStatus);

/** Any such request, with its input unchecked. */
export type ClusterRequest = Operation<RequestStatus>;

/** A status query that takes its arguments bare. */
export function pollByArguments(root: string): WorkloadType['poll'] {
  const status = query(root, { id: 'String!', clusterUuid: 'UUID!' }, requestStatus);
  return ({ api }, clusterUuid, id) => api.send(status, { id, clusterUuid });
}

/** A status query that takes them in an input object. */
export function pollByInput(root: string, inputType: GeneratedType): WorkloadType['poll'] {
  const status = query(root, { input: inputType }, requestStatus);
  return ({ api }, clusterUuid, id) => api.send(status, { input: { id, clusterUuid } });
}

/**
 * Call this while planning a request to a workload's cluster. It returns the `outcome` that turns the reply into a
 * job handle, by the best way that the type can be followed.
 */
export async function followRequest(
  session: Session,
  workload: Workload,
  type: WorkloadType,
  eventType: InputOf<'EventType'>,
): Promise<(reply: RequestStatus) => Outcome> {
  const clusterId = workload.cluster?.id;
  if (!clusterId)
    throw new RsctlError('failed', `The console did not say which cluster ${workload.name} is on.`);
  if (type.poll)
    return (reply) => ({ job: jobHandle('request', type.word, clusterId, acceptedRequestId(reply)) });

  const newest = await newestStart(session, workload.id, eventType);
  return (reply) => {
    const requestId = acceptedRequestId(reply);
    // A plan may wait long for its yes, so the cluster's own start time moves the marker up.
    const after = String(Math.max(newest, Date.parse(reply.startTime ?? '') - MINUTE || 0));
    if (type.jobInfoCoversRecovery && eventType === 'RECOVERY')
      return { job: jobHandle('recovery-info', type.word, clusterId, workload.id, after, requestId) };
    return type.jobInfo && eventType === 'BACKUP'
      ? { job: jobHandle('job-info', type.word, clusterId, workload.id, after, requestId) }
      : { job: jobHandle('next-event', eventType, workload.id, after) };
  };
}

type Config = (slaId: string) => Record<string, unknown>;

const plainConfig: Config = (slaId) => ({ slaId });

export const nestedConfig: Config = (slaId) => ({ baseOnDemandSnapshotConfig: { slaId } });

/** An on-demand backup on a cluster. Each type has its own mutation, and its own place for the SLA. */
export function clusterBackup(
  root: string,
  inputType: GeneratedType,
  config = plainConfig,
): NonNullable<WorkloadType['backup']> {
  const start: ClusterRequest = clusterRequest(root, inputType);
  return async ({ session, workload, type, slaId, changeSpec }) => {
    const outcome = await followRequest(session, workload, type, 'BACKUP');
    return change(start, { input: { id: workload.id, config: config(slaId) } }, { ...changeSpec, outcome });
  };
}

/** An on-demand log backup on a cluster. */
export function clusterLogBackup(
  root: string,
  inputType: GeneratedType,
): NonNullable<WorkloadType['logBackup']> {
  const start: ClusterRequest = clusterRequest(root, inputType);
  return async ({ session, workload, type, changeSpec }) => {
    const outcome = await followRequest(session, workload, type, 'LOG_BACKUP');
    return change(start, { input: { id: workload.id } }, { ...changeSpec, outcome });
  };
}

export function clusterIdOf({ cluster }: { cluster?: { id?: string | null } | null }) {
  if (cluster?.id) return cluster.id;
  throw new RsctlError('failed', 'The console did not say which cluster this is on.');
}
