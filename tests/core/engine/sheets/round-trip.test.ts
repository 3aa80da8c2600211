import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encoderFor } from '../../../../commands/output/encoders';
import { findOne } from '#core/base/choose';
import { RsctlError } from '#core/base/errors';
import { loadResource } from '#core/catalog/resources';
import { readTargets, spellingsOf } from '#core/engine/read/sheets/targets';
import { wantedBy } from '#core/engine/read/sheets/wanted';
import { openConsole } from '#tests/support/console';

test('a list in any format, with any fields, reads back as the same targets or is refused', async () => {
  const demo = await openConsole();
  const keys = Object.keys((await demo.json('workload list --name app-01'))[0]);
  const likely = fc.shuffledSubarray(['id', 'name', 'cluster', 'clusterId', 'type', 'location', 'sla'], {
    minLength: 1,
  });
  let accepted = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('web-01', 'SalesDB'),
      fc.constantFrom('tsv', 'csv', 'json', 'ndjson', 'yaml', 'table', 'csv --no-header'),
      fc.oneof(likely, fc.shuffledSubarray(keys, { minLength: 1 })),
      async (name, format, fields) => {
        const list = `workload list --name ${name}`;
        const printed = await demo.rsctl(`${list} -o ${format} --fields ${fields.join()}`);
        const back = await demo.rsctl('workload backup --from - --dry-run -o json', {
          stdin: printed.stdout,
        });
        if (back.code !== 0) return void expect([2, 3]).toContain(back.code);
        accepted++;
        const idsOf = (rows) => rows.map(({ id }) => id);
        expect(idsOf(JSON.parse(back.stdout))).toEqual(idsOf(await demo.json(list)));
      },
    ),
    { seed: 13, numRuns: 40 },
  );
  expect(accepted).toBeGreaterThan(8);
});

test('no printed name is lost, or read as another only', async () => {
  const resource = await loadResource('workload');
  const wanted = await wantedBy({ resource, subject: resource });
  const piece = fc.constantFrom('a', 'id', 'name', ',', ';', '#', '-', '=', '\\', 't', "'", '|', '東', '"a"');
  const names = fc.array(fc.string({ unit: piece, minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(
      names,
      fc.constantFrom('tsv', 'csv', 'json', 'ndjson'),
      fc.boolean(),
      async (given, format, isAlone) => {
        const encoder = await encoderFor(format, isAlone ? ['name'] : ['name', 'cluster'], true);
        const text = encoder.page(given.map((name) => ({ name, cluster: 'c1' }))) + encoder.end();
        const { targets } = readTargets(text, { wanted, source: 'the list' });
        expect(targets).toHaveLength(given.length);
        for (const [at, { name, quotedName = name }] of targets.entries()) {
          expect([...spellingsOf(name), ...spellingsOf(quotedName)]).toContain(given[at]);
        }
      },
    ),
    { seed: 13, numRuns: 400 },
  );
});

test('names that look the same are one name, and two objects of it are refused', () => {
  const name = fc.string({ unit: fc.constantFrom(...'ab1éがü '), maxLength: 6 }).map((text) => `éa ${text}z`);
  const disguise = fc.constantFrom(
    (text) => text.normalize('NFD'),
    (text) => text.replaceAll(' ', '\u00a0'),
    (text) => text.replace('a', 'a\u200b'),
    (text) => text.replace('a', '\u00ad\u2060a'),
    (text) => text.replace('a', 'ａ'),
  );
  fc.assert(
    fc.property(name, disguise, (plain, disguised) => {
      const twins = [plain, disguised(plain)].map((name, at) => ({ id: String(at), name }));
      for (const { name } of twins) {
        for (const one of twins) expect(findOne(name.toUpperCase(), [one])).toBe(one);
        expect(() => findOne(name, twins)).toThrow(RsctlError);
      }
    }),
    { seed: 13, numRuns: 200 },
  );
});

test('a pasted name finds its workload', async () => {
  const demo = await openConsole();
  const { stdout } = await demo.rsctl('workload backup --from - --dry-run -o json', {
    stdin: 'ＡＰＰ\u200b-01',
  });
  expect(JSON.parse(stdout)).toMatchObject([{ name: 'app-01' }]);
});
