import { present, uniqueBy } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { asSent, change, defineAction, defineUntargetedAction, mutation, num, opaque } from '#core/model';
import type { Session } from '#core/model';
import { addressesIn, attachmentsOf, mailInputs, noRecipient } from '../report/mail';
import { REPORT } from '../report/queries';
import { formatsOf, recipientsOf, scheduled, timesOf, type Schedule } from '../report/schedules';
import { timeInputs, timesIn, typedTimes } from './times';

const saved = { scheduledReport: { id: num } };
const createSchedule = mutation('createScheduledReport', { input: 'CreateScheduledReportInput!' }, saved);
const updateSchedule = mutation('updateScheduledReport', { input: 'UpdateScheduledReportInput!' }, saved);
const deleteSchedule = mutation('deleteScheduledReport', { input: 'DeleteScheduledReportInput!' }, opaque);

const access = { allOf: ['VIEW_REPORT'], anyOf: ['CREATE_REPORT', 'MODIFY_REPORT'] } as const;
const lookWith = 'report-schedule list';

const inWords = (schedule: Schedule): Record<string, string> => ({
  Name: schedule.title ?? '',
  When: timesOf(schedule).join(', '),
  'Time zone': schedule.timeZone ?? '',
  To: present(recipientsOf(schedule)).sort().join(', '),
  Attached: formatsOf(schedule).sort().join(', ') || 'nothing',
  Charts: schedule.showChartsInEmailBody ? 'yes' : 'no',
});

const differences = (before: Schedule, after: Schedule) => {
  const [was, is] = [inWords(before), inWords(after)];
  return Object.keys(was).flatMap((key) =>
    was[key] === is[key] ? [] : [[key, `${was[key]} → ${is[key]}`] as const],
  );
};

const readBack = async ({ api }: Session, { id, reportId }: Schedule) =>
  (await api.all(scheduled, { filter: { reportId } })).find((found) => found.id === id);

/** An update replaces the whole schedule, so both calls take all of it. */
function configOf(schedule: Schedule) {
  if (timesOf(schedule).length === 0)
    throw usageError('It would never be sent.', 'Say when with --daily, --weekly or --monthly.');
  if (recipientsOf(schedule).length === 0) throw noRecipient();
  return {
    reportId: schedule.reportId,
    title: schedule.title,
    dailyTime: schedule.dailyTime,
    weeklyDays: asSent(schedule.weeklyDays),
    weeklyTime: schedule.weeklyTime,
    monthlyDate: schedule.monthlyDate,
    monthlyTime: schedule.monthlyTime,
    timeZone: schedule.timeZone,
    attachmentTypes: asSent(schedule.attachmentTypes),
    showChartsInEmailBody: schedule.showChartsInEmailBody,
    nonRubrikRecipientEmails: present(schedule.recipientEmails),
    rubrikRecipientUserIds: present(present(schedule.rubrikRecipientUsers).map(({ id }) => id)),
  };
}

export const create = defineUntargetedAction({
  summary: 'Mail a report every day, week or month',
  examples: ['report-schedule create "Failed backups" --weekly mon@08:00 --to ops@acme.example --yes'],
  risk: 'disruptive',
  access,
  inputs: {
    report: { type: 'reference', to: REPORT, positional: true, required: true, help: 'The report' },
    name: { type: 'text', help: "The schedule's name; by default, the report's" },
    ...timeInputs,
    ...mailInputs,
  },
  plan(
    { display },
    { report, name = report.name, to, user = [], format = ['CSV' as const], charts, ...times },
  ) {
    const wanted: Schedule = {
      reportId: report.row.id,
      title: name,
      timeZone: display.timeZone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone,
      ...timesIn(times),
      attachmentTypes: attachmentsOf(format),
      showChartsInEmailBody: charts ?? false,
      recipientEmails: addressesIn(to),
      rubrikRecipientUsers: user.map(({ id, name: email }) => ({ id, email })),
    };
    return change(
      createSchedule,
      { input: configOf(wanted) },
      {
        summary: `Schedule ${report.name}`,
        target: { id: null, name },
        facts: inWords(wanted),
        outcome: ({ scheduledReport }) => ({ data: { id: scheduledReport?.id?.toString() ?? null } }),
        verify: {
          shows: async (session, { scheduledReport }) =>
            Boolean(await readBack(session, { ...wanted, id: scheduledReport?.id })),
          lookWith,
        },
      },
    );
  },
});

export const edit = defineAction<Schedule>()({
  summary: 'Change when a report is mailed, or to whom; the rest is kept',
  examples: ['report-schedule edit "Morning compliance" --daily 06:30'],
  risk: 'reversible',
  access,
  inputs: {
    name: { type: 'text', help: 'A new name' },
    ...timeInputs,
    ...mailInputs,
    to: { ...mailInputs.to, help: 'An address to add' },
    user: { ...mailInputs.user, help: 'A user of the console to add' },
    remove: { type: 'text', many: true, help: 'The address of a recipient to remove' },
  },
  prefill(row) {
    const schedule = row as Schedule;
    return {
      ...typedTimes(schedule),
      to: present(recipientsOf(schedule)),
      charts: schedule.showChartsInEmailBody ?? undefined,
    };
  },
  async plan(session, row, { name, to, user = [], remove, format, charts, ...times }) {
    const before = await readBack(session, row);
    if (!before?.recipientEmails || !before.rubrikRecipientUsers?.every((one) => one.id))
      throw new RsctlError(
        'failed',
        `The console did not give all of ${row.title}, so an edit would lose some.`,
      );
    const fold = (address?: string | null) => address?.toLowerCase();
    const had = recipientsOf(before).map(fold);
    const gone = addressesIn(remove).map(fold);
    const stranger = gone.find((address) => !had.includes(address));
    if (stranger) throw usageError(`${stranger} does not get ${before.title}.`);
    const users = [...before.rubrikRecipientUsers, ...user.map(({ id, name: email }) => ({ id, email }))];
    const addresses = [...before.recipientEmails, ...addressesIn(to)];
    const after: Schedule = {
      ...before,
      title: name ?? before.title,
      ...timesIn(times),
      attachmentTypes: format ? attachmentsOf(format) : before.attachmentTypes,
      showChartsInEmailBody: charts ?? before.showChartsInEmailBody,
      recipientEmails: uniqueBy(addresses, fold).filter((address) => !gone.includes(fold(address))),
      rubrikRecipientUsers: uniqueBy(users, ({ id }) => id).filter(
        ({ email }) => !gone.includes(fold(email)),
      ),
    };
    const changed = differences(before, after);
    if (changed.length === 0) return { unchanged: `${before.title} is already so.` };
    return change(
      updateSchedule,
      { input: { id: before.id, config: configOf(after) } },
      {
        summary: `Edit the schedule ${before.title}`,
        facts: Object.fromEntries(changed),
        risk: recipientsOf(after).every((address) => had.includes(fold(address))) ? undefined : 'disruptive',
        verify: {
          shows: async (later) => differences((await readBack(later, before)) ?? {}, after).length === 0,
          lookWith,
        },
      },
    );
  },
});

export const remove = defineAction<Schedule>()({
  summary: 'Stop mailing a report; the report stays',
  examples: ['report-schedule delete "Capacity review" --yes'],
  risk: 'disruptive',
  access: { ...access, anyOf: [...access.anyOf, 'DELETE_REPORT'] },
  plan: (_session, schedule) =>
    change(
      deleteSchedule,
      { input: { id: schedule.id } },
      {
        summary: `Delete the schedule ${schedule.title}`,
        verify: { shows: async (session) => !(await readBack(session, schedule)), lookWith },
      },
    ),
});
