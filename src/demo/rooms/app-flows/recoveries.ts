import { sum } from '#core/base/collections';
import { connection, contains, definePart, filtered, found, invalid, oneOf } from '../../kit';
import { requires, snapshotById, sorted, startJob, workloadById } from '../../kit';
import type { Context, PageArguments, Workload } from '../../kit';
import { flows, type RecoveryPlan, type Recovery, type SpecMap } from '../../estate/app-flows';
import { pdfOf } from '../../reports/render';

const hasEnded = ({ jobs }: Recovery) => jobs.every(({ endedAt }) => endedAt !== undefined);

function statusOf(recovery: Recovery) {
  if (recovery.cleanUp) return recovery.cleanUp.endedAt ? 'CLEANUP_SUCCEEDED' : 'CLEANUP_STARTED';
  if (recovery.status) return recovery.status;
  return !hasEnded(recovery) ? 'ONGOING' : recovery.type === 'INPLACE' ? 'DONE' : 'COMPLETED';
}

function outcomeOf(recovery: Recovery) {
  if (recovery.outcome) return recovery.outcome;
  if (!hasEnded(recovery)) return 'UNKNOWN';
  const good = recovery.jobs.filter(({ state }) => state === 'SUCCEEDED').length;
  return good === recovery.jobs.length ? 'SUCCEEDED' : good > 0 ? 'PARTIALLY_SUCCEEDED' : 'FAILED';
}

function stepsOf({ workloads, jobs, failure, startedAt, endedAt }: Recovery) {
  return workloads.map(({ name }, index) => {
    const job = jobs[index];
    const fails = index === workloads.length - 1 && failure;
    const state = job?.state ?? (fails ? 'FAILED' : 'SUCCEEDED');
    return {
      message: `Recover ${name}`,
      stepStatus: state === 'QUEUED' ? 'PENDING' : state === 'CANCELED' ? 'FAILED' : state,
      progress: job?.progress ?? (fails ? 40 : 100),
      startTime: Math.floor(startedAt / 1000),
      endTime: Math.floor(((job ? job.endedAt : endedAt) ?? 0) / 1000),
      subSteps: fails ? [{ message: fails, substepStatus: 'FAILED' }] : [],
    };
  });
}

export function locationOf({ world }: Context, cluster: string) {
  const { id, name } = [...world.clusters.values()].find((one) => one.name === cluster) ?? {};
  if (!id) return { locationId: cluster, recoveryLocationType: 'AWS' };
  return { locationId: id, recoveryLocationType: 'CDM', locationDetails: { cdmCluster: { id, name } } };
}

const planView = (context: Context, plan: RecoveryPlan) => ({
  id: plan.id,
  name: plan.name,
  isArchived: plan.isArchived ?? false,
  numChildren: plan.workloads.length,
  recoveryPlanType: plan.type,
  recoveryPlanStatus: 'CONFIGURED',
  workloadType: plan.workloadType,
  version: plan.version,
  recoverySchedule: plan.schedule && {
    nextRunTime: plan.schedule.startRunTime,
    scheduleInfo: { excludeReportInEmail: false, recipients: [], timezone: 'UTC', ...plan.schedule },
  },
  sourceLocation: locationOf(context, plan.source),
  targetLocation: locationOf(context, plan.target),
});

function view(context: Context, recovery: Recovery) {
  const steps = stepsOf(recovery);
  const lastEnd = hasEnded(recovery) ? Math.max(0, ...recovery.jobs.map((job) => job.endedAt ?? 0)) : 0;
  return {
    id: recovery.id,
    recoveryName: recovery.name,
    recoveryType: recovery.type,
    status: statusOf(recovery),
    recoveryOutcome: outcomeOf(recovery),
    progress: sum(steps.map((step) => step.progress)) / (steps.length || 1),
    numWorkloads: recovery.workloads.length,
    startTime: recovery.startedAt,
    endTime: recovery.endedAt ?? lastEnd,
    dataTransferType: recovery.transfer,
    recoveryFailureAction: recovery.onFailure,
    triggeredFrom: recovery.triggeredFrom,
    isAdhocRecovery: !recovery.plan,
    recoveryPlanId: recovery.plan?.id ?? '',
    recoveryPlanBasicInfo: recovery.plan ? planView(context, recovery.plan) : null,
    steps: { simpleSteps: { steps }, complexSteps: null },
  };
}

const OBJECT_TYPES: Record<string, string> = {
  VSPHERE_VIRTUAL_MACHINE: 'VmwareVirtualMachine',
  NUTANIX_VIRTUAL_MACHINE: 'NutanixVirtualMachine',
  AWS_NATIVE_EC2_INSTANCE: 'AwsNativeEc2Instance',
  AZURE_VIRTUAL_MACHINE: 'AzureNativeVm',
};

type ListArguments = PageArguments & { sortParam?: { sortType?: string; sortOrder?: string } };

function recoveries({ first, after, sortParam, ...filter }: ListArguments, context: Context) {
  requires(context, 'VIEW_ORCHESTRATED_RECOVERY_APP');
  const kept = filtered(flows(context.world).recoveries, filter, {
    recoveryIds: oneOf(({ id }) => id),
    recoveryPlanIds: oneOf(({ plan }) => plan?.id),
    recoveryType: oneOf(({ type }) => type),
    recoveryStatuses: oneOf(statusOf),
    recoveryOutcomes: oneOf(outcomeOf),
    recoveryNameSubstring: ({ name }, part: string) => contains(name, part),
    workloadIds: ({ workloads }, ids: string[]) => workloads.some(({ id }) => ids.includes(id)),
    workloadTypeFilter: ({ workloads }, type: string) => workloads[0]?.objectType === OBJECT_TYPES[type],
    startTime: ({ startedAt }, time: string) => startedAt >= Date.parse(time),
    endTime: ({ startedAt }, time: string) => startedAt <= Date.parse(time),
  });
  const order = { sortBy: sortParam?.sortType, sortOrder: sortParam?.sortOrder };
  const rows = sorted(kept, order, { START_TIME: (one) => one.startedAt, RECOVERY_NAME: (one) => one.name });
  return connection(rows, { first, after }, (one) => view(context, one));
}

const startJobs = (context: Context, workloads: Workload[]) =>
  workloads.map((workload) => startJob(context, { type: 'Recovery', workload }));

interface StartInput {
  recoveryName: string;
  dataTransferType: string;
  recoveryFailureAction: string;
  triggeredFrom?: string;
  recoveryPlanInfo: { recoveryPlanId?: string };
  recoverySpecInfo: {
    recoverySpecMap?: SpecMap;
  };
}

function startRecovery({ input }: { input: StartInput }, context: Context) {
  requires(context, 'MANAGE_ORCHESTRATED_RECOVERY');
  const { world } = context;
  const { plans, recoveries: all } = flows(world);
  const planId = input.recoveryPlanInfo.recoveryPlanId;
  const known = plans.find(({ id, isArchived }) => id === planId && !isArchived);
  const plan = planId ? found(known, 'Recovery plan', planId) : undefined;
  const spec = input.recoverySpecInfo.recoverySpecMap;
  const type = spec?.recoveryType ?? 'CYBER';
  if (!spec?.childRecoverySpecs.length) throw invalid('The recovery spec has no workloads');
  if (spec.recoverySpecType !== 'INSTANCE') throw invalid('The recovery spec must be an instance');
  if (!plan && type !== 'CYBER') throw invalid('Only a cyber recovery can be ad hoc');
  const workloads = spec.childRecoverySpecs.map(({ workloadId, snapshotId }) => {
    if (snapshotId) found(snapshotById(world, snapshotId), 'Snapshot', snapshotId);
    return workloadById(world, workloadId);
  });
  const id = context.newId();
  all.push({
    id,
    name: input.recoveryName,
    type,
    plan,
    spec,
    workloads,
    startedAt: context.now,
    jobs: startJobs(context, workloads),
    transfer: input.dataTransferType,
    onFailure: input.recoveryFailureAction,
    triggeredFrom: input.triggeredFrom ?? 'TRIGGER_UNSPECIFIED',
  });
  return { recoveryId: id };
}

function toChange(context: Context, id: string) {
  requires(context, 'MANAGE_ORCHESTRATED_RECOVERY');
  const recovery = flows(context.world).recoveries.find((one) => one.id === id);
  return found(recovery, 'Recovery', id);
}

const reportedBy = (world: Context['world'], id: string) =>
  found(
    flows(world).recoveries.find(({ reportIds }) => reportIds?.includes(id)),
    'Report',
    id,
  );

export default definePart({
  queries: {
    recoveries,
    recoveryReport({ input: { reportId } }: { input: { reportId: string } }, { world }) {
      reportedBy(world, reportId);
      return { status: 'ACTIVE', reportUrl: `/recovery-reports/${reportId}` };
    },
  },
  routes: {
    'GET /recovery-reports/:id'({ params }, { world, user }) {
      if (!user) return { status: 401 };
      const recovery = reportedBy(world, params.id ?? '');
      const lines = [
        `Recovery ${recovery.name}: ${outcomeOf(recovery)}`,
        ...stepsOf(recovery).map((step) => `${step.message}: ${step.stepStatus}`),
      ];
      return { headers: { 'content-type': 'application/pdf' }, body: pdfOf(lines) };
    },
  },
  mutations: {
    startRecovery,
    lockCyberRecovery({ input }: { input: { recoveryId: string } }, context) {
      const recovery = toChange(context, input.recoveryId);
      if (recovery.type !== 'CYBER' || statusOf(recovery) !== 'COMPLETED')
        throw invalid('Only a completed cyber recovery can be locked');
      recovery.status = 'LOCKED';
      return null;
    },
    generateRecoveryReport({ input: { recoveryId } }: { input: { recoveryId: string } }, context) {
      requires(context, 'VIEW_ORCHESTRATED_RECOVERY_APP');
      const recovery = found(
        flows(context.world).recoveries.find(({ id }) => id === recoveryId),
        'Recovery',
        recoveryId,
      );
      const reportId = context.newId();
      (recovery.reportIds ??= []).push(reportId);
      return { reportId };
    },
    resumeRecovery({ input }: { input: { recoveryId: string } }, context) {
      const recovery = toChange(context, input.recoveryId);
      if (statusOf(recovery) !== 'PAUSED') throw invalid('The recovery is not paused');
      const jobs = startJobs(context, recovery.workloads);
      Object.assign(recovery, { status: undefined, outcome: undefined, failure: undefined, jobs });
      return null;
    },
    cleanupRecoveries: ({ input }: { input: { recoveryIds: string[] } }, context) => ({
      batchCleanupResp: input.recoveryIds.map((recoveryId) => {
        const recovery = toChange(context, recoveryId);
        const isScheduledSuccessfully = ['COMPLETED', 'PAUSED'].includes(statusOf(recovery));
        const [workload] = recovery.workloads;
        if (isScheduledSuccessfully)
          recovery.cleanUp = startJob(context, {
            type: 'Recovery',
            workload,
            what: `cleanup of ${recovery.name}`,
          });
        return { recoveryId, isScheduledSuccessfully };
      }),
    }),
  },
});
