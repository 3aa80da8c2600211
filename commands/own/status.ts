import { withTrace } from '#core/base/errors';
import { present } from '#core/base/collections';
import { eventStatus } from '#core/enums/activity';
import { errorOf } from '#core/resources/data-protection/event';
import { heading, span } from '#core/format/lines';
import { defineFields, fieldsForKeys } from '#core/model/field';
import { usedPercent } from '#core/resources/data-protection/cluster/fullness';
import type { Session } from '#core/console/session';
import { statusLines } from '#core/overview/status/lines';
import { loadStatus, type Status } from '#core/overview/status/load';
import { statusRecord } from '#core/overview/status/record';
import type { Context } from '../context';
import { deadlineOf, USUAL_DEADLINE } from '../deadline';
import { addExamples } from '../help';
import { printRow, printRows } from '../output/print';
import type { OwnCommand } from '../own-command';
import { openInConsole } from '../web';

type Fact = [
  section: string,
  name: string | null | undefined,
  value: string | number | null | undefined,
  detail?: string | null,
];

const FACT_FIELDS = defineFields<Fact>({
  section: ([section]) => section,
  name: ([, name]) => name,
  value: ([, , value]) => (value == null ? null : String(value)),
  detail: ([, , , detail]) => detail,
});

/** The status as flat rows, for the formats that have no nesting. */
function factsOf({ compliance, failedJobs, runningJobs, clusters, errors }: Status): Fact[] {
  const jobFacts = (section: string, jobs: Status['failedJobs']): Fact[] =>
    jobs
      ? [
          [`${section}s`, 'count', jobs.total ?? jobs.rows.length],
          ...jobs.rows.map((job): Fact => [
            section,
            job.objectName,
            eventStatus.describe(job.lastActivityStatus ?? '').label,
            errorOf(job) ?? job.progress,
          ]),
        ]
      : [];
  return [
    ...Object.entries(compliance ?? {}).map(([name, value]): Fact => [
      'compliance',
      name,
      value as number | null,
    ]),
    ...jobFacts('failedJob', failedJobs),
    ...jobFacts('runningJob', runningJobs),
    ...(clusters ?? []).flatMap((cluster): Fact[] => [
      ['clusterStatus', cluster.name, cluster.status],
      ['clusterHealth', cluster.name, cluster.systemStatus, cluster.systemStatusMessage],
      ['clusterUsedPercent', cluster.name, usedPercent(cluster)],
    ]),
    ...Object.entries(errors).map(([part, error]): Fact => ['unknown', part, null, withTrace(error)]),
  ];
}

async function printStatus(context: Context, session: Session, status: Status): Promise<void> {
  const { format, out } = context;
  const { display } = session;
  if (format === 'tsv' || format === 'csv')
    return void (await printRows(context, { fields: FACT_FIELDS }, display, factsOf(status)));
  if (format !== 'table') {
    const record = statusRecord(status, session);
    return printRow(context, { fields: fieldsForKeys(Object.keys(record)) }, display, record);
  }
  const who = present([status.identity?.user, session.label]).join('  ');
  // Room is left for the command itself, the title, a notice and the next prompt.
  const layout = { display, width: Math.min(out.width, 160), height: out.height - 5 };
  await out.lines([
    [heading(status.identity?.account ?? session.origin), span(`  ${who}`, 'muted')],
    [],
    ...statusLines(status, layout),
  ]);
}

export default {
  summary: 'Compliance, jobs and cluster health on one screen',
  define(command, context) {
    command.option('--deadline <duration>', 'What is not read by then is shown as unknown', USUAL_DEADLINE);
    addExamples(command, ['status', 'status -o json']).action(async (flags: { deadline: string }) => {
      const deadline = deadlineOf(context, flags.deadline);
      const session = await context.openSession({}, deadline.signal);
      if (context.options.web) return openInConsole(context, session, 'dashboard');
      const status = await loadStatus(session, deadline);
      await printStatus(context, session, status);

      const errors = Object.values(status.errors);
      const broken = errors.find((error) => error.kind !== 'forbidden');
      if (broken)
        throw broken.reword(`Part of the status could not be read. ${broken.message}`, { kind: 'partial' });
      for (const { message } of errors)
        session.notify({ level: 'warning', message: `Part of the status is withheld. ${message}` });
    });
  },
} satisfies OwnCommand;
