import { DAY, HOUR, MINUTE, SECOND } from '#core/base/clock';
import { addEvent, EVENT_FAULTS, jobSteps } from '../events';
import { clusterNamed } from '../find';
import type { EventSeries, Fault, Workload, World } from '../../base/model';
import { seededSnapshotTime } from '../snapshots';
import { isLive, workloadNamed, workloadsByIndex } from '../workloads';

/** A large estate has events for this many workloads only, so that it starts quickly. */
const WORKLOADS_WITH_EVENTS = 300;
/** Which snapshots, counted back from the newest, have an event. */
const AGES = [0, 1, 8, 14, 21, 29];

const NOUNS: Record<string, string> = { Archive: 'archival', LOG_BACKUP: 'log backup' };

interface PastJob {
  type?: string;
  fault?: Fault;
  /** Given for a job that is still running. */
  progress?: number;
}

function addJob(
  world: World,
  workload: Workload,
  start: number,
  { type = 'Backup', fault, progress }: PastJob = {},
) {
  const what = `${NOUNS[type] ?? type.toLowerCase()} of ${workload.name}`;
  const steps: EventSeries['steps'] = [
    jobSteps.queued(start, what),
    jobSteps.running(start + 9 * SECOND, what),
  ];
  const end = start + (150 + ((workload.index * 97) % 700)) * SECOND;
  steps.push(
    progress === undefined
      ? jobSteps.ended(end, what, fault)
      : { time: world.anchor - MINUTE, status: 'Running', message: `Transferring data for ${what}` },
  );
  const { logicalBytes, history } = workload;
  const transferredBytes = fault ? undefined : Math.round(logicalBytes / 60);
  addEvent(world, {
    type,
    workload,
    steps,
    fault,
    progress,
    logicalBytes,
    transferredBytes,
    slaName: history.sla?.name,
  });
}

function seedBackups(world: World, workload: Workload) {
  const { history, missedSnapshots, cluster } = workload;
  for (const age of AGES) if (age < history.count) addJob(world, workload, seededSnapshotTime(workload, age));
  // A cluster that is cut off reports nothing, not even its failures.
  if (cluster?.status === 'Disconnected') return;
  const isVsphere = workload.objectType === 'VmwareVirtualMachine';
  const fault = workload.backupFault ?? (isVsphere ? EVENT_FAULTS.quiesce : EVENT_FAULTS.agent);
  for (let missed = 1; missed <= missedSnapshots; missed++) {
    addJob(world, workload, history.newestAt + missed * history.interval, { fault });
  }
}

export function seedEvents(world: World): void {
  const ago = (time: number) => world.anchor - time;
  for (const workload of workloadsByIndex(world).slice(0, WORKLOADS_WITH_EVENTS).filter(isLive)) {
    seedBackups(world, workload);
  }

  const job = (name: string, age: number, own: PastJob) =>
    addJob(world, workloadNamed(world, name), ago(age), own);
  job('nas-projects', 19 * HOUR, { progress: 71 });
  job('crm-01', 12 * MINUTE, { type: 'Replication', progress: 38 });
  job('LedgerDB', 25 * MINUTE, { type: 'Archive', progress: 84 });
  job('SalesDB', 45 * MINUTE, { type: 'LOG_BACKUP' });
  job('hr-files', 5 * HOUR, { type: 'Archive', fault: EVENT_FAULTS.space });
  job('app-01', 9 * HOUR, { type: 'Replication' });
  job('home-dirs', 6 * DAY, { type: 'Recovery' });

  for (const name of ['fileserver-01', 'finance-share']) {
    const message = `Found signs of encryption in a snapshot of ${name}`;
    addEvent(world, {
      type: 'Anomaly',
      severity: 'Critical',
      workload: workloadNamed(world, name),
      steps: [{ time: ago(7 * HOUR - 20 * MINUTE), status: 'Success', message }],
    });
  }
  addEvent(world, {
    type: 'Storage',
    cluster: clusterNamed(world, 'frankfurt-01'),
    steps: [
      { time: ago(11 * HOUR), status: 'Warning', message: 'Storage on frankfurt-01 is more than 90% full' },
    ],
  });
  const edge = clusterNamed(world, 'edge-austin');
  addEvent(world, {
    type: 'Connection',
    cluster: edge,
    steps: [{ time: edge.lastConnectedAt, status: 'Failure', message: 'Lost the connection to edge-austin' }],
  });
}
