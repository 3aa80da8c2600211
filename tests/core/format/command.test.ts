import fc from 'fast-check';
import { expect, test } from 'vitest';
import { argvOf, commandLine } from '#core/engine/show/command';
import { commandLines } from '#core/engine/show/command-lines';
import { widthOf } from '#core/format/width';
import { argvsFromShell } from '#tests/support/shell';

const session = { signIn: {}, readOnly: false };
const character = fc.constantFrom(...`ab-=~*?!#$\`'"\\ ;&|<>(){}[],\n\t\x1b\u202e請求é😀`);
const word = fc.oneof(fc.string({ unit: character, maxLength: 90, size: 'max' }), fc.constant('--name'));
const argvs = fc.sample(fc.array(word, { minLength: 1, maxLength: 6 }), { seed: 1, numRuns: 200 });

test('a shell reads any words back as they were, from one line without controls', () => {
  const lines = argvs.map(commandLine);
  expect(argvsFromShell(lines)).toEqual(argvs);
  expect(lines.join('')).not.toMatch(/[\p{Cc}\u202e]/u);
});

test('a command that is folded to fit the screen still runs', () => {
  const folded = argvs.map((argv) => commandLines(argv, 40));
  expect(folded.flat().filter((line) => widthOf(line) > 40)).toEqual([]);
  expect(argvsFromShell(folded.map((lines) => lines.join('\n')))).toEqual(argvs);
});

test('text that looks like a flag stays a value, and a secret is left out', () => {
  const inputs = { name: { type: 'text' }, password: { type: 'secret' } };
  const spec = { words: ['a', 'b'], inputs, values: { name: '--yes', password: 'hunter2' }, targets: ['-y'] };
  expect(argvOf(spec, session)).toEqual(['a', 'b', '--name=--yes', '--password=-', '--', '-y']);
});

test('the command keeps to the same console and limits', () => {
  const words = ['status'];
  expect(argvOf({ words }, { ...session, label: 'DEMO' })).toEqual(['--demo', 'status']);
  const limited = { signIn: { profile: 'prod' }, readOnly: true };
  expect(argvOf({ words }, limited)).toEqual(['--profile', 'prod', '--read-only', 'status']);
});
