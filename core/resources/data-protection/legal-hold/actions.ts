import { present } from '#core/base/collections';
import { RsctlError, usageError } from '#core/base/errors';
import { change, defineAction, mutation, str } from '#core/model';
import { describeExpiry, expiryOf, isHeld } from '../snapshot/copies';
import type { Snapshot } from '#core/workloads/snapshots/queries';
import { about, noteInput, SNAPSHOT } from '../snapshot/target';

const reply = { snapshotIds: [str] };
const createHold = mutation('createLegalHold', { input: 'CreateLegalHoldInput!' }, reply);
const dissolveHold = mutation('dissolveLegalHold', { input: 'DissolveLegalHoldInput!' }, reply);

const access = { anyOf: ['MANAGE_LEGAL_HOLD'] } as const;

/** The console leaves out of its reply the snapshots that it did not change. */
const expecting =
  (id: string, message: string, failure: string) =>
  ({ snapshotIds }: { snapshotIds?: string[] | null }) => {
    if (snapshotIds?.includes(id)) return { message };
    throw new RsctlError('failed', failure, { hint: `Check with: rsctl snapshot get ${id}` });
  };

export const place = defineAction<Snapshot>()({
  summary: 'Keep snapshots from expiring or being deleted',
  examples: ['legal-hold place latest --workload app-01 --note "Case 2291"'],
  on: SNAPSHOT,
  risk: 'reversible',
  access,
  inputs: {
    ...noteInput,
    inPlace: { type: 'boolean', help: 'Hold it where it is now' },
    replicas: { type: 'boolean', help: 'Hold its replicas too (cloud workloads only)' },
  },
  refuses: ({ isExpired }) => (isExpired ? 'it has expired.' : undefined),

  plan(session, snapshot, { note, inPlace = false, replicas }) {
    const { id, target, what } = about(snapshot, session);
    if (replicas && snapshot.cluster)
      throw usageError(
        `${target.name}: --replicas is for cloud workloads. On a cluster, the SLA keeps replicas.`,
      );
    const hold = snapshot.legalHoldInfo;
    const asksMore = (inPlace && !hold?.shouldHoldInPlace) || (replicas && !hold?.holdReplica);
    if (hold && !asksMore) return { target, unchanged: 'Already on legal hold.' };
    const holdConfig = {
      shouldHoldInPlace: inPlace || Boolean(hold?.shouldHoldInPlace),
      holdReplica: replicas || Boolean(hold?.holdReplica),
    };
    return change(
      createHold,
      { input: { snapshotIds: [id], userNote: note, holdConfig } },
      {
        target,
        summary: `Place a legal hold on ${what}`,
        facts: { Note: note },
        outcome: expecting(id, `Holding ${what}.`, 'The console did not place the hold.'),
      },
    );
  },
});

export const remove = defineAction<Snapshot>()({
  summary: 'Let held snapshots expire again',
  examples: ['legal-hold remove --workload SalesDB --at 5d --note "Audit closed" --dry-run'],
  risk: 'destructive',
  access,
  inputs: noteInput,

  plan(session, snapshot, { note }) {
    const { id, target, what } = about(snapshot, session);
    if (!isHeld(snapshot)) return { target, unchanged: `There is no legal hold on ${what}.` };
    const isOverdue = (expiryOf(snapshot) ?? Infinity) <= session.clock.now();
    return change(
      dissolveHold,
      { input: { snapshotIds: [id], userNote: note } },
      {
        target,
        summary: `Remove the legal hold on ${what}`,
        facts: { 'Kept until': describeExpiry(snapshot, session.display), Note: note },
        warnings: present([
          isOverdue
            ? 'Its retention has run out, so it will expire at once.'
            : 'It can expire or be deleted again.',
        ]),
        outcome: expecting(id, `No longer holding ${what}.`, 'The console did not remove the hold.'),
      },
    );
  },
});
