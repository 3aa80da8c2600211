import { SECOND } from '#core/base/clock';
import { usageError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { noun, type Session } from '#core/model';

/** What every row of `cluster` has, however it was looked up. */
export interface ClusterRef {
  id: string;
  name?: string | null;
  status?: string | null;
}

export const clusterNoun = noun<ClusterRef>('cluster');

export const oneClusterInput = {
  cluster: { type: 'reference', to: clusterNoun, required: true, positional: true, help: 'The cluster' },
} as const;

export const anyClusterInput = {
  cluster: { type: 'reference', to: clusterNoun, positional: true, help: 'The cluster (default: all)' },
} as const;

export const whyUnreachable = ({ status }: Pick<ClusterRef, 'status'>) =>
  status === 'Disconnected' ? 'it is disconnected, so the console cannot reach it.' : undefined;

/** Reads a setting back. */
export const showing = <Now>(
  read: (session: Session) => Promise<Now>,
  isAsAsked: (now: Now) => boolean,
  lookWith: string,
) => ({ shows: async (after: Session) => isAsAsked(await read(after)), lookWith, tries: 3 });

export function needsOne(inputs: Record<string, unknown>): void {
  if (Object.values(inputs).some((value) => value !== undefined)) return;
  const flags = Object.keys(inputs).map((key) => `--${kebabCase(key)}`);
  throw usageError('Nothing to set.', `Give one of ${flags.join(', ')}.`);
}

/** For a step that someone takes elsewhere. Undefined after ten minutes. */
export async function lookUntil<Found>(session: Session, look: () => Promise<Found | undefined>) {
  for (let count = 0; count < 120; count++) {
    const found = await look();
    if (found) return found;
    await session.clock.sleep(5 * SECOND, session.signal);
  }
  return undefined;
}

export const CUT_OFF = 'A wrong setting can cut the cluster off from the console.';
