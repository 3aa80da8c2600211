import { iso, SECOND } from '#core/base/clock';
import {
  recoveryKind,
  recoveryOutcome,
  recoveryPlatform,
  recoveryStatus,
  recoveryStepStatus,
} from './shared/enums';
import { isKind, messageOf } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { defineResource, idsOf, pagedQuery, table, timeRange } from '#core/model';
import { linkTo } from '#core/model/links';
import { failuresOf, findRecovery, recoverySummary, stepsOf } from './recovery/orchestrated';
import type { OrchestratedRecovery } from './recovery/orchestrated';
import { membersOf, settingsTable, type WithMembers } from './recovery-plan/members';
import { settingsOfRun } from './recovery-plan/settings';
import { cleanUp, lock, resume } from './recovery/actions';
import { startAdHoc } from './recovery/ad-hoc';
import { report } from './recovery/report';
import { access, pageOf } from './recovery/shared';

const recoveries = pagedQuery(
  'recoveries',
  {
    recoveryNameSubstring: 'String',
    recoveryType: '[RecoveryType!]',
    recoveryStatuses: '[RecoveryStatus!]',
    recoveryOutcomes: '[RecoveryOutcome!]',
    recoveryPlanIds: '[UUID!]',
    workloadIds: '[UUID!]',
    workloadTypeFilter: 'ManagedObjectType',
    startTime: 'DateTime',
    endTime: 'DateTime',
    sortParam: 'RecoverySortParamInput',
  },
  recoverySummary,
);

/** The API writes zero for a time that has not come. */
const timeOf = (time: number | null | undefined, unit = 1) => (time ? time * unit : null);

export default defineResource<OrchestratedRecovery & WithMembers>()({
  name: 'recovery',
  room: 'app-flows',
  summary: 'Orchestrated recoveries, with their steps and progress',
  examples: [
    'recovery list',
    'recovery list --outcome failed',
    'recovery get incident-triage',
    'recovery wait erp-patch-undo',
  ],
  access,
  route: 'appflows/vsphere/recoveries',
  rowRoute: (row) =>
    pageOf(
      row.recoveryPlanBasicInfo?.workloadType,
      'recoveries',
      row.recoveryType,
      row.recoveryPlanId,
      row.id,
    ),

  filters: {
    name: { type: 'text', help: 'Only names that contain this' },
    type: { type: 'choice', of: recoveryKind, many: true, help: 'Only of this type' },
    status: { type: 'choice', of: recoveryStatus, many: true, help: 'Only with this status' },
    outcome: { type: 'choice', of: recoveryOutcome, many: true, help: 'Only with this outcome' },
    plan: { type: 'reference', to: 'recovery-plan', many: true, help: 'Only runs of this plan' },
    workload: { type: 'reference', to: 'workload', many: true, help: 'Only those that hold this workload' },
    platform: { type: 'choice', of: recoveryPlatform, help: 'Only on this platform' },
    ...timeRange('all'),
  },
  sorts: { name: 'RECOVERY_NAME', startedAt: 'START_TIME' },
  list: ({ api }, { filters, sortBy, sortOrder }) =>
    api.pages(recoveries, {
      recoveryNameSubstring: filters.name,
      recoveryType: filters.type,
      recoveryStatuses: filters.status,
      recoveryOutcomes: filters.outcome,
      recoveryPlanIds: idsOf(filters.plan),
      workloadIds: idsOf(filters.workload),
      workloadTypeFilter: filters.platform,
      startTime: filters.since ? iso(filters.since) : undefined,
      endTime: filters.until ? iso(filters.until) : undefined,
      sortParam: { sortType: sortBy ?? 'START_TIME', sortOrder: sortOrder ?? 'DESC' },
    }),
  async get(session, id) {
    const recovery = await findRecovery(session, id);
    // No change needs its settings, so none should fail for want of them.
    if (!recovery || session.api.isPlanning) return recovery;
    const settings = await settingsOfRun(session, id).catch((error: unknown) => {
      if (!isKind(error, 'failed', 'forbidden', 'not-found')) throw error;
      session.notify({ level: 'warning', message: `Its settings cannot be read. ${messageOf(error)}` });
      return [];
    });
    return { ...recovery, members: await membersOf(session, settings) };
  },
  job: ({ id }) => (id ? jobHandle('recovery', id) : undefined),
  distinguishBy: ['type', 'status', 'startedAt'],

  fields: {
    id: (row) => row.id,
    name: (row) => row.recoveryName,
    type: { kind: 'enum', of: recoveryKind, value: (row) => row.recoveryType },
    status: { kind: 'enum', of: recoveryStatus, value: (row) => row.status },
    outcome: { kind: 'enum', of: recoveryOutcome, value: (row) => row.recoveryOutcome },
    progress: { kind: 'percent', value: (row) => row.progress },
    error: { detail: true, value: failuresOf },
    plan: (row) => row.recoveryPlanBasicInfo?.name,
    planId: {
      value: (row) => row.recoveryPlanId || null,
      link: (row) => linkTo('recovery-plan', row.recoveryPlanId),
    },
    isAdHoc: { kind: 'boolean', value: (row) => row.isAdhocRecovery },
    workloads: { kind: 'number', value: (row) => row.numWorkloads },
    startedAt: { kind: 'time', value: (row) => timeOf(row.startTime) },
    endedAt: { kind: 'time', value: (row) => timeOf(row.endTime) },
    transfer: { kind: 'enum', value: (row) => row.dataTransferType },
    onFailure: { kind: 'enum', value: (row) => row.recoveryFailureAction },
    startedFrom: { kind: 'enum', value: (row) => row.triggeredFrom },
    steps: table(stepsOf, {
      step: (step) => step.message,
      status: { kind: 'enum', of: recoveryStepStatus, value: (step) => step.stepStatus },
      progress: { kind: 'percent', value: (step) => step.progress },
      startedAt: { kind: 'time', value: (step) => timeOf(step.startTime, SECOND) },
      endedAt: { kind: 'time', value: (step) => timeOf(step.endTime, SECOND) },
      part: (step) => step.part,
    }),
    settings: settingsTable,
  },
  columns: ['name', 'type', 'status', 'outcome', 'startedAt', 'progress', 'plan', 'workloads'],
  actions: { start: startAdHoc, resume, lock, report, 'clean-up': cleanUp },
});
