import * as z from 'zod/mini';
import { defineStore } from '#core/base/state/store';
import { accountOf } from '#core/engine/change/journal/format';
import type { Session } from '#core/model';

const lastDrill = z.object({
  name: z.string(),
  outcome: z.string(),
  message: z.string(),
  at: z.number(),
  /** Also set by a drill that could not test it, so that a sample moves on. */
  triedAt: z.optional(z.number()),
  passedAt: z.optional(z.number()),
  snapshotId: z.optional(z.string()),
  recoverySeconds: z.optional(z.number()),
  run: z.optional(z.string()),
});

export type LastDrill = z.infer<typeof lastDrill>;

const schema = z.object({ accounts: z.record(z.string(), z.record(z.string(), lastDrill)) });

/** The journal forgets after a month, and drills are asked for by the quarter. */
const store = defineStore<z.infer<typeof schema>>({
  name: 'drills',
  folder: 'state',
  version: 1,
  schema,
  empty: () => ({ accounts: {} }),
});

/** By the id of the workload. */
export const lastDrills = async (session: Session): Promise<Partial<Record<string, LastDrill>>> =>
  (await store.read(session.host)).accounts[accountOf(session)] ?? {};

export const recordDrills = (session: Session, drills: [id: string, drill: LastDrill][]) =>
  store.update(session.host, (stored) => {
    const own = { ...stored.accounts[accountOf(session)] };
    for (const [id, drill] of drills) {
      const before = own[id];
      // A resume of an old run must not hide a newer drill, nor may one that was never begun hide any.
      const isKept = before && (before.at > drill.at || drill.outcome === 'not tested');
      const passedAt = drill.outcome === 'passed' ? drill.at : before?.passedAt;
      own[id] = {
        ...(isKept ? before : { ...drill, passedAt }),
        triedAt: Math.max(drill.at, before?.triedAt ?? 0),
      };
    }
    return { ...stored, accounts: { ...stored.accounts, [accountOf(session)]: own } };
  });
