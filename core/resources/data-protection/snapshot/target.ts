import { usageError } from '#core/base/errors';
import { isUuid } from '#core/base/ids';
import { noun, type Item, type Session } from '#core/model';
import type { Verification } from '#core/model/action';
import type { TargetSelector } from '#core/model/resource';
import {
  findSnapshot,
  isClean,
  isLatest,
  LATEST,
  snapshotSelector,
  takenAtOf,
} from '#core/workloads/snapshots/select';
import { workloadArgument } from '#core/workloads/filters';
import type { Workload } from '#core/workloads/workload';
import { snapshotById, type Snapshot } from '#core/workloads/snapshots/queries';
import { withVerdict } from '#core/workloads/snapshots/judging';

export const SNAPSHOT = noun<Snapshot>('snapshot');

export const noteInput = { note: { type: 'text', help: 'Why, for the audit log' } } as const;

export const optionalWorkload = {
  ...workloadArgument,
  workload: { ...workloadArgument.workload, positional: false, required: false },
} as const;

/** Lets `latest` and `--at` stand for a snapshot's id. */
export const byWorkload: TargetSelector<Snapshot> = {
  help: 'An id or a console URL, or with --workload: latest or clean. Leave it out for --at',
  inputs: {
    ...optionalWorkload,
    workload: { ...optionalWorkload.workload, help: 'The workload that latest or --at refers to' },
    at: snapshotSelector.at,
  },
  implied: ({ at }) => (at === undefined ? undefined : LATEST),
  async select(session, target, values) {
    const { workload, at, cluster, type } = values as Record<string, unknown> & {
      workload?: Item<Workload>;
      at?: number;
    };
    const isWord = isLatest(target) || isClean(target);
    if (at !== undefined && !isWord) throw usageError('Give a snapshot or --at, not both.');
    if (!workload && (isWord || cluster || type))
      throw usageError('Say whose snapshot with --workload.', 'For example: latest --workload app-01');
    const selector = { snapshot: at !== undefined && isLatest(target) ? undefined : target, at };
    const found = workload
      ? await findSnapshot(session, workload.row, selector)
      : isUuid(target) && (await snapshotById(session, target));
    if (!found) return undefined;
    // A plan that takes data from the snapshot asks for the verdict itself.
    return session.api.isPlanning ? found : withVerdict(session, found);
  },
};

/** A snapshot has no name, so it goes by its workload's: that is also what is typed to confirm. */
export function about(snapshot: Snapshot, { display }: Session) {
  const id = snapshot.id ?? '';
  const name = snapshot.workload?.name || id.slice(0, 8);
  return {
    id,
    target: { id, name },
    what: `the snapshot of ${name} from ${display.exactTime(takenAtOf(snapshot))}`,
  };
}

/** A cluster takes a change some time after the console has accepted it, so only a fresh read says it is done. */
export const snapshotShows = (
  id: string,
  isDone: (now: Snapshot | undefined) => boolean,
  words: { done: string; requested: string },
): Verification<unknown> => ({
  shows: async (after) => isDone(await snapshotById(after, id)) && { message: words.done },
  lookWith: `snapshot get ${id}`,
  notYet: words.requested,
});
