// The API cannot close a managed volume without a snapshot, nor mark one in a way that can be read back.
import * as z from 'zod/mini';
import { present } from '#core/base/collections';
import { messageOf } from '#core/base/errors';
import { defineStore } from '#core/base/state/store';
import { pagedQuery, str, type Session } from '#core/model';

const dump = z.looseObject({
  /** Not the profile: all profiles of one console see the same snapshots. */
  account: z.string(),
  volumeId: z.string(),
  /** Its snapshot is the first from this time on, by the cluster's clock. */
  from: z.number(),
  snapshotId: z.optional(z.string()),
});

type Dump = z.infer<typeof dump>;

const store = defineStore<{ dumps: Dump[] }>({
  name: 'failed-dumps',
  folder: 'state',
  version: 1,
  empty: () => ({ dumps: [] }),
  schema: z.looseObject({ dumps: z.array(dump) }),
});

const snapshotTimes = pagedQuery(
  'snapshotOfASnappableConnection',
  { workloadId: 'String!', ignoreActiveWorkloadCheck: 'Boolean' },
  { id: str, date: str },
);

const accountOf = ({ label, origin }: Session) => label ?? origin;

const isOf = (session: Session, volumeId: string, one: Dump) =>
  one.account === accountOf(session) && one.volumeId === volumeId;

/** A volume's dumps, each with its snapshot where the console lists that by now. */
async function located(session: Session, workloadId: string, all: Dump[]): Promise<Dump[]> {
  const dumps = all.filter((one) => isOf(session, workloadId, one));
  if (dumps.every(({ snapshotId }) => snapshotId)) return dumps;
  const snapshots = (await session.api.all(snapshotTimes, { workloadId, ignoreActiveWorkloadCheck: true }))
    .map(({ id, date }) => ({ id: id ?? undefined, takenAt: Date.parse(date ?? '') }))
    .sort((a, b) => a.takenAt - b.takenAt);
  return dumps.map((one) => ({
    ...one,
    snapshotId: one.snapshotId ?? snapshots.find(({ takenAt }) => takenAt >= one.from)?.id,
  }));
}

/** The ids of the snapshots whose dump, run on this machine, was not seen to succeed. */
export async function failedDumpsOf(session: Session, workloadIds: readonly string[]): Promise<string[]> {
  const { dumps } = await store.peek(session.host);
  const found = await Promise.all(workloadIds.map((id) => located(session, id, dumps)));
  return present(found.flat().map(({ snapshotId }) => snapshotId));
}

/** A record that cannot be kept must neither stop a backup nor leave its volume open. */
async function rewrite(session: Session, change: (dumps: Dump[]) => Dump[]) {
  try {
    await store.update(session.host, (stored) => ({ ...stored, dumps: change(stored.dumps) }));
  } catch (error) {
    const message = `rsctl's record of failed dumps was not updated. ${messageOf(error)}`;
    session.notify({ level: 'warning', message });
  }
}

/** A dump counts as failed from its start, so that a kill leaves it on record too. */
export const noteDump = (session: Session, volumeId: string, from: number) =>
  rewrite(session, (dumps) => [...dumps, { account: accountOf(session), volumeId, from }]);

export const forgetDump = (session: Session, volumeId: string, from: unknown) =>
  rewrite(session, (dumps) => dumps.filter((one) => !isOf(session, volumeId, one) || one.from !== from));

/** Keeps the snapshots' ids, or the next snapshot would take the blame once one has expired. */
export async function pinDumps(session: Session, volumeId: string): Promise<void> {
  const known = await store.peek(session.host).then(
    ({ dumps }) => located(session, volumeId, dumps).catch(() => []),
    () => [],
  );
  if (known.length === 0) return;
  const pinned = (one: Dump) => isOf(session, volumeId, one) && known.find(({ from }) => from === one.from);
  await rewrite(session, (dumps) => dumps.map((one) => pinned(one) || one));
}
