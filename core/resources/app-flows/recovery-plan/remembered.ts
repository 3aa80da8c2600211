import * as z from 'zod/mini';
import { messageOf } from '#core/base/errors';
import { defineStore } from '#core/base/state/store';
import type { Session } from '#core/model';
import type { PlanInfo } from './plans';
import type { Settings } from './settings';

/** A plan as rsctl last sent it. */
export interface Remembered {
  plan: PlanInfo;
  isHydrationEnabled?: boolean | null;
  settings?: Settings[];
  /** The console lists it, so only what the console cannot say is of use. */
  hasRun?: boolean;
}

const entry = z.looseObject({ plan: z.looseObject({ id: z.string(), name: z.string() }) });

const store = defineStore<{ accounts: Record<string, Remembered[]> }>({
  name: 'recovery-plans',
  folder: 'state',
  version: 1,
  empty: () => ({ accounts: {} }),
  schema: z.looseObject({ accounts: z.record(z.string(), z.array(entry)) }),
});

/** Not the profile: all profiles of one console see the same plans. */
const accountOf = ({ label, origin }: Session) => label ?? origin;

export const rememberedPlans = async (session: Session) =>
  (await store.peek(session.host)).accounts[accountOf(session)] ?? [];

export async function rewritePlans(session: Session, change: (plans: Remembered[]) => Remembered[]) {
  const account = accountOf(session);
  await store.update(session.host, (stored) => ({
    ...stored,
    accounts: { ...stored.accounts, [account]: change(stored.accounts[account] ?? []) },
  }));
}

/** Follows a change that the console has made, so a file that cannot be written must not pass for its failure. */
export async function remember(
  session: Session,
  id: string,
  change: (before?: Remembered) => Remembered | undefined,
) {
  try {
    const isIt = ({ plan }: Remembered) => plan.id === id;
    if (!change() && !(await rememberedPlans(session)).some(isIt)) return;
    await rewritePlans(session, (plans) => {
      const after = change(plans.find(isIt));
      return [...plans.filter((one) => !isIt(one)), ...(after ? [after] : [])];
    });
  } catch (error) {
    const message = `rsctl's own record of the plan ${id} was not updated. ${messageOf(error)}`;
    session.notify({ level: 'warning', message });
  }
}
