import { present } from '#core/base/collections';
import { humanize } from '#core/base/text';
import { defineList, num, pagedQuery, str, type NodeOf } from '#core/model';
import { REPORT } from './queries';

const scheduled = pagedQuery(
  'scheduledReports',
  { filter: 'ScheduledReportFilterInput' },
  {
    id: num,
    title: str,
    reportId: num,
    dailyTime: str,
    weeklyDays: [str],
    weeklyTime: str,
    monthlyDate: num,
    monthlyTime: str,
    timeZone: str,
    attachmentTypes: [str],
    recipientEmails: [str],
    rubrikRecipientUsers: [{ email: str }],
    lastUpdatedAt: str,
  },
);

type Schedule = NodeOf<typeof scheduled>;

function timesOf({ dailyTime, weeklyDays, weeklyTime, monthlyDate, monthlyTime }: Schedule): string[] {
  const days = present(weeklyDays).map((day) => humanize(day).slice(0, 3));
  return present([
    dailyTime && `Daily ${dailyTime.slice(0, 5)}`,
    weeklyTime && `${days.join('/') || 'Weekly'} ${weeklyTime.slice(0, 5)}`,
    monthlyTime && `Day ${monthlyDate ?? '?'} ${monthlyTime.slice(0, 5)}`,
  ]);
}

export const schedules = defineList<Schedule>()({
  summary: 'List when reports are mailed, and to whom',
  examples: ['report schedules', 'report schedules --report "SLA compliance"'],
  access: 'reports',
  filters: { report: { type: 'reference', to: REPORT, help: 'Only of this report' } },
  list: ({ api }, { filters: { report } }) =>
    api.pages(scheduled, { filter: report && { reportId: report.row.id } }),
  fields: {
    id: (schedule) => schedule.id?.toString(),
    name: (schedule) => schedule.title,
    reportId: (schedule) => schedule.reportId?.toString(),
    schedule: { kind: 'list', value: timesOf },
    timeZone: (schedule) => schedule.timeZone,
    formats: {
      kind: 'list',
      value: (schedule) =>
        present(schedule.attachmentTypes).map((type) => type.replace('REPORT_ATTACHMENT_TYPE_', '')),
    },
    recipients: {
      kind: 'list',
      value: ({ recipientEmails, rubrikRecipientUsers }) => [
        ...present(rubrikRecipientUsers).map(({ email }) => email),
        ...present(recipientEmails),
      ],
    },
    updatedAt: { kind: 'time', value: (schedule) => schedule.lastUpdatedAt },
  },
  columns: ['name', 'schedule', 'timeZone', 'recipients', 'formats', 'id'],
});
