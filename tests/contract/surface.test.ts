import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { currentSurface } from './surface';

const FILE = new URL('fixtures/surface.tsv', import.meta.url);

const recordedSurface = () =>
  new Map(
    readFileSync(FILE, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split('\t'))
      .map(([topic, words]) => [topic, new Set(words?.match(/\S+/g))]),
  );

const missingFrom = (surface, wanted) =>
  [...wanted].flatMap(([topic, words]) =>
    surface.has(topic)
      ? [...words].filter((word) => !surface.get(topic).has(word)).map((word) => `${topic}: ${word}`)
      : [topic],
  );

test('all that was recorded of the public surface is still there, and nothing new goes unrecorded', async () => {
  const current = await currentSurface();
  expect(missingFrom(current, recordedSurface()), 'This would break scripts').toEqual([]);
  if (process.env.RECORD_SURFACE) {
    const lines = [...current].map(
      ([topic, words]) => `${[topic, [...words].sort().join(' ')].join('\t').trimEnd()}\n`,
    );
    writeFileSync(FILE, lines.sort().join(''));
  }
  expect(
    missingFrom(recordedSurface(), current),
    'Record it: RECORD_SURFACE=1 npx vitest run surface',
  ).toEqual([]);
});
