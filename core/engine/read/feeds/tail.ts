import { DAY, MINUTE, SECOND } from '#core/base/clock';
import { codeOf, messageOf, RsctlError, usageError } from '#core/base/errors';
import { withFileLock } from '#core/base/files/lock';
import { resolvePath } from '#core/base/files/read';
import type { Notice, Session } from '#core/console/session';
import type { Inputs, RawInputs } from '#core/model/input';
import type { ListView } from '#core/model/view';
import { resolveInputs } from '../inputs';
import { readCheckpoint, writeCheckpoint } from './checkpoint';
import { Follower, type FollowerOptions } from './follower';
import { asHolder } from './holder';

const LONGEST_PAUSE = 5 * MINUTE;
/** Long enough for the lock of a killed run to go stale. */
const LOCK_PATIENCE = 8 * SECOND;

export interface Tail extends Pick<FollowerOptions, 'view' | 'feed' | 'overlap' | 'emit' | 'isBatched'> {
  noun: string;
  filters: RawInputs;
  checkpoint?: string;
  once?: boolean;
  interval: number;
  /** Whether the reader has gone. */
  isClosed(): boolean;
  /** After each poll, with what has changed of the console's health. */
  onPolled(news: Notice | undefined): void;
}

/** A feed has no end. */
export const tailInputs = ({ filters }: ListView): Inputs =>
  Object.fromEntries(Object.entries(filters).filter(([key]) => key !== 'until' && key !== 'on'));

export function checkTail({ interval, checkpoint }: Pick<Tail, 'interval' | 'checkpoint'>): void {
  if (interval === 0 || interval > DAY) throw usageError('--interval must be above zero, and at most a day.');
  if (checkpoint === '') throw usageError('--checkpoint is empty.');
}

async function pollOnce(follower: Follower): Promise<void> {
  const failure = await follower.poll();
  if (!failure) return;
  if (follower.emitted === 0) throw failure;
  throw failure.reword(`The feed broke off after ${follower.emitted} records. ${failure.message}`, {
    kind: 'partial',
  });
}

/** Rides out any outage of the console, but not a refusal. */
async function follow(session: Session, follower: Follower, tail: Tail): Promise<void> {
  for (let failures = 0; !tail.isClosed();) {
    const failure = await follower.poll();
    if (failure && !['unreachable', 'failed', 'partial'].includes(failure.kind)) throw failure;
    const news: Notice = failure
      ? { level: 'warning', message: `Trying again. ${failure.message}` }
      : { level: 'info', message: 'The console answers again.' };
    tail.onPolled(Boolean(failure) === failures > 0 ? undefined : news);
    failures = failure ? failures + 1 : 0;
    const pause = Math.max(tail.interval, Math.min(tail.interval * 2 ** failures, LONGEST_PAUSE));
    if (!tail.isClosed()) await session.clock.sleep(pause, session.signal);
  }
}

/** Two runs on one checkpoint would each print the same records. */
async function alone(path: string | undefined, work: () => Promise<void>): Promise<void> {
  if (path === undefined) return work();
  await withFileLock(path, () => asHolder(path, work), LOCK_PATIENCE).catch((error: unknown) => {
    if (codeOf(error) === 'ELOCKED')
      throw new RsctlError('failed', `Another tail is using the checkpoint ${path}.`);
    throw codeOf(error) ? new RsctlError('failed', `Cannot write ${path}: ${messageOf(error)}`) : error;
  });
}

/** Gives each record of a feed once, from its checkpoint on. */
export async function runTail(session: Session, tail: Tail): Promise<void> {
  const path = tail.checkpoint && resolvePath(session.host, tail.checkpoint);
  const filters = await resolveInputs(session, tailInputs(tail.view), tail.filters);
  const account = [session.label ?? session.origin, session.signIn.org?.id].filter(Boolean).join(' ');
  const owner = { feed: tail.noun, account };
  await alone(path, async () => {
    const stored = path ? await readCheckpoint(path, owner) : undefined;
    const position = stored ?? { floor: filters.since as number, seen: new Map<string, number>() };
    const save = () => (path ? writeCheckpoint(path, owner, position) : Promise.resolve());
    // Saved before anything is read, so that a first run that fails does not move the start.
    await save();
    const follower = new Follower(session, { ...tail, filters, position, save });
    await (tail.once ? pollOnce(follower) : follow(session, follower, tail));
  });
}
