import { expect, test } from 'vitest';
import { allSent } from '#tests/support/sent-log';
import { allOperations } from './declared';

test('every declared operation was sent to the demo console by some test', async () => {
  const sent = allSent();
  const unsent = (await allOperations()).filter(({ document }) => !sent.has(document));
  expect(unsent.map(({ document }) => document.slice(0, 160))).toEqual([]);
});
