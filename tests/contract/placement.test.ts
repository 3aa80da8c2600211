import { readdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { AREAS } from '#core/access/areas';
import { loadAllResources } from '#core/catalog/resources';
import { TOPICS } from '#core/enums/topics';

test('core/enums holds only what `rsctl enum` lists by name', () => {
  const topics = readdirSync('core/enums').filter((file) => !['enum.ts', 'topics.ts'].includes(file));
  expect(TOPICS).toHaveLength(topics.length);
});

test('an access rule that an area already states is given by the name of that area', async () => {
  const spelledOut = (await loadAllResources()).flatMap(({ name, rows, views, actions }) =>
    Object.entries({ rows, ...views, ...actions }).flatMap(([verb, part]) =>
      Object.entries(AREAS)
        .filter(([, conditions]) => isDeepStrictEqual(part?.access, conditions))
        .map(([area]) => `${name} ${verb}: '${area}'`),
    ),
  );
  expect(spelledOut).toEqual([]);
});
