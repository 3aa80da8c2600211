import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kebabCase } from '#core/base/text';
import { optionsOf } from '#core/workloads/recovery/options';
import { findWorkloadType, WORKLOAD_TYPES } from '#core/workloads/registry';
import { openConsole, reply } from '#tests/support/console';
import { allCases, merged } from './cases';

const CASES = await allCases();

async function open({ word, target, verb, needs = '', input }) {
  const demo = await openConsole();
  const workload = await demo.json(`workload get ${target} --type ${word}`);
  const [, snapshot] = await demo.json(`snapshot list ${workload.id}`);
  const listed = await demo.rsctl(`destination list ${workload.id} -o json`);
  const places = listed.code === 0 ? JSON.parse(listed.stdout) : [];
  const idOf = (name) => places.find((place) => place.name === name)?.id ?? `no destination ${name}`;
  const stamp = `${snapshot.takenAt.slice(0, 16).replace(/[-:]/g, '')}Z`;
  if (input) writeFileSync(join(demo.folder, 'more.json'), JSON.stringify(input));
  // The value that every flag is tried with must also name a file, for those that take a secret.
  writeFileSync(join(demo.folder, '1'), 'open sesame');
  const argv = (flags) => {
    const given = flags.split(' ');
    // A flag under test takes the place of the one that the case needs.
    const kept = needs.split(/ (?=--)/).filter((pair) => !given.includes(pair.split(' ')[0]));
    const more = [...kept.flatMap((pair) => pair.split(' ')), ...given, input && '--input=more.json'];
    return ['workload', verb, workload.id, '--snapshot', snapshot.id, '--dry-run', ...more.filter(Boolean)];
  };
  return { demo, argv, known: { workload, snapshot, idOf, copyName: `${workload.name}-${stamp}` } };
}

test.for(CASES)('$word $verb: each flag changes its own variables, and no other', async (one) => {
  const { demo, argv, known } = await open(one);
  const { root, input, flags = {} } = one.expected(known);
  for (const [given, difference] of Object.entries({ '': {}, ...flags })) {
    const [planned] = await demo.json(argv(given));
    expect([planned.operation, planned.variables], given).toEqual([
      difference.instead?.root ?? root,
      { input: difference.instead?.input ?? merged(input, difference) },
    ]);
  }

  const own = findWorkloadType(one.word).recovery.options[one.verb];
  const spellings = Object.entries(own).flatMap(([key, { negatable }]) =>
    ['--', ...(negatable ? ['--no-'] : [])].map((start) => start + kebabCase(key)),
  );
  expect(Object.keys(flags).flatMap((given) => given.split(' '))).toEqual(expect.arrayContaining(spellings));

  for (const [key, { type, needsWait }] of Object.entries(optionsOf(one.verb)).filter(
    ([key]) => !(key in own),
  )) {
    const flag = `--${kebabCase(key)}`;
    const given = `${type === 'boolean' ? flag : `${flag} 1`}${needsWait ? ' --wait' : ''}`;
    const { code, stderr } = await demo.rsctl(argv(given));
    expect([code, stderr]).toEqual([2, expect.stringContaining(`${flag} does not apply`)]);
  }
  expect(demo.mutations()).toEqual([]);
});

test('every recovery of every type has a case', () => {
  const declared = WORKLOAD_TYPES.flatMap(({ word, recovery }) =>
    Object.keys(recovery?.options ?? {}).map((verb) => `${word} ${verb}`),
  );
  expect(CASES.map(({ word, verb }) => `${word} ${verb}`).sort()).toEqual(declared.sort());
});

test('two types cannot give one flag two meanings', () => {
  const typeWith = (word) => ({
    word,
    recovery: { options: { mount: { zone: { type: 'text', many: word === 'two', help: word } } } },
  });
  expect(() => optionsOf('mount', [typeWith('one'), typeWith('two')])).toThrow(
    'one and two disagree on what mount --zone takes',
  );
});

test.for(['restore', 'mount'])('%s stops at a field of the snapshot that was withheld', async (verb) => {
  const demo = await openConsole();
  const [{ id, takenAt }] = await demo.json('snapshot list app-01');
  const root = 'snapshotOfASnappableConnection';
  const nodes = [{ id, date: takenAt, isQuarantined: false, isCorrupted: null }];
  demo.answer(
    root,
    reply({
      data: { [root]: { nodes, pageInfo: { hasNextPage: false }, count: 1 } },
      errors: [
        { message: 'Not for you', path: [root, 'nodes', 0, 'isCorrupted'], extensions: { code: 403 } },
      ],
    }),
  );
  const { code, stderr } = await demo.rsctl(`workload ${verb} app-01 --snapshot latest --yes`);
  expect([code, stderr]).toEqual([5, expect.stringContaining('Not for you')]);
  expect(demo.mutations()).toEqual([]);
});
