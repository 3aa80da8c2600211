import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR, iso, MINUTE } from '#core/base/clock';
import { openConsole, reply } from '#tests/support/console';

const ONCE = 'audit tail --once --checkpoint at.json';

const recordsIn = (stdout) => stdout.split('\n').filter(Boolean).map(JSON.parse);

/** A console whose audit log is the list `log`, served three rows to a page. */
async function withLog() {
  const demo = await openConsole();
  const log = [];
  const broken = { page: undefined };
  demo.answer('userAuditConnection', (response, { variables: { filters, after = 0 } }) => {
    const start = Number(after);
    if (broken.page === start / 3) return reply('', 503)(response);
    const rows = log.filter(({ time }) => time > filters.timeGt).sort((a, b) => b.time.localeCompare(a.time));
    const pageInfo = { endCursor: String(start + 3), hasNextPage: start + 3 < rows.length };
    reply({ data: { userAuditConnection: { nodes: rows.slice(start, start + 3), pageInfo } } })(response);
  });
  const add = (...ages) =>
    ages.forEach((age) => log.push({ id: `r${log.length}`, time: iso(demo.clock.now() - age) }));
  const keys = async (line = ONCE) => recordsIn((await demo.rsctl(line)).stdout).map(({ key }) => key);
  return { ...demo, log, broken, add, keys };
}

test('an event comes again only when it has changed, under a new key', async () => {
  const demo = await openConsole();
  const tail = async () => recordsIn((await demo.rsctl('event tail --once --checkpoint at.json')).stdout);
  const first = await tail();
  expect(first.map(({ id }) => id).sort()).toEqual(
    (await demo.json('event list')).map(({ id }) => id).sort(),
  );
  expect(first.map(({ updatedAt }) => updatedAt)).toEqual(first.map(({ updatedAt }) => updatedAt).sort());
  expect(await tail()).toEqual([]);
  await demo.rsctl('workload backup app-01');
  const [queued] = await tail();
  demo.clock.advance(MINUTE);
  const [ended] = await tail();
  expect([ended.id, ended.status, ended.key === queued.key]).toEqual([queued.id, 'Success', false]);
});

test('over any run of equal times, late arrivals and outages, each record comes exactly once', async () => {
  const age = fc.constantFrom(0, 0, MINUTE, 3 * HOUR, 20 * HOUR, -HOUR);
  const round = fc.record({
    ages: fc.array(age, { maxLength: 5 }),
    wait: fc.constantFrom(0, MINUTE, 30 * HOUR),
    broken: fc.constantFrom(undefined, undefined, 0, 1),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(round, { maxLength: 5 }), async (rounds) => {
      const demo = await withLog();
      const seen = await demo.keys();
      for (const { ages, wait, broken } of [...rounds, { ages: [], wait: 0 }]) {
        demo.clock.advance(wait);
        demo.add(...ages);
        demo.broken.page = broken;
        seen.push(...(await demo.keys()));
      }
      expect(seen.sort()).toEqual(demo.log.map(({ id }) => id).sort());
    }),
    { seed: 11, numRuns: 25 },
  );
});

test('a read that breaks off exits 7, and the checkpoint forgets what is past the overlap', async () => {
  const demo = await withLog();
  demo.add(1, 2, 3, 4);
  demo.broken.page = 1;
  expect((await demo.rsctl(ONCE)).code).toBe(7);
  demo.broken.page = undefined;
  demo.clock.advance(48 * HOUR);
  demo.add(0);
  expect(await demo.keys()).toEqual(['r3', 'r4']);
  expect(Object.keys(JSON.parse(readFileSync(join(demo.folder, 'at.json'), 'utf8')).seen)).toEqual(['r4']);
});

test('it follows through an outage and a late arrival, and a clean stop repeats nothing', async () => {
  const demo = await withLog();
  demo.add(0);
  const stop = new AbortController();
  const steps = [() => (demo.broken.page = 0), () => stop.abort()];
  const { code, stdout, stderr } = await demo.rsctl('audit tail --checkpoint at.json', {
    signal: stop.signal,
    onStdout: () => steps.shift()(),
    onStderr(text) {
      if (!text.endsWith('empty body\n')) return;
      demo.broken.page = undefined;
      demo.add(5 * HOUR);
    },
  });
  expect([code, recordsIn(stdout).map(({ key }) => key)]).toEqual([130, ['r0', 'r1']]);
  expect(stderr).toMatch(/Trying again[^]*answers again/);
  expect(await demo.keys()).toEqual([]);
});

test("a damaged checkpoint, or another feed's, is refused and left alone", async () => {
  const demo = await withLog();
  await demo.rsctl(ONCE);
  expect(await demo.rsctl(ONCE.replace('audit', 'event'))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('that of audit'),
  });
  writeFileSync(join(demo.folder, 'at.json'), '{"version":1,');
  expect((await demo.rsctl(ONCE)).code).toBe(2);
  expect(readFileSync(join(demo.folder, 'at.json'), 'utf8')).toBe('{"version":1,');
});
