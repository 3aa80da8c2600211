import { RsctlError, usageError } from '#core/base/errors';
import { requireSecret } from '#core/engine/read/secret';
import type { Session } from '#core/console/session';
import type { LogRanges, RecoveryOrder } from '../declaration/recovery';
import { describeDatabase, LOSES_LATER_CHANGES } from './databases';

type Maybe<T> = T | null | undefined;

/** These types list only ranges that can be recovered, and give them no status. */
export const usableRanges = (
  spans: readonly { startTime?: Maybe<string>; endTime?: Maybe<string> }[],
): LogRanges => ({
  data: spans.map(({ startTime, endTime }) => ({ beginTime: startTime, endTime, status: 'OK' })),
});

export function told<T>(value: Maybe<T>, what: string): T {
  if (!value) throw new RsctlError('failed', `The console did not say ${what}.`);
  return value;
}

/** What a review says of where the data goes. */
export interface Placement {
  summary?: string;
  risk?: 'destructive';
  facts: Record<string, string | undefined>;
  warnings: string[];
}

export const inPlace = (order: RecoveryOrder, what = describeDatabase(order)): Placement => ({
  facts: { Replaces: what },
  warnings: [LOSES_LATER_CHANGES],
});

/** For an export that replaces what is at its destination. The call has no guard of its own, so the user must say so. */
export function overwriting(
  { workload }: RecoveryOrder,
  isAllowed: boolean | undefined,
  what: string,
): Placement {
  if (!isAllowed)
    throw usageError(`This export of ${workload.name} replaces ${what}.`, 'Add --overwrite to allow that.');
  return {
    summary: `Export ${workload.name}, overwriting ${what}`,
    risk: 'destructive',
    facts: { Replaces: what },
    warnings: [],
  };
}

export const ontoItself = ({ workload }: RecoveryOrder) =>
  usageError(`That is ${workload.name} itself.`, 'Choose another destination, or use workload restore.');

/** With neither flag, the cluster signs in as it does for backups. */
export async function loginOf(
  session: Session,
  { user, passwordFile }: { user?: string; passwordFile?: string },
) {
  if (user === undefined && passwordFile === undefined) return undefined;
  if (!user) throw usageError('--user is required: the account that the password belongs to.');
  const password = await requireSecret(session, passwordFile, 'passwordFile', `The password of ${user}`);
  return { username: user, password };
}
