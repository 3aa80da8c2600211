import { readFile, rm, writeFile } from 'node:fs/promises';

const textOf = (path: string) => readFile(path, 'utf8').catch(() => '');

/** Names one living process for good, which a pid alone does not. Empty where the system does not say. */
async function markOf(pid: number): Promise<string> {
  const [boot, stat] = await Promise.all([
    textOf('/proc/sys/kernel/random/boot_id'),
    textOf(`/proc/${pid}/stat`),
  ]);
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, startedAt] = [fields[0], fields[19]];
  return startedAt && state !== 'Z' ? `${pid} ${startedAt} ${boot.trim()}` : '';
}

/**
 * Runs `work` under the lock of `path`, unless its last holder still lives. A run that is suspended, or whose
 * terminal is, cannot keep its lock fresh, and yet goes on printing when it wakes.
 */
export async function asHolder(path: string, work: () => Promise<void>): Promise<void> {
  const file = `${path}.holder`;
  const last = await textOf(file);
  if (last && last === (await markOf(parseInt(last))))
    throw Object.assign(new Error(`${path} is held`), { code: 'ELOCKED' });
  try {
    // eslint-disable-next-line no-restricted-globals -- Only the real process can be found alive.
    await writeFile(file, await markOf(process.pid), { mode: 0o600 });
    await work();
  } finally {
    await rm(file, { force: true }).catch(() => {});
  }
}
