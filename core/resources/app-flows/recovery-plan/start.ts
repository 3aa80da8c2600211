import { iso } from '#core/base/clock';
import { mapLimited, present } from '#core/base/collections';
import { recoveryKind, recoveryPlanStatus } from '../shared/enums';
import { RsctlError, usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { change, defineAction, defineEnum, mutation, str, type Session, type InputOf } from '#core/model';
import {
  assertRecoverable,
  CLEAN,
  LATEST,
  quarantineOption,
  selectSnapshot,
  snapshotSelector,
  takenAtOf,
} from '#core/workloads/snapshots/select';
import type { Values } from '#core/model/input';
import { workloadById } from '#core/workloads/workload';
import { placeOf, type RecoveryPlan } from './plans';
import { asInput, destinationOf, networkOf, settingsOf, type Member, type Settings } from './settings';
import { describeVerdict } from '#core/workloads/snapshots/verdict';

const startRecovery = mutation('startRecovery', { input: 'StartRecoveryInput!' }, { recoveryId: str });

const transfer = defineEnum(
  'data transfer',
  { LIVEMOUNT: { label: 'Live mount' }, EXPORT: {} },
  'DataTransferType',
);
const onFailure = defineEnum(
  'failure action',
  { PAUSE: {}, CLEANUP: { label: 'Clean up' }, IGNORE: {} },
  'RecoveryFailureAction',
);

/** A disaster recovery plan is only tested, unless a failover is asked for by name. */
const USUAL_TYPES: Record<string, string> = {
  DISASTER_RECOVERY: 'TEST_FAILOVER',
  CYBER_RECOVERY: 'CYBER',
  IN_PLACE_RECOVERY: 'INPLACE',
};

const HARM: Record<string, string> = {
  FAILOVER:
    'This is a real failover: production moves to the target, and changes since these snapshots stay behind.',
  INPLACE: 'The workloads are overwritten. Changes since these snapshots are lost.',
};

async function pointOf(
  session: Session,
  member: Member,
  inputs: { at?: number; clean?: boolean; allowQuarantined?: boolean },
) {
  const workload = member.workloadId && (await workloadById(session, member.workloadId));
  if (!workload)
    throw new RsctlError(
      'not-found',
      `The plan holds a workload that cannot be found: ${member.workloadId}.`,
    );
  const snapshot = await selectSnapshot(
    session,
    workload,
    { at: inputs.at, snapshot: inputs.clean ? CLEAN : undefined },
    LATEST,
  );
  const warnings = assertRecoverable(snapshot, inputs.allowQuarantined).map(
    (text) => `${workload.name}: ${text}`,
  );
  return { member, workload, snapshot, warnings };
}

export const runInputs = {
  name: { type: 'text', help: "The recovery's name (default: the plan's, with the time)" },
  at: snapshotSelector.at,
  clean: { type: 'boolean', help: "Use each workload's newest clean snapshot" },
  transfer: {
    type: 'choice',
    of: transfer,
    help: 'How data gets there (default: live-mount on vSphere, else export)',
  },
  onFailure: { type: 'choice', of: onFailure, default: 'pause', help: 'What to do when a step fails' },
  ...quarantineOption,
} as const;

/** Runs these settings from a snapshot of each workload. A plan with no id makes it ad hoc. */
export async function runOf(
  session: Session,
  plan: RecoveryPlan,
  found: Settings,
  inputs: Values<typeof runInputs>,
) {
  const type = found.recoveryType ?? '';
  const isInPlace = type === 'INPLACE';
  const members = present(found.childRecoverySpecs);
  const points = await mapLimited(members, 4, (member) => pointOf(session, member, inputs));
  const { target, ...settings } = found;
  const childRecoverySpecs = points.map(({ member, snapshot }) => ({
    ...member,
    snapshotId: snapshot.id,
    recoveryPoint: takenAtOf(snapshot),
  }));
  const usualTransfer = plan.workloadType === 'VSPHERE_VIRTUAL_MACHINE' ? 'LIVEMOUNT' : 'EXPORT';
  const input = {
    recoveryName: inputs.name ?? `${plan.name}-${iso(session.clock.now()).replace(/[-:]|\.\d+/g, '')}`,
    dataTransferType: isInPlace ? 'INPLACE' : (inputs.transfer ?? usualTransfer),
    recoveryFailureAction: inputs.onFailure,
    recoveryPlanInfo: plan.id ? { recoveryPlanId: plan.id } : { isAdhocRecovery: true },
    recoverySpecInfo: {
      recoverySpecMap: asInput({
        ...settings,
        recoverySpecType: 'INSTANCE',
        childRecoverySpecs,
      }) as InputOf<'RecoveryPlanRecoverySpecMapInput'>,
    },
    triggeredFrom: 'ORCHESTRATED_RECOVERY',
  } as const;
  const lines = points.map(({ member, workload, snapshot }, index): [string, string] => [
    `${index + 1}. ${workload.name}`,
    `${session.display.exactTime(takenAtOf(snapshot))}, ${isInPlace ? 'over itself' : `to ${destinationOf(member)}${networkOf(member) ? `, network ${networkOf(member)}` : ''}`}. ${describeVerdict(snapshot)}`,
  ]);
  return change(
    startRecovery,
    { input },
    {
      summary: plan.id
        ? `Start the plan ${plan.name} (${recoveryKind.describe(type).label.toLowerCase()})`
        : 'Start an isolated recovery',
      target: plan.id ? undefined : { id: null, name: input.recoveryName },
      risk: HARM[type] ? 'destructive' : undefined,
      facts: {
        Name: input.recoveryName,
        Target: placeOf(target),
        Transfer: isInPlace ? undefined : transfer.describe(input.dataTransferType).label,
        'On failure': onFailure.describe(inputs.onFailure).label,
        ...Object.fromEntries(lines),
      },
      warnings: present([HARM[type], ...points.flatMap(({ warnings }) => warnings)]),
      outcome: ({ recoveryId }) => ({
        job: jobHandle('recovery', recoveryId),
        data: { recoveryId: recoveryId ?? null },
      }),
    },
  );
}

export const start = defineAction<RecoveryPlan>()({
  summary: 'Start a recovery from a plan',
  examples: [
    'recovery-plan start web-shop --yes --wait',
    'recovery-plan start web-shop --type failover --at 24h --dry-run',
  ],
  risk: 'disruptive',
  access: { anyOf: ['MANAGE_ORCHESTRATED_RECOVERY'] },
  targets: 'one',
  startsJob: true,
  inputs: {
    type: {
      type: 'choice',
      of: recoveryKind,
      help: "The type of recovery (default: the plan's own; test for a disaster plan)",
    },
    ...runInputs,
  },
  refuses: ({ recoveryPlanStatus: status, lastRun }) =>
    status === 'CONFIGURED' || !lastRun
      ? undefined
      : `its status is ${recoveryPlanStatus.describe(status ?? 'unknown').label}. Mend it in the browser.`,

  async plan(session, plan, inputs) {
    const type = inputs.type ?? USUAL_TYPES[plan.recoveryPlanType ?? ''];
    if (!type) throw usageError(`${plan.name} is of a type that rsctl does not know.`, 'Choose with --type.');
    const isInPlace = type === 'INPLACE';
    if (isInPlace && inputs.transfer) throw usageError('An in-place recovery takes no --transfer.');
    const kind = recoveryKind.describe(type);
    const [found, another] = (await settingsOf(session, plan.id ?? '')).filter(
      (one) => one.recoveryType === type,
    );
    const members = present(found?.childRecoverySpecs);
    const hint = `See its settings with: rsctl recovery-plan get ${plan.id}`;
    if (!found || another || members.length === 0)
      throw usageError(
        `${plan.name} has ${another ? 'more than one set of' : 'no'} settings for --type ${kind.word}.`,
        hint,
      );
    if (members.length < (plan.numChildren ?? 0))
      throw usageError(
        `${plan.name} has settings for only ${members.length} of its ${plan.numChildren} workloads.`,
        hint,
      );
    if (!isInPlace && !members.every(destinationOf))
      throw usageError(
        `rsctl cannot tell where ${plan.name} would put every workload.`,
        'Start it in the browser.',
      );

    return runOf(session, plan, found, inputs);
  },
});
