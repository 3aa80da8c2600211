import { HOUR, MINUTE, SECOND } from '#core/base/clock';
import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { formatSeconds } from '#core/format/units';
import { defineAction, defineSummary, num, query, str, type Session } from '#core/model';
import type { LogSchedule, LogSettings } from '#core/workloads/declaration/database';
import { workloadArgument } from '#core/workloads/filters';
import { secondsOf } from '#core/workloads/kit/databases';
import { WORKLOAD, type Workload } from '#core/workloads/workload';
import { minutesOf } from '../sla/schedule';
import { supportFor } from './support';

const period = { duration: num, unit: str };
const schedule = { frequency: period, logRetention: period };

const slaOf = query(
  'hierarchyObject',
  { fid: 'UUID!' },
  { effectiveSlaDomain: { objectSpecificConfigs: { mssqlConfig: schedule, oracleConfig: schedule } } },
);

const logsOf = (workload: Workload) => supportFor(workload, 'logs', 'log settings');

async function slaSchedule({ api }: Session, workload: Workload): Promise<LogSchedule> {
  const { slaConfig } = await logsOf(workload);
  const config = (await api.send(slaOf, { fid: workload.id }))?.effectiveSlaDomain?.objectSpecificConfigs?.[
    slaConfig
  ];
  return {
    frequencySeconds: secondsOf(minutesOf(config?.frequency), 60),
    retentionSeconds: secondsOf(minutesOf(config?.logRetention), 60),
  };
}

/** The settings in effect. */
async function settingsOf(session: Session, workload: Workload): Promise<LogSettings> {
  const own = await (await logsOf(workload)).read(session, workload);
  return own.followsSla ? { ...own, ...(await slaSchedule(session, workload)) } : own;
}

export const logSettings = defineSummary<LogSettings & { workload: Workload }>()({
  summary: "Show how often a database's logs are backed up, and how long they are kept",
  examples: ['database log-settings SalesDB', 'database log-settings ORCLPROD'],
  access: 'inventory',
  filters: workloadArgument,
  load: async (session, { workload: { row } }) => ({ ...(await settingsOf(session, row)), workload: row }),
  fields: {
    id: (row) => row.workload.id,
    name: (row) => row.workload.name,
    frequencySeconds: { kind: 'seconds', value: (row) => row.frequencySeconds },
    retentionSeconds: { kind: 'seconds', value: (row) => row.retentionSeconds },
    followsSla: { kind: 'boolean', value: (row) => row.followsSla },
    recoveryModel: (row) => row.recoveryModel,
    isCopyOnly: { kind: 'boolean', value: (row) => row.isCopyOnly },
    note: (row) => row.notes.join(' ') || undefined,
  },
});

function ownSchedule(frequency: number | undefined, retention: number | undefined): LogSchedule {
  if (frequency === undefined && retention === undefined)
    throw usageError('Give --frequency or --retention, or --follow-sla.');
  if (frequency !== undefined && frequency % MINUTE !== 0)
    throw usageError('--frequency must be in whole minutes, such as 15m.');
  if (retention !== undefined && (retention === 0 || retention % HOUR !== 0))
    throw usageError('--retention must be in whole hours, such as 36h or 7d.');
  return {
    frequencySeconds: frequency && frequency / SECOND,
    retentionSeconds: retention && retention / SECOND,
  };
}

const describe = (seconds: number | undefined) =>
  seconds === undefined ? 'not stated' : seconds === 0 ? 'off' : formatSeconds(seconds);

const fromTo = (from: number | undefined, to: number | undefined) =>
  to === undefined || to === from ? describe(from) : `${describe(from)} to ${describe(to)}`;

export const setLogSettings = defineAction<Workload>()({
  summary: "Set how often a database's logs are backed up, and how long they are kept",
  examples: [
    'database set-log-settings SalesDB --frequency 5m --retention 14d --yes',
    'database set-log-settings SalesDB --follow-sla --yes',
  ],
  on: WORKLOAD,
  risk: 'disruptive',
  access: { anyOf: ['MANAGE_PROTECTION'] },
  inputs: {
    frequency: {
      type: 'duration',
      help: 'The time between log backups, such as 15m; 0 stops those of SQL Server',
    },
    retention: { type: 'duration', help: 'How long log backups are kept, such as 7d' },
    followSla: { type: 'boolean', help: 'Take both from its SLA domain' },
  },
  refuses: ({ state }) => (state === 'active' ? undefined : 'only a live database has log settings.'),
  async plan(session, workload, { frequency, retention, followSla: followsSla = false }) {
    const { id, name } = workload;
    const logs = await logsOf(workload);
    if (followsSla && (frequency ?? retention) !== undefined)
      throw usageError('--follow-sla cannot be used with --frequency or --retention.');
    const asked = followsSla ? await slaSchedule(session, workload) : ownSchedule(frequency, retention);
    if (followsSla && !asked.frequencySeconds)
      throw usageError(
        `${name} has no SLA domain with log backups to follow.`,
        'Give --frequency and --retention.',
      );
    const now = await settingsOf(session, workload);
    // What is not given stays as it is, also where it came from the SLA until now.
    const wanted = {
      frequencySeconds: asked.frequencySeconds ?? now.frequencySeconds,
      retentionSeconds: asked.retentionSeconds ?? now.retentionSeconds,
    };
    const fits = (found: LogSettings) =>
      (found.followsSla ?? followsSla) === followsSla &&
      (['frequencySeconds', 'retentionSeconds'] as const).every(
        (key) => (wanted[key] ?? found[key]) === found[key],
      );
    if (now.followsSla != null && fits(now)) return { unchanged: 'It has these log settings already.' };
    return logs.set(workload, followsSla ? { followsSla } : { followsSla, ...wanted }, {
      summary: followsSla
        ? `Make the log backups of ${name} follow its SLA domain`
        : `Set the log backups of ${name}`,
      facts: {
        Frequency: fromTo(now.frequencySeconds, wanted.frequencySeconds),
        Retention: fromTo(now.retentionSeconds, wanted.retentionSeconds),
      },
      warnings: present([
        ...now.notes,
        now.followsSla && !followsSla && 'Its log backups will no longer follow its SLA domain.',
        asked.frequencySeconds === 0 && 'Without log backups, it can be recovered only to its snapshots.',
        (wanted.retentionSeconds ?? Infinity) < (now.retentionSeconds ?? 0) &&
          'Older logs will expire, and the moments that they cover can no longer be recovered.',
      ]),
      verify: {
        shows: async (after) => fits(await settingsOf(after, workload)),
        lookWith: `database log-settings ${id}`,
        tries: 4,
        notYet: 'Requested, but not shown yet.',
      },
    });
  },
});
