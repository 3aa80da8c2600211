import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openConsole } from '#tests/support/console';
import { runScript } from '#tests/support/script';

test('the ransomware guide ends with both workloads restored from clean snapshots', async () => {
  const demo = await openConsole();
  const server = await demo.json('snapshot list fileserver-01');
  const share = await demo.json('snapshot list finance-share');
  const guide = readFileSync('docs/ransomware.md', 'utf8');
  const lines = [...guide.matchAll(/```sh\n(.*?)\n```/gs)].flatMap(([, block]) => block.split('\n'));

  let printed = '';
  for (const line of lines) {
    const { code, stdout, stderr } = await runScript(demo, line);
    expect(code, `${line}\n${stderr}`).toBe(0);
    printed += stdout;
  }

  expect(printed).toContain('HOW_TO_RECOVER_FILES.txt');
  const changes = demo.mutations().map(({ variables }) => JSON.stringify(variables));
  const restoredFrom = (snapshots) =>
    snapshots.flatMap(({ id }, age) => (changes.some((sent) => sent.includes(id)) ? age : []));
  // Two restores, two mounts and two anomalies resolved.
  expect(changes).toHaveLength(6);
  // The third newest looks harmless, but holds the dropper.
  expect(restoredFrom(server)).toEqual([3]);
  expect(restoredFrom(share)).toEqual([2]);
  expect(await demo.json('anomaly list')).toEqual([]);
}, 30_000);
