import { present, sum } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { countOf } from '#core/base/text';
import { jobHandle } from '#core/engine/jobs/handle';
import { unnamedResult } from '#core/engine/jobs/job';
import { mutation, str, type Item, type ReplyOf, type Session } from '#core/model';
import type { Outcome } from '#core/model/action';
import { huntDetail } from '#core/workloads/snapshots/hunts';
import { resultOf, withUnscanned } from './shared';

export const startHunt = mutation('startThreatHuntV2', { input: 'StartThreatHuntV2Input!' }, { huntId: str });
export const startTurbo = mutation(
  'startTurboThreatHunt',
  { input: 'StartTurboThreatHuntInput!' },
  { huntId: str },
);
export const startBulk = mutation(
  'startBulkThreatHunt',
  { input: 'StartThreatHuntV2Input!' },
  { hunts: [{ huntId: str, status: str, config: { objectFids: [str] } }] },
);

async function findingOf(session: Session, huntId: string) {
  const detail = (await session.api.send(huntDetail, { huntId })) ?? {};
  const result = resultOf(await withUnscanned(session, { huntId, status: detail.status, detail }));
  if (result !== 'INCONCLUSIVE') return { ...detail, result };
  throw new RsctlError('partial', 'The hunt ended, but does not say what it found, so it proves nothing.', {
    hint: `See why with: rsctl threat-hunt results ${huntId}`,
  });
}

async function findings(session: Session, huntIds: string[]): Promise<Outcome> {
  const hunts = await Promise.all(huntIds.map((id) => findingOf(session, id)));
  const isClean = hunts.every(({ result }) => result === 'NO_MATCHES');
  const matched = sum(hunts.map((hunt) => hunt.totalMatchedSnapshots));
  const scanned = sum(hunts.map((hunt) => hunt.totalScannedSnapshots));
  const snapshots = countOf(scanned, 'snapshot');
  return {
    message: isClean
      ? `No matches in ${snapshots}.`
      : `MATCHES FOUND in ${matched || 'some'} of ${snapshots}.`,
    data: {
      result: isClean ? 'NO_MATCHES' : 'MATCHES_FOUND',
      matchedSnapshots: isClean ? 0 : matched || null,
      scannedSnapshots: scanned,
    },
  };
}

export function started(name: string, given: (string | null | undefined)[]): Outcome {
  const huntIds = present(given);
  const [huntId] = huntIds;
  if (!huntId || huntIds.length < given.length) throw unnamedResult('job');
  return {
    job: jobHandle('hunt', huntIds.join(':')),
    message: `Started the hunt "${name}"${huntIds.length > 1 ? `, which the console split in ${huntIds.length}` : ''}.`,
    data: { huntId, huntIds },
    afterJob: (session) => findings(session, huntIds),
  };
}

/** The console splits the workloads among several hunts, each of which may fail to start. */
export function startedInBulk(name: string, workloads: Item[], reply: ReplyOf<typeof startBulk>): Outcome {
  const hunts = present(reply.hunts);
  if (hunts.length === 0) throw unnamedResult('job');
  const running = hunts.filter(({ status }) => status !== 'HUNT_TRIGGER_FAILED');
  if (running.length === 0) throw new RsctlError('failed', 'The console could start none of the hunts.');
  const outcome = started(
    name,
    running.map(({ huntId }) => huntId),
  );
  const isLeftOut = ({ id }: Item) =>
    running.every(({ config }) => config?.objectFids?.includes(id) === false);
  const missed = workloads.filter(isLeftOut).map((workload) => workload.name);
  if (missed.length === 0 && running.length === hunts.length) return outcome;
  throw new RsctlError(
    'partial',
    `The hunt started only in part: ${missed.join(', ') || 'some workloads'} will not be searched.`,
    {
      hint: `Follow the rest with: rsctl job wait ${outcome.job}`,
    },
  );
}
