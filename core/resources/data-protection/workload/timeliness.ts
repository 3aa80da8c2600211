import { SECOND } from '#core/base/clock';
import { present } from '#core/base/collections';
import type { KeyOf } from '#core/enums/enum';
import { defineEnum, num, pagedQuery, str, type NodeOf, type Session } from '#core/model';
import type { Workload } from '#core/workloads/workload';
import { byIdOrNone, isCutOff, readContacts, type Contact } from '../cluster/contact';
import { backupWindow } from '../sla/definition';
import { period, snapshotSchedule } from '../sla/schedule';
import { deadlineOf, intervalOf, latestDeadlineOf, zoneOf } from './deadline';

export const timeliness = defineEnum('timeliness', {
  late: 'critical',
  unknown: 'warning',
  'awaiting-first': { label: 'Awaiting first', tone: 'progress' },
  paused: 'paused',
  'on-time': { label: 'On time', tone: 'success' },
});

export const copyState = defineEnum('state of copies', {
  behind: 'critical',
  unknown: 'warning',
  current: 'success',
});

const timing = {
  baseFrequency: period,
  snapshotSchedule,
  backupWindows: [backupWindow],
  firstFullBackupWindows: [backupWindow],
  archivalSpecs: [{ threshold: num }],
  replicationSpecsV2: [{ retentionDuration: period }],
};

const schedules = pagedQuery(
  'slaDomains',
  { shouldShowPausedClusters: 'Boolean' },
  {
    id: str,
    '... on GlobalSlaReply': { ...timing, pausedClustersInfo: { pausedClusters: [{ id: str }] } },
    '... on ClusterSlaDomain': timing,
  },
);

type Schedule = NodeOf<typeof schedules> & { interval?: number };
type Place = Contact & { zone?: string };

interface Verdict {
  status: KeyOf<typeof timeliness>;
  dueAt?: number;
  lateBySeconds?: number;
  note?: string;
}

export interface Copies {
  state: KeyOf<typeof copyState>;
  /** The console's count of snapshots that are still to be copied. */
  snapshots?: number | null;
  /** How much older the newest copy is than the newest backup. */
  seconds: number;
}

export interface Timeliness extends Verdict {
  lastBackupAt: number;
  isAwaitingFirst: boolean;
  /** Undefined where the SLA makes no such copies. */
  archive?: Copies;
  replica?: Copies;
}

const timeOf = (text: string | null | undefined) => Date.parse(text ?? '');

const lastBackupOf = ({ live, reported }: Workload) =>
  timeOf(live.newestSnapshot?.date ?? reported.lastSnapshot);

const isAwaitingFirst = (workload: Workload) =>
  Number.isNaN(lastBackupOf(workload)) &&
  (workload.reported.awaitingFirstFull === true || workload.reported.totalSnapshots === 0);

const unknown = (note: string, dueAt?: number): Verdict => ({ status: 'unknown', note, dueAt });

function verdictOn(workload: Workload, now: number, sla?: Schedule, cluster?: Place): Verdict {
  const { live, reported } = workload;
  if (live.objectPauseStatus?.isEffectivelyPaused) return { status: 'paused' };
  if (cluster && sla?.pausedClustersInfo?.pausedClusters?.some(({ id }) => id === cluster.id))
    return { status: 'paused', note: 'Its SLA domain is paused on its cluster' };
  if (!sla) return unknown('Its SLA domain cannot be read');
  if (!sla.interval) return unknown('Its SLA domain has no schedule');
  const isFirst = isAwaitingFirst(workload);
  const due = (isFirst ? timeOf(reported.protectedOn) : lastBackupOf(workload)) + sla.interval;
  if (Number.isNaN(due))
    return unknown(
      isFirst ? 'Never backed up, and protected since an unknown time' : 'No last backup is reported',
    );

  const own = isFirst && sla.firstFullBackupWindows?.length ? sla.firstFullBackupWindows : sla.backupWindows;
  const windows = present(own);
  const inTime = isFirst ? 'awaiting-first' : 'on-time';
  const lacksZone = windows.length > 0 && !cluster?.zone;
  if (lacksZone && now <= due) return { status: inTime };
  const dueAt = lacksZone
    ? latestDeadlineOf(due, windows)
    : deadlineOf(due, sla.interval, windows, cluster?.zone ?? 'UTC');
  if (Number.isNaN(dueAt)) return unknown('Its backup window cannot be read');
  if (now <= dueAt)
    return lacksZone ? unknown('The time zone of its window is not known') : { status: inTime, dueAt };

  // A backup may have been taken since the console last heard.
  if (isCutOff(cluster) && !(timeOf(cluster?.lastConnectionTime) > dueAt))
    return unknown('Its cluster is disconnected', dueAt);
  if (live.newestSnapshot === undefined && !(timeOf(reported.pullTime) > dueAt))
    return unknown("The console's figures are older than its deadline", dueAt);
  const notes = present([
    isFirst && 'Never backed up',
    isCutOff(cluster) && 'Late already when its cluster was disconnected',
    lacksZone && 'At least this late, in any time zone',
  ]);
  const lateBySeconds = Math.ceil((now - dueAt) / SECOND);
  return { status: 'late', dueAt, lateBySeconds, note: notes.join('. ') || undefined };
}

/** The console judges copies itself, since only it knows which snapshots the SLA wants copied. */
function copiesOf(workload: Workload, kind: 'archival' | 'replication', sla?: Schedule, cluster?: Place) {
  const { reported } = workload;
  const compliance = reported[`${kind}ComplianceStatus`];
  const [specs, newest] =
    kind === 'archival'
      ? [sla?.archivalSpecs, reported.latestArchivalSnapshot]
      : [sla?.replicationSpecsV2, reported.latestReplicationSnapshot];
  const isBehind = compliance === 'OUT_OF_COMPLIANCE';
  if (!isBehind && (compliance === 'NOT_APPLICABLE' || specs?.length === 0)) return undefined;
  return {
    state: isBehind ? 'behind' : compliance === 'IN_COMPLIANCE' && !isCutOff(cluster) ? 'current' : 'unknown',
    snapshots: reported[`${kind}SnapshotLag`],
    seconds: Math.max(0, Math.round((timeOf(reported.lastSnapshot) - timeOf(newest)) / SECOND)),
  } satisfies Copies;
}

/** Reads the SLA domains and clusters once. What it gives judges a workload, if it is live and has an SLA. */
export async function timelinessJudge(session: Session) {
  const [domains, contacts] = await Promise.all([
    byIdOrNone(
      session,
      session.api.all(schedules, { shouldShowPausedClusters: true }),
      'Without the SLA domains, no workload can be judged.',
    ),
    readContacts(session),
  ]);
  const slas = new Map(
    [...domains].map(([id, sla]) => [
      id,
      { ...sla, interval: intervalOf(sla.snapshotSchedule, sla.baseFrequency) },
    ]),
  );
  const clusters = new Map([...contacts].map(([id, one]) => [id, { ...one, zone: zoneOf(one.timezone) }]));
  const now = session.clock.now();
  return (workload: Workload): Timeliness | undefined => {
    if (workload.state !== 'active' || !workload.sla) return undefined;
    const [sla, cluster] = [slas.get(workload.sla.id ?? ''), clusters.get(workload.cluster?.id ?? '')];
    return {
      ...verdictOn(workload, now, sla, cluster),
      lastBackupAt: lastBackupOf(workload),
      isAwaitingFirst: isAwaitingFirst(workload),
      archive: copiesOf(workload, 'archival', sla, cluster),
      replica: copiesOf(workload, 'replication', sla, cluster),
    };
  };
}
