import { expect, test } from 'vitest';
import { CATALOGUES } from '#core/i18n/catalogues.generated';
import { allAsked } from '#tests/support/asked-log';
import { screenText } from '../../scripts/untranslated/screen-text';

test('all of our own text that a screen asked for in some test is collected for translation', async () => {
  const { uses, strings } = await screenText();
  const collected = new Set(uses.map(({ text }) => text));
  // The console's words and a test's own also pass through `t`. Ours are in the source, and are not identifiers.
  const isOurs = ({ text, role }) =>
    role !== 'value' && strings.has(text) && /^\p{Lu}\p{Ll}|\p{L} /u.test(text);
  const translated = new Set(CATALOGUES.flatMap(Object.keys).map((key) => key.replace(/^\w+\|/, '')));
  const asked = allAsked();
  expect(asked.length).toBeGreaterThan(1000);
  const texts = asked.filter((one) => isOurs(one) || translated.has(one.text)).map(({ text }) => text);
  expect(
    [...new Set(texts)].filter((text) => !collected.has(text)),
    'Add these to BY_HAND in scripts/untranslated/screen-text.ts',
  ).toEqual([]);
});
