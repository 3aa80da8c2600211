import { DAY, iso } from '#core/base/clock';
import { userById } from '../../auth/users';
import { userFiles } from '../../estate/downloads';
import { connection, definePart, filtered, found, invalid, oneOf, requires } from '../../kit';
import type { Context, Filter, ListArguments, World } from '../../kit';
import { savedReport, savedReports, schedules, type Schedule } from '../../reports/catalog';

interface Config {
  reportId: number;
  title: string;
  nonRubrikRecipientEmails: string[];
  rubrikRecipientUserIds: string[];
}

const scheduleView = (world: World, schedule: Schedule) => ({
  timeZone: 'Europe/Berlin',
  attachmentTypes: ['REPORT_ATTACHMENT_TYPE_CSV'],
  showChartsInEmailBody: false,
  ...schedule,
  rubrikRecipientUsers: (schedule.userIds ?? []).map((id) => ({
    id,
    email: userById(world, id)?.email ?? '',
  })),
  lastUpdatedAt: iso(schedule.updatedAt ?? world.anchor - 12 * DAY),
});

function accepted(context: Context, id: number, config: Config): Schedule {
  requires(context, 'CREATE_REPORT', 'MODIFY_REPORT');
  const { nonRubrikRecipientEmails: recipientEmails, rubrikRecipientUserIds: userIds, ...rest } = config;
  savedReport(context.world, config.reportId);
  for (const userId of userIds) found(userById(context.world, userId), 'User', userId);
  if (recipientEmails.length + userIds.length === 0) throw invalid('A schedule needs a recipient');
  return { ...rest, id, recipientEmails, userIds, updatedAt: context.now };
}

function placeOf(world: World, id: number) {
  const all = schedules(world);
  return all.indexOf(
    found(
      all.find((one) => one.id === id),
      'Schedule',
      String(id),
    ),
  );
}

export default definePart({
  queries: {
    scheduledReports(args: ListArguments & { filter?: Filter }, context) {
      requires(context, 'VIEW_REPORT');
      const { world } = context;
      const shown = filtered(schedules(world), args.filter, { reportId: oneOf(({ reportId }) => reportId) });
      return connection(shown, args, (schedule) => scheduleView(world, schedule));
    },
  },
  mutations: {
    createScheduledReport({ input }: { input: Config }, context) {
      const all = schedules(context.world);
      const schedule = accepted(context, Math.max(3, ...all.map(({ id }) => id)) + 1, input);
      all.push(schedule);
      return { scheduledReport: scheduleView(context.world, schedule) };
    },
    updateScheduledReport({ input }: { input: { id: number; config: Config } }, context) {
      const schedule = accepted(context, input.id, input.config);
      schedules(context.world)[placeOf(context.world, input.id)] = schedule;
      return { scheduledReport: scheduleView(context.world, schedule) };
    },
    deleteScheduledReport({ input }: { input: { id: number } }, context) {
      requires(context, 'CREATE_REPORT', 'MODIFY_REPORT', 'DELETE_REPORT');
      schedules(context.world).splice(placeOf(context.world, input.id), 1);
      return null;
    },
    sendScheduledReportAsync({ input }: { input: { reportId: number } }, context) {
      requires(context, 'VIEW_REPORT');
      const { world, user, now } = context;
      const { name } = savedReport(world, input.reportId);
      const id = 5000 + userFiles(world).length;
      userFiles(world).push({
        id,
        name,
        type: 'SEND_NOW_EMAIL',
        userId: user.id,
        createdAt: now,
        content: () => '',
      });
      return { downloadId: id, jobId: id, externalId: '', referenceId: '' };
    },
    deleteCustomReport({ input }: { input: { id: number } }, context) {
      requires(context, 'DELETE_REPORT');
      const { world } = context;
      savedReports(world).splice(savedReports(world).indexOf(savedReport(world, input.id)), 1);
      for (const { id } of schedules(world).filter(({ reportId }) => reportId === input.id))
        schedules(world).splice(placeOf(world, id), 1);
      return null;
    },
  },
});
