import { iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { kebabCase } from '#core/base/text';
import { commandLine, sessionWords } from '#core/engine/show/command';
import { idsOf, type Session } from '#core/model';
import { findWorkloadType, workloadType } from '#core/workloads/registry';
import type { Group, Scope } from './causes';

/** More ids than this make a line too long to read. */
const MOST_IDS = 2;

/** What makes `event list` show the failures of this group, and no others. */
export const eventFilters = ({ id }: Group, { since, cluster, sla, type }: Scope) => ({
  cause: id,
  since: iso(since),
  cluster: idsOf(cluster),
  sla: idsOf(sla),
  objectType: type,
});

/** The last failed backup of each workload. */
export const failedBackupsOf = ({ lastFailures }: Group) =>
  present([...lastFailures.values()].map((one) => one.fid && one.type === 'BACKUP' && one.activitySeriesId));

/** Undefined where the API cannot run the job again: archival, replication and recovery. */
export function retryCommand(session: Session, group: Group, scope: Scope): string | undefined {
  const line = (...words: string[]) => commandLine([...sessionWords(session), ...words]);
  const failures = [...group.lastFailures.values()].filter(({ fid }) => fid);
  const backups = failedBackupsOf(group);
  if (backups.length > MOST_IDS) {
    const flags = Object.entries(eventFilters(group, scope)).flatMap(([key, values]) =>
      [values ?? []].flat().flatMap((value) => [`--${kebabCase(key)}`, value]),
    );
    const list = line(
      'event',
      'list',
      ...flags,
      ...(group.isCutOff ? ['--type', 'backup'] : []),
      '-o',
      'json',
    );
    return `${list} | ${line('event', 'retry', '--from', '-')}`;
  }
  if (backups.length > 0) return line('event', 'retry', ...backups);
  const logs = failures.filter(
    ({ type, objectType }) =>
      type === 'LOG_BACKUP' && findWorkloadType(objectType && workloadType.find(objectType))?.logBackup,
  );
  return logs.length > 0
    ? line('workload', 'backup', '--log', ...present(logs.map(({ fid }) => fid)))
    : undefined;
}
