import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { connect, fakeClock } from './support';

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), 'rsctl-demo-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'journal.json');
}

const snapshots = (demo) => demo.list('snapshot', { workload: 'app-01' });

it('loses no change among demos that share a journal, and forgets all on a reset', async () => {
  const options = { journal: scratchFile(), clock: fakeClock() };
  const [a, b] = await Promise.all([connect(options), connect(options)]);
  const before = await snapshots(a);
  await Promise.all([a, b, a, b].map((demo) => demo.backUp('app-01')));
  const after = await snapshots(a);
  expect(after).toHaveLength(before.length + 4);
  expect(await snapshots(b)).toEqual(after);
  expect(await snapshots(await connect(options))).toEqual(after);
  rmSync(options.journal);
  expect(await snapshots(b)).toEqual(before);
});

it('names the way out of a damaged journal', async () => {
  const journal = scratchFile();
  writeFileSync(journal, '{"version":1,"entr');
  await expect(connect({ journal })).rejects.toMatchObject({ hint: expect.stringContaining('demo reset') });
});

it('works from memory where it cannot write', async () => {
  const file = scratchFile();
  writeFileSync(file, '');
  const demo = await connect({ journal: join(file, 'below', 'journal.json') });
  const before = await snapshots(demo);
  await demo.backUp('app-01');
  expect(await snapshots(demo)).toHaveLength(before.length + 1);
});
