import { isKind, RsctlError } from '#core/base/errors';
import { bool, change, defineAction, defineResource, mutation, str } from '#core/model';
import { findWorkloadType } from '#core/workloads/registry';
import { create } from './recovery-plan/create';
import { edit } from './recovery-plan/edit';
import { membersOf, settingsTable, type WithMembers } from './recovery-plan/members';
import { objects } from './recovery-plan/objects';
import { knownPlans, manage, placeOf, type RecoveryPlan } from './recovery-plan/plans';
import { remember, rewritePlans } from './recovery-plan/remembered';
import { frequency, schedule, unschedule } from './recovery-plan/schedule';
import { settingsOf } from './recovery-plan/settings';
import { start } from './recovery-plan/start';
import { access, pageOf } from './recovery/shared';
import { recoveryOutcome, recoveryPlanStatus, recoveryPlanType } from './shared/enums';

const deletePlans = mutation(
  'deleteRecoveryPlansV2',
  { input: 'DeleteRecoveryPlansV2Input!' },
  { batchDeleteResponse: [{ recoveryPlanId: str, isDeletedSuccessfully: bool }] },
);

const remove = defineAction<RecoveryPlan>()({
  summary: 'Delete a recovery plan',
  examples: ['recovery-plan delete erp-rollback --yes'],
  risk: 'destructive',
  access: manage,
  plan: (_, { id, name, numChildren }) =>
    change(
      deletePlans,
      { input: { recoveryPlanIds: [id] } },
      {
        summary: `Delete the recovery plan ${name}`,
        facts: { Workloads: numChildren?.toString() },
        warnings: ['Its settings and its schedule are lost.'],
        async outcome({ batchDeleteResponse }, running) {
          if (!batchDeleteResponse?.some((one) => one.recoveryPlanId === id && one.isDeletedSuccessfully))
            throw new RsctlError('failed', 'The console did not delete the plan.');
          await remember(running, id ?? '', () => undefined);
          return {};
        },
      },
    ),
});

const forget = defineAction<RecoveryPlan>()({
  summary: "Drop rsctl's record of a plan that has not run, and leave the console as it is",
  examples: ['recovery-plan create --file recovery-plan.yaml && rsctl recovery-plan forget payments --yes'],
  risk: 'disruptive',
  isLocal: true,
  refuses: ({ lastRun }) => lastRun && 'it has run, so the console lists it.',
  plan: (_, { id, name }) => ({
    summary: `Forget the recovery plan ${name}`,
    warnings: ['If the console still has it, rsctl cannot reach it until it has run.'],
    isLocal: true,
    async apply(running) {
      await rewritePlans(running, (plans) => plans.filter(({ plan }) => plan.id !== id));
      return {};
    },
  }),
});

type Row = RecoveryPlan & WithMembers;

export default defineResource<Row>()({
  name: 'recovery-plan',
  room: 'app-flows',
  summary: 'Recovery plans that have run, or that rsctl created',
  examples: ['recovery-plan list', 'recovery-plan get web-shop'],
  access,
  route: 'appflows/vsphere/recovery_plans',
  rowRoute: (plan) => pageOf(plan.workloadType, 'recovery_plans', plan.recoveryPlanType, plan.id),

  filters: { kind: { type: 'choice', of: recoveryPlanType, many: true, help: 'Only plans of this kind' } },
  async list(session, { filters: { kind } }) {
    session.notify({
      level: 'info',
      message: 'Plans that never ran are listed only if they were created here: the API does not show them.',
    });
    const plans = await knownPlans(session);
    return plans.filter((plan) => !kind || kind.some((one) => one === plan.recoveryPlanType));
  },
  find: (session) => knownPlans(session),
  async get(session, id) {
    const [plan] = await knownPlans(session, id);
    if (!plan) return undefined;
    const settings = await settingsOf(session, id).catch((error: unknown) => {
      if (plan.lastRun || !isKind(error, 'not-found')) throw error;
      const hint = `If it was deleted elsewhere: rsctl recovery-plan forget ${plan.name}`;
      throw new RsctlError('not-found', `The console no longer has the plan ${plan.name}.`, {
        hint,
        cause: error,
      });
    });
    return { ...plan, members: await membersOf(session, settings) };
  },

  fields: {
    id: (plan) => plan.id,
    name: (plan) => plan.name,
    kind: { kind: 'enum', of: recoveryPlanType, value: (plan) => plan.recoveryPlanType },
    status: {
      kind: 'enum',
      of: recoveryPlanStatus,
      value: (plan) => (plan.lastRun ? plan.recoveryPlanStatus : 'NOT_YET_RUN'),
    },
    workloadType: { kind: 'enum', value: (plan) => plan.workloadType },
    workloads: { kind: 'number', value: (plan) => plan.numChildren },
    source: (plan) => placeOf(plan.sourceLocation),
    target: (plan) => placeOf(plan.targetLocation),
    lastRunAt: { kind: 'time', value: (plan) => plan.lastRun?.startTime || null },
    lastOutcome: { kind: 'enum', of: recoveryOutcome, value: (plan) => plan.lastRun?.recoveryOutcome },
    schedule: {
      kind: 'enum',
      of: frequency,
      value: (plan) => plan.recoverySchedule?.scheduleInfo?.frequency,
    },
    nextRunAt: { kind: 'time', value: (plan) => plan.recoverySchedule?.nextRunTime },
    recipients: {
      detail: true,
      value: (plan) => plan.recoverySchedule?.scheduleInfo?.recipients?.join(', ') || null,
    },
    settings: settingsTable,
    workloadKind: (plan) => findWorkloadType(plan.workloadType)?.word,
  },
  columns: ['name', 'kind', 'status', 'lastOutcome', 'lastRunAt', 'workloads', 'target'],
  children: [{ title: 'Recoveries', resource: 'recovery', filters: ({ id }) => ({ plan: id ?? '' }) }],
  views: { objects },
  actions: { create, edit, start, schedule, unschedule, delete: remove, forget },
});
