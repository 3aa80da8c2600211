import { RsctlError, usageError } from '#core/base/errors';
import { jobHandle } from '#core/engine/jobs/handle';
import { acceptedRequestId, requestStatus, type RequestStatus } from '#core/engine/jobs/request-status';
import { change, defineAction, mutation, type Session } from '#core/model';
import type { Outcome } from '#core/model/action';
import type { Item } from '#core/model/input';
import {
  isAlwaysMounted,
  isClosed,
  isOpen,
  newestSnapshotAt,
  type Volume,
} from '#core/workloads/types/managed-volume/volume';
import { realSla } from '#core/workloads/workload';

const reply = { asyncRequestStatus: requestStatus };
const beginSnapshot = mutation(
  'beginManagedVolumeSnapshot',
  { input: 'BeginManagedVolumeSnapshotInput!' },
  reply,
);
const endSnapshot = mutation('endManagedVolumeSnapshot', { input: 'EndManagedVolumeSnapshotInput!' }, reply);

export const access = { anyOf: ['TAKE_ON_DEMAND_SNAPSHOT'] } as const;

export const keptBy = {
  sla: {
    type: 'reference',
    to: 'sla',
    help: "The SLA domain that keeps the snapshot (default: the volume's own)",
  },
} as const;

export function refusalOf(volume: Volume): string | undefined {
  if (volume.isReplica) return 'a replica cannot be written to.';
  if (volume.isRelic) return 'it was deleted, and only its snapshots are left.';
  if (isAlwaysMounted(volume)) return undefined;
  return 'only an always-mounted volume is opened and closed by hand. Use workload backup.';
}

export function assertKept(volume: Volume, sla: Item | undefined): void {
  if (sla ?? realSla(volume.effectiveSlaDomain)) return;
  throw usageError(
    `${volume.name} has no SLA, so its snapshot would never expire.`,
    'Choose how long to keep it with --sla. See the choices with: rsctl sla list',
  );
}

function idsOf({ id, name, cluster }: Volume) {
  if (id && cluster?.id) return { id, clusterId: cluster.id };
  throw new RsctlError('failed', `The console did not say which cluster ${name} is on.`);
}

function jobOf(step: 'begin' | 'end', volume: Volume, request: RequestStatus | null | undefined) {
  const { id, clusterId } = idsOf(volume);
  const requestId = acceptedRequestId(request ?? {});
  return jobHandle('writes', step, clusterId, id, String(newestSnapshotAt(volume)), requestId);
}

export function opening(volume: Volume) {
  const { name, state } = volume;
  const { id } = idsOf(volume);
  // Two writers would share one snapshot, and the first to end it would cut the other off.
  if (isOpen(volume)) {
    throw usageError(
      `${name} is open already: something else may be writing to it.`,
      `If a run was killed, see: rsctl journal list. Otherwise close it with: rsctl managed-volume end ${id}`,
    );
  }
  if (!isClosed(volume)) throw new RsctlError('failed', `${name} is not ready to be opened (${state}).`);
  return change(
    beginSnapshot,
    { input: { id, config: { isAsync: true } } },
    {
      summary: `Open ${name} for writing`,
      outcome: ({ asyncRequestStatus: request }) => ({
        job: jobOf('begin', volume, request),
        carry: { openedAt: request?.startTime ?? null },
      }),
    },
  );
}

export function closing(volume: Volume, sla: Item | undefined, more?: (session: Session) => Outcome) {
  const params = { isAsync: true, retentionConfig: sla && { slaId: sla.id } };
  return change(
    endSnapshot,
    { input: { id: idsOf(volume).id, params } },
    {
      summary: `Close ${volume.name}, and keep what it holds as a snapshot`,
      facts: { SLA: sla?.name ?? realSla(volume.effectiveSlaDomain)?.name },
      outcome: ({ asyncRequestStatus: request }, session) => ({
        job: jobOf('end', volume, request),
        ...more?.(session),
      }),
    },
  );
}

export const begin = defineAction<Volume>()({
  summary: 'Open a volume for writing',
  examples: ['managed-volume begin pg-dumps --wait'],
  risk: 'reversible',
  access,
  startsJob: true,
  refuses: refusalOf,
  plan: (_session, volume) => opening(volume),
});

export const end = defineAction<Volume>()({
  summary: 'Close a volume, and keep what it holds as a snapshot',
  examples: ['managed-volume end etl-dumps --wait'],
  risk: 'reversible',
  access,
  startsJob: true,
  inputs: keptBy,
  refuses: refusalOf,
  plan(_session, volume, { sla }) {
    // Its state may lag, so it is left to the cluster to refuse a volume that is not open.
    assertKept(volume, sla);
    return closing(volume, sla);
  },
});
