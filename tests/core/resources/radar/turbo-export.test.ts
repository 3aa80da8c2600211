import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openConsole, reply } from '#tests/support/console';

const ROOT = 'downloadTurboThreatHuntCsv';

async function afterHunt() {
  const demo = await openConsole();
  await demo.json('threat-hunt start --name Sweep --turbo --cluster london-01 --feed "Incident response"');
  return { ...demo, file: join(demo.folder, 'out', 'Sweep-results.csv') };
}

test("a turbo hunt's file is waited for and saved, also read-only, and never over another", async () => {
  const { rsctl, file } = await afterHunt();
  expect((await rsctl('threat-hunt export Sweep --dir out --read-only')).code).toBe(0);
  expect(readFileSync(file, 'utf8')).toMatch(/^Object,Path,SHA-256\n/);
  expect((await rsctl('threat-hunt export Sweep --dir out')).code).not.toBe(0);
  expect((await rsctl('threat-hunt export Dropper --dir out')).code).toBe(2);
});

test.for([
  ['CSV_GENERATION_FAILED', 1],
  ['CSV_GENERATION_STATUS_UNKNOWN', 8],
])('%s exits %i, saves nothing and shows no signature', async ([status, code]) => {
  const { rsctl, answer, file } = await afterHunt();
  answer(ROOT, reply({ data: { [ROOT]: { status, signedUrl: '/results.csv?X-Goog-Signature=0123abcd' } } }));
  const result = await rsctl('threat-hunt export Sweep --dir out --debug');
  expect([result.code, existsSync(file)]).toEqual([code, false]);
  expect(result.stderr).not.toContain('0123abcd');
});
