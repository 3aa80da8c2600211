import { present } from '#core/base/collections';
import { humanize } from '#core/base/text';
import { bool, defineList, num, pagedQuery, str, type NodeOf } from '#core/model';
import type { ListSpec } from '#core/model/view';
import { REPORT } from './queries';

export const scheduled = pagedQuery(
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
    rubrikRecipientUsers: [{ id: str, email: str }],
    showChartsInEmailBody: bool,
    lastUpdatedAt: str,
  },
);

export type Schedule = NodeOf<typeof scheduled>;

export function timesOf({ dailyTime, weeklyDays, weeklyTime, monthlyDate, monthlyTime }: Schedule): string[] {
  const days = present(weeklyDays).map((day) => humanize(day).slice(0, 3));
  return present([
    dailyTime && `Daily ${dailyTime.slice(0, 5)}`,
    weeklyTime && `${days.join('/') || 'Weekly'} ${weeklyTime.slice(0, 5)}`,
    monthlyTime && `Day ${monthlyDate ?? '?'} ${monthlyTime.slice(0, 5)}`,
  ]);
}

export const formatsOf = ({ attachmentTypes }: Schedule) =>
  present(attachmentTypes).map((type) => type.replace('REPORT_ATTACHMENT_TYPE_', ''));

export const recipientsOf = ({ recipientEmails, rubrikRecipientUsers }: Schedule) => [
  ...present(rubrikRecipientUsers).map(({ email }) => email),
  ...present(recipientEmails),
];

const filters = { report: { type: 'reference', to: REPORT, help: 'Only of this report' } } as const;

export const scheduleList: ListSpec<Schedule, typeof filters, string, never> = {
  summary: 'List when reports are mailed, and to whom',
  examples: ['report schedules', 'report schedules --report "SLA compliance"'],
  access: 'reports',
  filters,
  list: ({ api }, { filters: { report } }) =>
    api.pages(scheduled, { filter: report && { reportId: report.row.id } }),
  fields: {
    id: (schedule) => schedule.id?.toString(),
    name: (schedule) => schedule.title,
    reportId: (schedule) => schedule.reportId?.toString(),
    schedule: { kind: 'list', value: timesOf },
    timeZone: (schedule) => schedule.timeZone,
    formats: { kind: 'list', value: formatsOf },
    recipients: { kind: 'list', value: recipientsOf },
    updatedAt: { kind: 'time', value: (schedule) => schedule.lastUpdatedAt },
  },
  columns: ['name', 'schedule', 'timeZone', 'recipients', 'formats', 'id'],
};

export const schedules = defineList<Schedule>()(scheduleList);
