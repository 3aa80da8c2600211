import { present } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { bool, change, flow, mutation, num, query, str, type Session } from '#core/model';
import type { PlannedChange } from '#core/model/action';
import type { Workload } from '#core/workloads/workload';
import { readAssignment } from './assignment';
import type { WholeSla } from './read';
import { describePeriod, minutesOf } from './schedule';

const logSettings = query(
  'mssqlDatabase',
  { fid: 'UUID!' },
  { hasLogConfigFromSla: bool, copyOnly: bool, hostLogRetention: num, logBackupRetentionInHours: num },
);

const assignProperties = mutation(
  'assignMssqlSlaDomainPropertiesAsync',
  { input: 'AssignMssqlSlaDomainPropertiesAsyncInput!' },
  { items: [{ objectId: str }] },
);

interface Choices {
  applyToExisting?: boolean;
  includeOnDemand?: boolean;
  keepLogSettings?: boolean;
  note?: string;
}

/** An assignment leaves a SQL Server database with the log settings that it had. To follow the SLA's is a second call. */
export async function withSqlLogs(
  session: Session,
  workload: Workload,
  sla: WholeSla,
  choices: Choices,
  assignment: (session: Session) => Promise<PlannedChange>,
): Promise<PlannedChange> {
  const { id, name, objectType } = workload;
  const wanted = sla.objectSpecificConfigs?.mssqlConfig;
  if (objectType !== 'Mssql' || !wanted?.frequency?.duration || choices.keepLogSettings)
    return assignment(session);
  const own = await session.api.send(logSettings, { fid: id });
  if (own?.hasLogConfigFromSla == null)
    throw new RsctlError('failed', `The console did not say which log settings ${name} has.`, {
      hint: 'To assign it all the same, add --keep-log-settings.',
    });
  if (own.hasLogConfigFromSla) return assignment(session);
  // Something else backs up its logs, and would lose its chain.
  if (own.copyOnly) {
    session.notify({
      level: 'warning',
      message: `${name} is copy-only, so ${sla.name} will not back up its logs.`,
    });
    return assignment(session);
  }

  // To repeat an assignment must not undo log settings that were chosen since. A resume finishes what was confirmed.
  const first = await assignment(session);
  if ('unchanged' in first && !session.isResumed && !session.isInMidFlow) {
    const how = `For those of ${sla.name}: rsctl database set-log-settings ${id} --follow-sla`;
    return {
      ...first,
      unchanged: `${first.unchanged.replace(/\.$/, '')}. It keeps its own log settings. ${how}`,
    };
  }

  const ownRetention = { duration: own.logBackupRetentionInHours, unit: 'HOURS' };
  const warnings = present([
    minutesOf(wanted.logRetention) < minutesOf(ownRetention) &&
      `It keeps logs for ${describePeriod(wanted.logRetention)}, not ${describePeriod(ownRetention)}. To prevent that, add --keep-log-settings.`,
  ]);
  const updateInfo = {
    ids: [id],
    shouldApplyToExistingSnapshots: choices.applyToExisting ?? false,
    shouldApplyToNonPolicySnapshots: choices.includeOnDemand ?? false,
    mssqlSlaPatchProperties: {
      configuredSlaDomainId: sla.id,
      // The vendor's clients always send -1 here, which would undo a choice to keep logs on the host.
      mssqlSlaRelatedProperties: { hasLogConfigFromSla: true, hostLogRetention: own.hostLogRetention || -1 },
    },
  };
  const summary = `Make its log backups follow ${sla.name}`;
  const followLogs = change(
    assignProperties,
    { input: { updateInfo, userNote: choices.note } },
    {
      summary,
      verify: {
        async shows(after) {
          const [now, logs] = await Promise.all([
            readAssignment(after, workload),
            after.api.send(logSettings, { fid: id }),
          ]);
          return (
            !now?.pendingSla && now?.effectiveSlaDomain?.id === sla.id && logs?.hasLogConfigFromSla === true
          );
        },
        lookWith: `workload get ${id}`,
        tries: 4,
        notYet: 'Requested, but not shown yet.',
      },
    },
  );
  const planned = await flow(
    session,
    { summary: `Assign ${sla.name} to ${name}, with its log settings`, warnings },
    [
      {
        summary: `Assign ${sla.name}`,
        // The last stage reads both back, so that an assignment that is slow to show does not hold it up.
        plan: async (planning) => ({ ...(await assignment(planning)), verify: undefined }),
      },
      { summary, plan: () => followLogs },
    ],
  );
  return 'unchanged' in planned || warnings.length === 0
    ? planned
    : { ...planned, risk: planned.risk ?? 'disruptive' };
}
