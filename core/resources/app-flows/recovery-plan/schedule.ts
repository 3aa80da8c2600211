import { iso } from '#core/base/clock';
import { knownZone } from '#core/base/dates/zone';
import { usageError } from '#core/base/errors';
import { change, defineAction, defineEnum, mutation, opaque, type InputOf, type Session } from '#core/model';
import type { ChangeSpec } from '#core/model/action';
import type { Values } from '#core/model/input';
import { manage, plansThatRan, type RecoveryPlan, type ScheduleInfo } from './plans';
import { remember } from './remembered';
import { asInput } from './settings';

const createSchedule = mutation(
  'createRecoveryScheduleV2',
  { input: 'CreateRecoveryScheduleV2Input!' },
  opaque,
);
const updateSchedule = mutation(
  'updateRecoveryScheduleV2',
  { input: 'UpdateRecoveryScheduleV2Input!' },
  opaque,
);
const deleteSchedule = mutation(
  'deleteRecoveryScheduleV2',
  { input: 'DeleteRecoveryScheduleV2Input!' },
  opaque,
);

export const frequency = defineEnum(
  'schedule frequency',
  {
    HOURLY: { also: ['hour'] },
    DAILY: { also: ['day'] },
    WEEKLY: { also: ['week'] },
    MONTHLY: { also: ['month'] },
    QUARTERLY: { also: ['quarter'] },
  },
  'ScheduleFrequency',
);

export const scheduleInputs = {
  every: { type: 'choice', of: frequency, help: 'How often the console tests the plan' },
  firstRun: { type: 'time', help: 'The date and time of the first test' },
  email: { type: 'text', many: true, help: 'Who gets the report of each test' },
} as const;

export const NEVER_IN_PLACE = 'an in-place plan overwrites its workloads, so it is not run on a schedule.';

/** What is not asked for stays as it was. */
export function scheduleOf(
  session: Session,
  { every, firstRun, email }: Values<typeof scheduleInputs>,
  before?: ScheduleInfo | null,
): ScheduleInfo {
  if (!every && !before) throw usageError('A new schedule needs --every.');
  if (firstRun !== undefined && firstRun <= session.clock.now())
    throw usageError('--first-run must be in the future.');
  const bad = email?.find((address) => !/^[^\s@,;]+@[^\s@,;]+$/.test(address));
  if (bad !== undefined) throw usageError(`--email: "${bad}" is not an email address.`);
  const zone = session.display.timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return {
    ...before,
    frequency: every ?? before?.frequency,
    recipients: email ?? before?.recipients,
    startRunTime: firstRun === undefined ? before?.startRunTime : iso(firstRun),
    timezone: before?.timezone ?? knownZone(zone) ?? 'UTC',
  };
}

export const scheduleFacts = ({ display }: Session, info: ScheduleInfo) => ({
  Schedule: `${frequency.describe(info.frequency ?? '').label} (${info.timezone})`,
  'First run': info.startRunTime && display.exactTime(Date.parse(info.startRunTime)),
  Recipients: info.recipients?.join(', ') || undefined,
});

const gist = (info: ScheduleInfo | null | undefined) =>
  JSON.stringify(
    info ? [info.frequency, [...(info.recipients ?? [])].sort(), Date.parse(info.startRunTime ?? '')] : null,
  );

/** A schedule shows only on a plan that has run. Until then rsctl keeps what it sent. */
function proofOf(
  { id, name, lastRun }: RecoveryPlan,
  info: ScheduleInfo | null,
): Pick<ChangeSpec<unknown>, 'outcome' | 'verify'> {
  if (lastRun) {
    const shows = async (after: Session) => {
      const [plan] = await plansThatRan(after, id ?? '');
      const shown = plan?.recoverySchedule?.scheduleInfo;
      // The console picks a first run where none was given.
      return (
        plan !== undefined &&
        gist(shown) === gist(info && { ...info, startRunTime: info.startRunTime ?? shown?.startRunTime })
      );
    };
    return { verify: { shows, lookWith: `recovery-plan get ${id}` } };
  }
  return {
    async outcome(_, running) {
      const recoverySchedule = info && { scheduleInfo: info };
      await remember(running, id ?? '', (one) => one && { ...one, plan: { ...one.plan, recoverySchedule } });
      return {
        message: `The console accepted the change to ${name}, and shows no schedule until the plan has run`,
      };
    },
  };
}

export function scheduleChange(session: Session, plan: RecoveryPlan, info: ScheduleInfo) {
  const input = { recoveryPlanId: plan.id, scheduleInfo: asInput(info) as InputOf<'ScheduleInfoV2'> };
  const spec = {
    summary: `Schedule tests of the plan ${plan.name}`,
    facts: scheduleFacts(session, info),
    ...proofOf(plan, info),
  };
  return plan.recoverySchedule
    ? change(updateSchedule, { input }, spec)
    : change(createSchedule, { input }, spec);
}

export const schedule = defineAction<RecoveryPlan>()({
  summary: 'Have the console test a plan regularly',
  examples: [
    'recovery-plan schedule clean-room --every week --email dr@acme.example',
    'recovery-plan schedule web-shop --every month',
  ],
  risk: 'reversible',
  access: manage,
  inputs: scheduleInputs,
  refuses: (plan) => (plan.recoveryPlanType === 'IN_PLACE_RECOVERY' ? NEVER_IN_PLACE : undefined),
  plan(session, plan, inputs) {
    const before = plan.recoverySchedule?.scheduleInfo;
    const info = scheduleOf(session, inputs, before);
    return plan.lastRun && gist(info) === gist(before)
      ? { unchanged: 'Already scheduled so.' }
      : scheduleChange(session, plan, info);
  },
});

export const unschedule = defineAction<RecoveryPlan>()({
  summary: "End a plan's regular tests",
  examples: ['recovery-plan unschedule web-shop --yes'],
  risk: 'disruptive',
  access: manage,
  plan: (_, plan) =>
    plan.lastRun && !plan.recoverySchedule
      ? { unchanged: 'It has no schedule.' }
      : change(
          deleteSchedule,
          { input: { recoveryPlanId: plan.id } },
          { summary: `End the scheduled tests of ${plan.name}`, ...proofOf(plan, null) },
        ),
});
