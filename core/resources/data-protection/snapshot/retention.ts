import { present } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { bool, change, defineAction, mutation } from '#core/model';
import { takenAtOf } from '#core/workloads/snapshots/select';
import { copiesOf, describeExpiry, expiryOf, isForever, isHeld, isKeptForever, isLocked } from './copies';
import { retentionOf } from './copies';
import { longestRetention, SLA } from './keeping';
import type { Snapshot } from '#core/workloads/snapshots/queries';
import { about, snapshotShows, noteInput } from './target';

const assignRetention = mutation(
  'assignRetentionSLAToSnapshots',
  {
    snapshotFids: '[UUID!]!',
    globalSlaAssignType: 'SlaAssignTypeEnum!',
    globalSlaOptionalFid: 'UUID',
    userNote: 'String',
  },
  { success: bool },
);

export const retention = defineAction<Snapshot>()({
  summary: 'Change how long a snapshot is kept',
  examples: [
    'snapshot retention latest --workload app-01 --forever --yes',
    'snapshot retention --workload app-01 --at 7d --sla Bronze --dry-run',
  ],
  risk: 'destructive',
  access: { anyOf: ['MANAGE_PROTECTION'] },
  inputs: {
    sla: { type: 'reference', to: SLA, help: 'Keep it as long as this SLA domain says' },
    forever: { type: 'boolean', help: 'Keep it until it is deleted' },
    ...noteInput,
  },
  steps: [
    {
      title: 'Retention',
      inputs: ['sla', 'forever', 'note'],
      warnings: [
        { when: { sla: true }, text: 'A snapshot that is older than the new retention will expire.' },
        { when: { forever: true }, text: 'It will take up storage until someone deletes it.' },
      ],
    },
  ],
  refuses: ({ isExpired }) => (isExpired ? 'it has expired.' : undefined),

  plan(session, snapshot, { sla, forever, note }) {
    if (Boolean(sla) === Boolean(forever)) throw usageError('Give either --sla or --forever.');
    const { display, clock } = session;
    const { id, target, what } = about(snapshot, session);
    const isAsAsked = (now: Snapshot | undefined) => {
      if (!now || now.pendingSla) return false;
      if (!sla) return isKeptForever(now) && copiesOf(now).every(isForever);
      // A scheduled snapshot under the same SLA may be due to go with a shorter tier.
      const isIndividual = now.isOnDemandSnapshot || retentionOf(now)?.isCustomRetentionApplied;
      return now.slaDomain?.id === sla.id && Boolean(isIndividual);
    };
    if (isAsAsked(snapshot))
      return { target, unchanged: sla ? `Already kept by ${sla.name}.` : 'Already kept forever.' };

    const longest = sla && longestRetention(sla.row);
    const until = sla ? (takenAtOf(snapshot) ?? NaN) + (longest?.length ?? NaN) : Infinity;
    const current = isKeptForever(snapshot) ? Infinity : (expiryOf(snapshot) ?? NaN);
    const shortens = until < current;
    const isUndated = copiesOf(snapshot).some((copy) => !copy.expirationTime);
    const isUnknown = sla !== undefined && !shortens && (isUndated || Number.isNaN(until - current));
    if (shortens && isLocked(snapshot))
      throw usageError(`Retention is locked on ${what}, so it can only be made longer.`);
    const how = sla ? `by SLA ${sla.name}` : 'forever';

    return change(
      assignRetention,
      {
        snapshotFids: [id],
        globalSlaAssignType: sla ? 'protectWithSlaId' : 'doNotProtect',
        globalSlaOptionalFid: sla?.id,
        userNote: note,
      },
      {
        target,
        summary: `Keep ${what} ${how}`,
        risk: shortens || isUnknown ? 'destructive' : 'disruptive',
        facts: {
          'Kept until': describeExpiry(snapshot, display),
          'Maximum retention': longest?.text,
          'New expiry, about': Number.isFinite(until) ? display.exactTime(until) : undefined,
        },
        warnings: present([
          shortens && 'This shortens its retention.',
          isUnknown && 'rsctl cannot tell whether this shortens its retention.',
          until <= clock.now() &&
            `It is older than that SLA keeps, so it will expire ${isHeld(snapshot) ? 'once its legal hold is removed' : 'at once'}.`,
          !sla && 'It will take up space until it is deleted.',
        ]),
        verify: snapshotShows(
          id,
          (now) => isAsAsked(now) || (until <= clock.now() && (!now || now.isExpired === true)),
          {
            done: `Now keeping ${what} ${how}.`,
            requested: 'The change was requested, and does not show yet.',
          },
        ),
      },
    );
  },
});
