import { ZERO_UUID } from '#core/base/ids';
import { stableUuid } from '../base/random';
import { ACCOUNT } from '../auth/users';
import { kindOf } from './kinds';
import type { EventSeries, EventStatus, EventStep, Fault, Workload, World } from '../base/model';

export const EVENT_FAULTS = {
  quiesce: {
    code: 'RBK20100021',
    message: 'Could not take a quiesced snapshot of the virtual machine',
    reason: 'VMware Tools did not answer within 15 minutes.',
    remedy: 'Restart VMware Tools in the guest, then take an on-demand snapshot.',
  },
  disk: {
    code: 'RBK20100043',
    message: "Could not read disk 'Hard disk 2'",
    reason: 'The datastore returned an I/O error during the transfer.',
    remedy: 'Check the datastore and consolidate the disks of the virtual machine.',
  },
  agent: {
    code: 'RBK20700008',
    message: 'Could not reach the backup service on the host',
    reason: 'The connection to port 12801 timed out.',
    remedy: 'Check that the host is up and that the firewall lets the cluster in.',
  },
  space: {
    code: 'RBK10300002',
    message: 'Could not upload the snapshot to the archival location',
    reason: 'The cluster has too little free space to stage the upload.',
    remedy: 'Free space on the cluster, or shorten local retention.',
  },
} satisfies Record<string, Fault>;

const UNDER_WAY: EventStatus[] = ['Queued', 'Running', 'TaskSuccess', 'TaskFailure', 'Canceling'];

export const lastStepOf = ({ steps }: EventSeries): EventStep => steps.at(-1) ?? steps[0];

export const isUnderWay = (event: EventSeries) => UNDER_WAY.includes(lastStepOf(event).status);

export const clusterIdOf = (event: EventSeries) => event.cluster?.id ?? ZERO_UUID;

export type EventSpec = Partial<EventSeries> & Pick<EventSeries, 'type' | 'steps'> & { workload?: Workload };

function objectOf({ workload, cluster }: EventSpec): EventSeries['object'] {
  if (workload) {
    const { id, name, location } = workload;
    return { id, name, location, type: kindOf(workload).eventType };
  }
  if (cluster) return { id: cluster.id, name: cluster.name, location: cluster.location, type: 'Cluster' };
  return { id: ZERO_UUID, name: ACCOUNT.name, location: '', type: 'PolarisAccount' };
}

/** An event of a workload, of a cluster, or of the account. A mutation passes `id: context.newId()`. */
export function addEvent(world: World, spec: EventSpec): EventSeries {
  const { workload, ...given } = spec;
  const object = spec.object ?? objectOf(spec);
  const status = spec.steps.at(-1)?.status;
  const event: EventSeries = {
    ...given,
    id: spec.id ?? stableUuid('event', spec.type, object.id, world.anchor - spec.steps[0].time),
    severity:
      spec.severity ?? (status === 'Failure' ? 'Critical' : status === 'Warning' ? 'Warning' : 'Info'),
    object,
    cluster: spec.cluster ?? workload?.cluster,
  };
  world.events.set(event.id, event);
  return event;
}

/** What each step of a job says. `what` reads like "backup of app-01". */
export const jobSteps = {
  queued: (time: number, what: string): EventStep => ({ time, status: 'Queued', message: `Queued ${what}` }),
  running: (time: number, what: string): EventStep => ({
    time,
    status: 'Running',
    message: `Started ${what}`,
  }),
  ended: (time: number, what: string, fault?: Fault): EventStep =>
    fault
      ? { time, status: 'Failure', message: `Failed ${what}: ${fault.message}` }
      : { time, status: 'Success', message: `Completed ${what}` },
};
