import { present } from '#core/base/collections';
import { recoveryKind, recoveryOutcome, recoveryPlanStatus, recoveryPlanType } from './shared/enums';
import { RsctlError } from '#core/base/errors';
import { bool, change, defineAction, defineResource, mutation, str, table, type Session } from '#core/model';
import { liveWorkloads } from '#core/workloads/queries';
import { orWithoutHierarchy } from '#core/workloads/workload';
import { findWorkloadType } from '#core/workloads/registry';
import { placeOf, plansThatRan, type RecoveryPlan } from './recovery-plan/plans';
import { destinationOf, settingsOf } from './recovery-plan/settings';
import { start } from './recovery-plan/start';
import { access, pageOf } from './recovery/shared';

const deletePlans = mutation(
  'deleteRecoveryPlansV2',
  { input: 'DeleteRecoveryPlansV2Input!' },
  { batchDeleteResponse: [{ recoveryPlanId: str, isDeletedSuccessfully: bool }] },
);

const remove = defineAction<RecoveryPlan>()({
  summary: 'Delete a recovery plan',
  examples: ['recovery-plan delete erp-rollback --yes'],
  risk: 'destructive',
  access: { anyOf: ['MANAGE_RECOVERY_PLAN'] },
  plan: (_, { id, name, numChildren }) =>
    change(
      deletePlans,
      { input: { recoveryPlanIds: [id] } },
      {
        summary: `Delete the recovery plan ${name}`,
        facts: { Workloads: numChildren?.toString() },
        warnings: ['Its settings are lost, and only the browser can make a plan again.'],
        outcome({ batchDeleteResponse }) {
          if (batchDeleteResponse?.some((one) => one.recoveryPlanId === id && one.isDeletedSuccessfully))
            return {};
          throw new RsctlError('failed', 'The console did not delete the plan.');
        },
      },
    ),
});

async function membersOf(session: Session, id: string) {
  const members = (await settingsOf(session, id)).flatMap(({ recoveryType, childRecoverySpecs }) =>
    present(childRecoverySpecs).map((member) => ({ ...member, recoveryType })),
  );
  const fids = [...new Set(present(members.map(({ workloadId }) => workloadId)))];
  const live =
    fids.length > 0 ? await orWithoutHierarchy(session, session.api.send(liveWorkloads, { fids })) : [];
  return members.map((member) => ({
    ...member,
    name: live?.find((one) => one.id === member.workloadId)?.name,
  }));
}

type Row = RecoveryPlan & { members?: Awaited<ReturnType<typeof membersOf>> };

export default defineResource<Row>()({
  name: 'recovery-plan',
  room: 'app-flows',
  summary: 'Recovery plans that have run at least once',
  examples: ['recovery-plan list', 'recovery-plan get web-shop'],
  access,
  route: 'appflows/vsphere/recovery_plans',
  rowRoute: (plan) => pageOf(plan.workloadType, 'recovery_plans', plan.recoveryPlanType, plan.id),

  filters: { kind: { type: 'choice', of: recoveryPlanType, many: true, help: 'Only plans of this kind' } },
  async list(session, { filters: { kind } }) {
    session.notify({
      level: 'info',
      message: 'Plans that never ran cannot be listed: the API does not show them.',
    });
    const plans = await plansThatRan(session);
    return plans.filter((plan) => !kind || kind.some((one) => one === plan.recoveryPlanType));
  },
  find: (session) => plansThatRan(session),
  async get(session, id) {
    const [plan] = await plansThatRan(session, id);
    return plan && { ...plan, members: await membersOf(session, id) };
  },

  fields: {
    id: (plan) => plan.id,
    name: (plan) => plan.name,
    kind: { kind: 'enum', of: recoveryPlanType, value: (plan) => plan.recoveryPlanType },
    status: { kind: 'enum', of: recoveryPlanStatus, value: (plan) => plan.recoveryPlanStatus },
    workloadType: { kind: 'enum', value: (plan) => plan.workloadType },
    workloads: { kind: 'number', value: (plan) => plan.numChildren },
    source: (plan) => placeOf(plan.sourceLocation),
    target: (plan) => placeOf(plan.targetLocation),
    lastRunAt: { kind: 'time', value: (plan) => plan.lastRun.startTime || null },
    lastOutcome: { kind: 'enum', of: recoveryOutcome, value: (plan) => plan.lastRun.recoveryOutcome },
    settings: table((plan: Row) => plan.members, {
      workload: (member) => member.name ?? member.workloadId,
      type: { kind: 'enum', of: recoveryKind, value: (member) => member.recoveryType },
      destination: destinationOf,
      priority: { kind: 'number', value: (member) => member.bootPriority },
      workloadId: (member) => member.workloadId,
    }),
    workloadKind: (plan) => findWorkloadType(plan.workloadType)?.word,
  },
  columns: ['name', 'kind', 'status', 'lastOutcome', 'lastRunAt', 'workloads', 'target'],
  children: [{ title: 'Recoveries', resource: 'recovery', filters: ({ id }) => ({ plan: id ?? '' }) }],
  actions: { start, delete: remove },
});
