import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tsvLines } from '#core/format/delimited';
import { fitLine, span, textOf } from '#core/format/lines';
import { plainText } from '#core/base/text';
import { formatBytes, formatPercent, formatSeconds } from '#core/format/units';
import { fit, widthOf, wrap } from '#core/format/width';
import { jobHandle, parseHandle } from '#core/engine/jobs/handle';

const seeded = { seed: 7, numRuns: 300 };
const mixedText = fc.string({ unit: fc.constantFrom(...'ab -東京üé\t\n\u001b[m\u0007\\'), maxLength: 40 });
const width = fc.integer({ min: 2, max: 30 });

test('text is fitted and wrapped by the cells that it takes', () => {
  fc.assert(
    fc.property(mixedText.map(plainText), width, (text, cells) => {
      expect(widthOf(fit(text, cells))).toBe(cells);
      expect(widthOf(textOf(fitLine([span(text), span(text)], cells)))).toBe(cells);
      const lines = wrap(text, cells);
      expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(cells);
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    }),
    seeded,
  );
});

test('a TSV record is always one line with one cell for each value', () => {
  fc.assert(
    fc.property(fc.array(mixedText, { minLength: 1 }), (cells) => {
      const [line, ...rest] = tsvLines([cells]).split('\n');
      expect([line.split('\t').length, rest]).toEqual([cells.length, ['']]);
    }),
    seeded,
  );
});

test('a job handle is one shell word, and gives back its parts', async () => {
  const part = fc.string({ unit: 'grapheme', minLength: 1 });
  await fc.assert(
    fc.asyncProperty(part, part, async (clusterId, requestId) => {
      const handle = jobHandle('request', 'vsphere', clusterId, `${requestId}:::0`);
      expect(handle).toMatch(/^[\w.:%-]+$/);
      expect((await parseHandle(handle)).parts).toEqual({
        type: 'vsphere',
        clusterId,
        requestId: `${requestId}:::0`,
      });
    }),
    seeded,
  );
});

test('units', () => {
  expect([0, 999, 1500, 999_999, 2.5e12].map(formatBytes)).toEqual([
    '0 B',
    '999 B',
    '1.5 kB',
    '1.0 MB',
    '2.5 TB',
  ]);
  expect([0, 59, 3600, 90_061].map(formatSeconds)).toEqual(['0s', '59s', '1h', '1d 1h']);
  expect([99.9, 100].map(formatPercent)).toEqual(['99%', '100%']);
});
