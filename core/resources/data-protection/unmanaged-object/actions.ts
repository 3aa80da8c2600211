import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import { bool, change, defineAction, mutation, type Session } from '#core/model';
import { note } from '../sla/plans';
import { longestRetention, SLA } from '../snapshot/keeping';
import { aboutObject, copiesOf, isHeld, snapshotsOfObject, unmanagedById, type Unmanaged } from './queries';

const assignRetention = mutation(
  'assignRetentionSLAToSnappables',
  {
    objectIds: '[UUID!]!',
    globalSlaAssignType: 'SlaAssignTypeEnum!',
    globalSlaOptionalFid: 'UUID',
    shouldApplyToNonPolicySnapshots: 'Boolean',
    userNote: 'String',
  },
  { success: bool },
);
const deleteSnapshots = mutation(
  'deleteSnapshotsOfUnmanagedObjects',
  { input: 'DeleteSnapshotsOfUnmanagedObjectsInput!' },
  { success: bool },
);

const refuses = ({ unmanagedStatus }: Unmanaged) =>
  unmanagedStatus === 'PROTECTED'
    ? 'an SLA domain still protects it. Use the snapshot commands for single snapshots.'
    : undefined;

async function snapshotsOf({ api }: Session, object: Unmanaged) {
  const snapshots = await api.all(snapshotsOfObject, aboutObject(object));
  if (snapshots.length === 0 && object.snapshotCount)
    throw new RsctlError(
      'failed',
      `The console counts ${countOf(object.snapshotCount, 'snapshot')} of ${object.name}, but lists none.`,
    );
  return snapshots;
}

const readAgain = (session: Session, { id, clusterUuid }: Unmanaged) =>
  unmanagedById(session, id ?? '', [clusterUuid ?? '']);

const isKeptBy = (now: Unmanaged | undefined, slaId: string) =>
  !!now && !now.pendingSla && [now.retentionSlaDomainRscManagedId, now.retentionSlaDomainId].includes(slaId);

export const keep = defineAction<Unmanaged>()({
  summary: 'Keep the snapshots of unmanaged objects as long as an SLA domain says',
  examples: ['unmanaged-object keep old-intranet --sla Gold --yes'],
  risk: 'disruptive',
  access: { anyOf: ['MANAGE_PROTECTION'] },
  inputs: {
    sla: { type: 'reference', to: SLA, required: true, help: 'The SLA domain' },
    includeOnDemand: { type: 'boolean', help: 'On-demand and downloaded snapshots too' },
    note,
  },
  refuses,
  async plan(session, object, { sla, includeOnDemand = false, note: userNote }) {
    const wasKept = isKeptBy(object, sla.id);
    if (wasKept && !includeOnDemand) return { unchanged: 'Already as asked.' };
    const snapshots = (await snapshotsOf(session, object)).filter(
      ({ snapshotType }) => includeOnDemand || snapshotType === 'UNMANAGED_SNAPSHOT_TYPE_POLICY_BASED',
    );
    const longest = longestRetention(sla.row);
    const tooOld = snapshots.filter(
      ({ date }) => !(Date.parse(date ?? '') + (longest?.length ?? NaN) > session.clock.now()),
    );
    return change(
      assignRetention,
      {
        objectIds: [object.id ?? ''],
        globalSlaAssignType: 'protectWithSlaId',
        globalSlaOptionalFid: sla.id,
        shouldApplyToNonPolicySnapshots: includeOnDemand,
        userNote,
      },
      {
        summary: `Keep ${countOf(snapshots.length, 'snapshot')} of ${object.name} under ${sla.name}`,
        facts: { 'Current SLA': object.retentionSlaDomainName, 'Kept for': longest?.text },
        warnings: present([
          tooOld.length > 0 &&
            (longest
              ? `This expires ${countOf(tooOld.length, 'snapshot')} older than ${longest.text}.`
              : 'Its retention cannot be read, so any snapshot may expire.'),
          'Snapshots that none of its tiers calls for may expire sooner.',
        ]),
        risk: tooOld.length > 0 ? 'destructive' : undefined,
        verify: {
          shows: async (after) =>
            isKeptBy(await readAgain(after, object), sla.id) && {
              message: `${sla.name} now keeps the snapshots of ${object.name}`,
            },
          lookWith: `unmanaged-object get ${object.id}`,
          tries: 4,
          notYet: 'Requested, but not shown yet.',
        },
      },
    );
  },
});

export const remove = defineAction<Unmanaged>()({
  summary: 'Delete every snapshot of unmanaged objects',
  examples: ['unmanaged-object delete old-intranet --yes'],
  risk: 'destructive',
  access: { anyOf: ['DELETE_SNAPSHOT'] },
  refuses,
  async plan(session, object) {
    const snapshots = await snapshotsOf(session, object);
    if (snapshots.length === 0) return { unchanged: 'It has no snapshots.' };
    const kept = snapshots.filter((one) => isHeld(one) || one.isRetentionLockApplied);
    if (kept.length > 0)
      throw usageError(
        `${object.name}: a legal hold or a retention lock keeps ${countOf(kept.length, 'snapshot')}.`,
        `See: rsctl unmanaged-object snapshots ${object.id}`,
      );
    const count = countOf(Math.max(snapshots.length, object.snapshotCount ?? 0), 'snapshot');
    const dates = present(snapshots.map(({ date }) => date?.slice(0, 10))).sort();
    return change(
      deleteSnapshots,
      { input: { objectIds: [object.id ?? ''] } },
      {
        summary: `Delete ${count} of ${object.name}`,
        facts: {
          Taken: `${dates[0]} to ${dates.at(-1)} (UTC)`,
          Copies: [...new Set(snapshots.flatMap(copiesOf).map(({ name }) => name))].join(', '),
        },
        warnings: ['That is all of them: it can never be recovered again.'],
        verify: {
          shows: async (after) =>
            !(await readAgain(after, object))?.snapshotCount && {
              message: `Deleted ${count} of ${object.name}`,
            },
          lookWith: `unmanaged-object get ${object.id}`,
          tries: 4,
          notYet: 'Deletion was requested, and snapshots are still there.',
        },
      },
    );
  },
});
