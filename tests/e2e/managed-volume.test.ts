import { once } from 'node:events';
import { expect, test } from 'vitest';
import { systemClock } from '#core/base/clock';
import { builtConsole } from './support';

// It ends by itself once nobody reads it.
const DUMP = 'setInterval(() => console.log("dumping"), 50)';

test('after a kill, a resume closes the volume and calls the dump failed', { timeout: 60_000 }, async () => {
  const demo = await builtConsole({ clock: systemClock });
  const stateOf = async () => (await demo.json('managed-volume get pg-dumps')).state;
  const { child, ended } = demo.start([
    'managed-volume',
    'run',
    'pg-dumps',
    '--',
    process.execPath,
    '-e',
    DUMP,
  ]);
  await once(child.stdout, 'data');
  child.kill('SIGKILL');
  await ended;
  expect(await stateOf()).toBe('SNAPSHOTTING');

  const [{ id }] = JSON.parse((await demo.run('journal list -o json')).stdout);
  const { code, stdout, stderr } = await demo.run(`journal resume ${id} --yes -o json`);
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('It was cut off')]);
  expect(JSON.parse(stdout)).toMatchObject([{ status: 'failed', isGoodBackup: false }]);
  expect(stderr).not.toContain('dumping');
  expect(await stateOf()).toBe('EXPORTED');
  expect(JSON.parse((await demo.run('snapshot list pg-dumps -o json')).stdout)[0].verdict).toBe('failedDump');
});
