import { mkdir, rmdir, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf } from '../errors';

/** A holder refreshes its lock twice in this time, so a lock that is older belongs to a killed process. */
const STALE_AFTER = 5000;
const NEVER = 2 ** 31 - 1;
const PATIENCE = 60_000;
const LONGEST_PAUSE = 100;

// Every write under a lock is atomic, so losing the lock costs at worst a repeated request.
const COMMON = { realpath: false, onCompromised: () => {} };

const isStale = (folder: string) =>
  stat(folder).then(
    ({ mtimeMs }) => Date.now() - mtimeMs > STALE_AFTER,
    () => false,
  );

async function acquire(path: string, patience: number): Promise<() => Promise<void>> {
  const { default: lockfile } = await import('proper-lockfile');
  const folder = `${path}.lock`;

  // Left to the library, two waiters can both find the lock stale, and the second then removes the first's new one.
  async function removeIfStale() {
    if (!(await isStale(folder))) return;
    const release = await lockfile.lock(`${path}.takeover`, { ...COMMON, stale: STALE_AFTER });
    try {
      if (await isStale(folder)) await rmdir(folder);
    } finally {
      await release();
    }
  }

  const deadline = Date.now() + patience;
  for (let tries = 1; ; tries++) {
    try {
      return await lockfile.lock(path, { ...COMMON, stale: NEVER, update: STALE_AFTER / 2 });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || Date.now() > deadline) throw error;
    }
    await removeIfStale().catch((error: unknown) => {
      if (codeOf(error) !== 'ELOCKED' && codeOf(error) !== 'ENOENT') throw error;
    });
    const pause = Math.min(10 * tries, LONGEST_PAUSE) * (0.5 + Math.random() / 2);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** Runs `work` while no other process does so for the same path. Past `patience` milliseconds it throws ELOCKED. */
export async function withFileLock<T>(path: string, work: () => Promise<T>, patience = PATIENCE): Promise<T> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const release = await acquire(path, patience);
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}

/** Whether a living process holds the lock of this path. */
export const isLocked = (path: string) =>
  stat(`${path}.lock`).then(
    ({ mtimeMs }) => Date.now() - mtimeMs <= STALE_AFTER,
    () => false,
  );
