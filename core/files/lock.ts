import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';

/** A holder refreshes its lock twice in this time, so a lock that is older belongs to a killed process. */
const STALE_AFTER = 5000;

/** Runs `work` while no other process does so for the same path. */
export async function withFileLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const { default: lockfile } = await import('proper-lockfile');
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  const release = await lockfile.lock(path, {
    realpath: false,
    stale: STALE_AFTER,
    retries: { retries: 600, minTimeout: 10, maxTimeout: 100, randomize: true },
    // Every write under a lock is atomic, so losing the lock costs at worst a repeated request.
    onCompromised: () => {},
  });
  try {
    return await work();
  } finally {
    await release().catch(() => {});
  }
}
