import { change, defineAction, idsOf, mutation, num, opaque } from '#core/model';
import { addressesIn, attachmentsOf, mailInputs, noRecipient } from './mail';
import { reports, type Report } from './queries';

const sendNow = mutation(
  'sendScheduledReportAsync',
  { input: 'SendScheduledReportAsyncInput!' },
  { jobId: num },
);
const deleteReport = mutation('deleteCustomReport', { input: 'DeleteCustomReportInput!' }, opaque);

export const send = defineAction<Report>()({
  summary: 'Mail a report once, now',
  examples: ['report send "SLA compliance" --to auditor@acme.example --format pdf --yes'],
  risk: 'disruptive',
  access: 'reports',
  inputs: mailInputs,
  plan(_session, { id, name }, { to, user = [], format = ['CSV' as const], charts = false }) {
    const addresses = addressesIn(to);
    const everyone = [...user.map((one) => one.name), ...addresses].join(', ');
    if (!everyone) throw noRecipient();
    const input = {
      reportId: id,
      nonRubrikUserEmails: addresses,
      rubrikUserIds: idsOf(user),
      attachmentTypes: attachmentsOf(format),
      showChartsInEmailBody: charts,
    };
    return change(
      sendNow,
      { input },
      {
        summary: `Mail ${name} to ${everyone}`,
        facts: { Attached: format.join(', ') },
        outcome: () => ({ message: 'The console took the request. It does not say whether mail arrives.' }),
      },
    );
  },
});

export const remove = defineAction<Report>()({
  summary: 'Delete a saved report',
  examples: ['report delete "Failed backups" --yes'],
  risk: 'destructive',
  access: { allOf: ['VIEW_REPORT', 'DELETE_REPORT'] },
  plan: (_session, { id, name, scheduledReportsCount: schedules }) =>
    change(
      deleteReport,
      { input: { id } },
      {
        summary: `Delete the report ${name}`,
        facts: { 'Schedules that end': schedules ? String(schedules) : undefined },
        warnings: ['Only the console can make a report again.'],
        verify: {
          shows: async ({ api }) => !(await api.all(reports, {})).some((report) => report.id === id),
          lookWith: 'report list',
        },
      },
    ),
});
