import { iso } from '#core/base/clock';
import { retentionOf } from '../../estate/periods';
import { NO_SLA } from '../../estate/workloads';
import { clusterById, connection, definePart, defineState, found, invalid, requestStatusOf } from '../../kit';
import { requires, slaById, snapshotById, snapshotsOf, startJob, workloadById } from '../../kit';
import type { Context, PageArguments, Resolver, Snapshot, Workload, World } from '../../kit';

const snapshotOf = (world: World, id: string) => found(snapshotById(world, id), 'Snapshot', id);

export const isLocked = (world: World, { slaId }: Snapshot) =>
  (world.slas.get(slaId)?.retentionLockMode ?? 'NO_MODE') !== 'NO_MODE';

const notes = defineState('snapshot notes', () => new Map<string, string>());
const holdsInPlace = defineState('holds in place', () => new Map<string, HoldConfig>());

interface HoldConfig {
  shouldHoldInPlace?: boolean;
  holdReplica?: boolean;
}

interface HoldInput {
  input: { snapshotIds: string[]; userNote?: string; holdConfig?: HoldConfig };
}

interface HoldQuery extends PageArguments {
  input: { clusterUuid?: string; snappableId?: string };
}

// Only snapshots that have been made can be held, so the rest need not be made.
const heldOf = (workload: Workload) => workload.snapshots?.filter(({ legalHold }) => legalHold) ?? [];

function heldWorkloads(context: Context, clusterUuid: string | undefined): Workload[] {
  requires(context, 'VIEW_INVENTORY');
  const cluster = clusterUuid ? clusterById(context.world, clusterUuid) : undefined;
  return [...context.world.workloads.values()].filter(
    (workload) => workload.cluster?.id === cluster?.id && heldOf(workload).length > 0,
  );
}

function startDownload(context: Context, snapshot: Snapshot, from: Source): unknown {
  const { workload, copies } = snapshot;
  const source = copies.find(({ id, kind }) => from.kinds.includes(kind) && id === (from.locationId ?? id));
  const { kind, name } = found(source, 'Location', from.locationId ?? 'archive');
  requires(
    context,
    kind === 'archive' ? 'DOWNLOAD_FROM_ARCHIVAL_LOCATION' : 'DOWNLOAD_SNAPSHOT_FROM_REPLICATION_TARGET',
  );
  const { cluster } = workload;
  if (!cluster || copies.some((copy) => copy.kind === 'local'))
    throw invalid('The snapshot is already local');
  const sla = from.slaId ? slaById(context.world, from.slaId) : undefined;
  const job = startJob(context, {
    type: 'Download',
    workload,
    what: `download of a snapshot of ${workload.name} from ${name}`,
    onSuccess({ now }) {
      const expiresAt = sla ? now + retentionOf(sla) : null;
      copies.unshift({ kind: 'local', id: cluster.id, name: cluster.name, expiresAt });
      snapshot.isDownloaded = true;
    },
  });
  return requestStatusOf(job);
}

interface Source {
  kinds: string[];
  locationId?: string;
  slaId?: string;
}

interface DownloadInput {
  input: { id?: string; snapshotId?: string; locationId?: string; downloadConfig?: { slaId?: string } };
}

export const download =
  (type: RegExp, ...kinds: string[]): Resolver =>
  ({ input }: DownloadInput, context) => {
    const id = input.snapshotId ?? input.id ?? '';
    const snapshot = snapshotOf(context.world, id);
    found(type.test(snapshot.workload.objectType), 'Snapshot', id);
    const { locationId, downloadConfig } = input;
    return startDownload(context, snapshot, { kinds, locationId, slaId: downloadConfig?.slaId });
  };

interface DatabaseDownload {
  input: { id: string; locationId: string; config: { recoveryPoint: { date: string }; slaId?: string } };
}

interface Retention {
  snapshotFids: string[];
  globalSlaAssignType: string;
  globalSlaOptionalFid?: string;
  userNote?: string;
}

function missedTimes({ history, missedSnapshots }: Workload): number[] {
  return Array.from(
    { length: missedSnapshots },
    (_, index) => history.newestAt + (index + 1) * history.interval,
  );
}

export default definePart({
  fields: {
    snapshot(snapshot, { world }) {
      const { id, legalHold, takenAt, workload } = snapshot;
      const userNote = notes(world).get(id) ?? legalHold?.note;
      return {
        fileCount: 40_000 + workload.index * 137,
        backupType: 'RUBRIK',
        pendingSla: null,
        pendingSnapshotDeletion: null,
        latestUserNote: userNote
          ? { objectId: id, time: iso(legalHold?.placedAt ?? takenAt), userNote }
          : null,
        ...(legalHold && {
          legalHoldInfo: { shouldHoldInPlace: true, holdReplica: false, ...holdsInPlace(world).get(id) },
        }),
      };
    },
    workload: (workload) => ({
      missedSnapshotConnection(
        args: PageArguments & { filter?: { timeRange?: { start: string; end: string } } },
      ) {
        const range = args.filter?.timeRange;
        const times = missedTimes(workload).filter(
          (time) => !range || (time >= Date.parse(range.start) && time <= Date.parse(range.end)),
        );
        return connection(times, args, (time) => ({ date: iso(time), archivalLocationType: ['LOCAL'] }));
      },
    }),
  },

  queries: {
    snappablesWithLegalHoldSnapshotsSummary: (args: HoldQuery, context) =>
      connection(heldWorkloads(context, args.input.clusterUuid), args, (workload) => ({
        id: workload.id,
        name: workload.name,
        snapshotCount: heldOf(workload).length,
      })),
    legalHoldSnapshotsForSnappable(args: HoldQuery, context) {
      const { clusterUuid, snappableId } = args.input;
      const held = heldWorkloads(context, clusterUuid)
        .filter(({ id }) => id === snappableId)
        .flatMap(heldOf);
      return connection(held, args, ({ id, takenAt, legalHold }) => ({
        id,
        snapshotTime: iso(takenAt),
        legalHoldTime: legalHold && iso(legalHold.placedAt),
      }));
    },
  },

  mutations: {
    createLegalHold({ input }: HoldInput, context) {
      requires(context, 'MANAGE_LEGAL_HOLD');
      const { world, now } = context;
      const snapshots = input.snapshotIds.flatMap((id) => snapshotById(world, id) ?? []);
      for (const snapshot of snapshots) {
        snapshot.legalHold = { placedAt: now, note: input.userNote ?? '' };
        holdsInPlace(world).set(snapshot.id, input.holdConfig ?? {});
        if (input.userNote) notes(world).set(snapshot.id, input.userNote);
      }
      return { snapshotIds: snapshots.map(({ id }) => id) };
    },
    dissolveLegalHold({ input }: HoldInput, context) {
      requires(context, 'MANAGE_LEGAL_HOLD');
      const { world } = context;
      const held = input.snapshotIds
        .flatMap((id) => snapshotById(world, id) ?? [])
        .filter((one) => one.legalHold);
      for (const snapshot of held) {
        delete snapshot.legalHold;
        if (input.userNote) notes(world).set(snapshot.id, input.userNote);
      }
      return { snapshotIds: held.map(({ id }) => id) };
    },
    assignRetentionSLAToSnapshots(args: Retention, context) {
      requires(context, 'MANAGE_PROTECTION');
      const { world, now } = context;
      const isForever = args.globalSlaAssignType !== 'protectWithSlaId';
      const sla = isForever ? undefined : slaById(world, args.globalSlaOptionalFid ?? '');
      const changes = args.snapshotFids.map((id) => {
        const snapshot = snapshotOf(world, id);
        const expiresAt = sla ? snapshot.takenAt + retentionOf(sla) : null;
        const shortens = snapshot.copies.some(
          (copy) => (copy.expiresAt ?? Infinity) > (expiresAt ?? Infinity),
        );
        if (shortens && isLocked(world, snapshot)) throw invalid('Retention is locked');
        return { snapshot, expiresAt };
      });
      for (const { snapshot, expiresAt } of changes) {
        const isKept = (expiresAt ?? Infinity) > now || snapshot.legalHold;
        snapshot.copies = isKept ? snapshot.copies.map((copy) => ({ ...copy, expiresAt })) : [];
        Object.assign(snapshot, { slaId: sla?.id ?? NO_SLA, hasCustomRetention: true });
        if (args.userNote) notes(world).set(snapshot.id, args.userNote);
      }
      return { success: true };
    },
    deleteUnmanagedSnapshots({ input }: { input: { snapshotIds: string[] } }, context) {
      requires(context, 'DELETE_SNAPSHOT');
      const { world } = context;
      const snapshots = input.snapshotIds.map((id) => snapshotOf(world, id));
      if (snapshots.some((snapshot) => snapshot.legalHold ?? isLocked(world, snapshot)))
        return { success: false };
      for (const snapshot of snapshots) {
        const all = snapshotsOf(world, snapshot.workload);
        all.splice(all.indexOf(snapshot), 1);
      }
      return { success: true };
    },
    downloadFromArchiveV2({ input: { id, locationId, config } }: DatabaseDownload, context) {
      const { date } = config.recoveryPoint;
      const snapshots = snapshotsOf(context.world, workloadById(context.world, id));
      const snapshot = snapshots.find(({ takenAt }) => takenAt <= Date.parse(date));
      const from = { kinds: ['archive'], locationId, slaId: config.slaId };
      return startDownload(context, found(snapshot, 'Recovery point', date), from);
    },
  },
});
