import { SECOND } from '#core/base/clock';
import { countOf } from '#core/base/text';
import { formatSeconds } from '#core/format/units';
import { surveyTimeliness, type Judged } from '#core/resources/data-protection/workload/late';
import { unknownBecause, type CheckState, type Metric, type Verdict } from './checks';
import { verdictOn, type Probe } from './probe';

const surveys = new WeakMap<Probe, Promise<Judged[]>>();

interface Question {
  /** Undefined for a workload of which there is nothing to say. */
  judge(row: Judged): [CheckState, string] | undefined;
  trouble: string;
  allWell: string;
  figures(rows: Judged[]): Record<string, number>;
}

/** The checks of this file share one reading of the workloads. */
async function ask(probe: Probe, question: Question): Promise<Verdict> {
  const survey = surveys.get(probe) ?? surveyTimeliness(probe.session, probe.scope);
  surveys.set(probe, survey);
  const rows = await survey;
  if (rows.length === 0) return unknownBecause('No protected workload can be seen.');
  const findings = rows.flatMap((row) => {
    const [status, message = ''] = question.judge(row) ?? [];
    return status ? [{ id: row.id || null, name: row.name, status, message }] : [];
  });
  const metrics = Object.entries(question.figures(rows)).map(([name, value]): Metric => ({ name, value }));
  return { ...verdictOn(findings, 'workload', question).verdict, metrics };
}

const count = (rows: Judged[], test: (row: Judged) => boolean) => rows.filter(test).length;

export const checkLate = (probe: Probe) =>
  ask(probe, {
    judge({ status, note, lateBySeconds = 0, sla }) {
      if (status === 'unknown') return ['unknown', note ?? ''];
      if (status !== 'late') return undefined;
      return [probe.judge('late', lateBySeconds * SECOND), `${formatSeconds(lateBySeconds)} late for ${sla}`];
    },
    trouble: 'late',
    allWell: 'No workload is late by as much as the threshold',
    figures: (rows) => ({
      workloads_late: count(rows, ({ status }) => status === 'late'),
      workloads_lateness_unknown: count(rows, ({ status }) => status === 'unknown'),
      workloads_paused: count(rows, ({ status }) => status === 'paused'),
      longest_lateness_seconds: rows.reduce((most, row) => Math.max(most, row.lateBySeconds ?? 0), 0),
    }),
  });

export const checkFirstBackup = (probe: Probe) =>
  ask(probe, {
    judge({ isAwaitingFirst, lastBackupAt, protectedOn }) {
      if (!isAwaitingFirst)
        return Number.isNaN(lastBackupAt) ? ['unknown', 'reports no last backup'] : undefined;
      const wait = probe.session.clock.now() - Date.parse(protectedOn ?? '');
      return Number.isNaN(wait)
        ? ['unknown', 'never backed up, and protected since an unknown time']
        : [
            probe.judge('first-backup', wait),
            `never backed up in ${formatSeconds(wait / SECOND)} of protection`,
          ];
    },
    trouble: 'awaiting a first backup',
    allWell: 'No workload has waited long for its first backup',
    figures: (rows) => ({ workloads_awaiting_first_backup: count(rows, (row) => row.isAwaitingFirst) }),
  });

export const checkLag = (probe: Probe, kind: 'archive' | 'replica') =>
  ask(probe, {
    judge({ [kind]: copies }) {
      if (copies?.state === 'unknown') return ['unknown', `the state of its ${kind} is not known`];
      if (copies?.state !== 'behind') return undefined;
      const lag = copies.snapshots ? `${countOf(copies.snapshots, 'snapshot')} behind` : 'behind';
      return [probe.judge(`${kind}-lag`, copies.snapshots || 1), `${kind} is ${lag}`];
    },
    trouble: `with the ${kind} behind`,
    allWell: `No ${kind} is behind by as much as the threshold`,
    figures: (rows) => ({
      [`workloads_${kind}_behind`]: count(rows, (row) => row[kind]?.state === 'behind'),
      [`workloads_${kind}_unknown`]: count(rows, (row) => row[kind]?.state === 'unknown'),
    }),
  });
