import { kindOf } from '../estate/kinds';
import { addSnapshot, found, internal, invalid, requestStatusOf, requires } from './index';
import { slaById, startJob, workloadById } from './index';
import type { Context, Job, Resolver, Sla, Workload } from './index';

export type SlaId = string | null | undefined;

function refusalOf({ name, cluster, isRelic, primaryId, backupRefusal }: Workload) {
  if (cluster?.status === 'Disconnected') return `Cluster ${cluster.name} is disconnected`;
  if (isRelic || primaryId) return `${name} is a ${isRelic ? 'relic' : 'replica'}, and cannot be backed up`;
  return backupRefusal;
}

function startBackup(context: Context, workload: Workload, sla: Sla | undefined): Job {
  const { logicalBytes } = workload;
  const job = startJob(context, {
    type: 'Backup',
    workload,
    what: `on-demand backup of ${workload.name}`,
    fails: workload.backupFault,
    onSuccess() {
      addSnapshot(context.world, workload, { uuid: context.newId(), takenAt: context.now, sla });
      workload.missedSnapshots = 0;
      job.event.transferredBytes = Math.round(logicalBytes / 400);
    },
  });
  Object.assign(job.event, { slaName: sla?.name, logicalBytes });
  return job;
}

/** With no SLA, the snapshot is kept forever. The zero UUID is an SLA like any other. */
export function slaFor(context: Context, slaId: SlaId) {
  requires(context, 'TAKE_ON_DEMAND_SNAPSHOT');
  return slaId ? slaById(context.world, slaId) : undefined;
}

/** Each mutation knows only its own types, and a refusal fails the whole request. */
export function backUpAll(context: Context, types: string[], ids: string[], slaId: SlaId): Job[] {
  const sla = slaFor(context, slaId);
  const workloads = ids.map((id) => {
    const workload = workloadById(context.world, id);
    const refusal = refusalOf(found(types.includes(workload.objectType) && workload, 'Object', id));
    if (refusal) throw workload.cluster?.status === 'Disconnected' ? internal(refusal) : invalid(refusal);
    return workload;
  });
  return workloads.map((workload) => startBackup(context, workload, sla));
}

/** Here a refusal hides in a successful reply. */
export function backUpEach(context: Context, ids: string[], slaOf: (workload: Workload) => Sla | undefined) {
  const started: { id: string; job: Job }[] = [];
  const refused: { id: string; error: string }[] = [];
  for (const id of ids) {
    const workload = context.world.workloads.get(id);
    const error = workload && kindOf(workload).isNative ? refusalOf(workload) : 'The workload was not found.';
    if (error) refused.push({ id, error });
    else if (workload) started.push({ id, job: startBackup(context, workload, slaOf(workload)) });
  }
  return { started, refused };
}

interface Config {
  slaId?: SlaId;
  baseOnDemandSnapshotConfig?: { slaId?: SlaId };
  retentionConfig?: { slaId?: SlaId };
}

export const onCluster =
  (...types: string[]): Resolver =>
  ({ input: { id, config } }: { input: { id: string; config?: Config } }, context) => {
    const { slaId } = config?.baseOnDemandSnapshotConfig ?? config?.retentionConfig ?? config ?? {};
    return backUpAll(context, types, [id], slaId).map(requestStatusOf)[0];
  };

export const jobReplyOf = (job: Job) => ({ jobId: job.number, taskchainId: job.id });
