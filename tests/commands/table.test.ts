import { expect, test } from 'vitest';
import { TablePrinter } from '#commands/output/table';
import { Writer } from '#commands/streams/writer';

const fields = [
  { key: 'note', label: 'Note', kind: 'text', value: (row) => row[0] },
  { key: 'count', label: 'Count', kind: 'number', value: (row) => row[1] },
];

async function printed(rows) {
  let text = '';
  const stream = { on() {}, write: (more, done) => ((text += more), done()) };
  const out = new Writer(stream, { COLUMNS: '23' }, () => false);
  const source = { fields, display: { t: (word) => word } };
  await new TablePrinter(out, source, { header: true, mayDrop: true }).page(rows);
  return text.trimEnd().split('\n');
}

test('cells are padded, aligned and cut between characters', async () => {
  expect(
    await printed([
      ['東京', 7],
      ['😀'.repeat(20), 123],
    ]),
  ).toEqual(['NOTE              COUNT', '東京                  7', '😀😀😀😀😀😀😀…     123']);
});

test('text with marks that take no cell is not cut', async () => {
  expect((await printed([['ที่นี่ดีที่สุด', 1]]))[1]).toContain('ที่นี่ดีที่สุด');
});

test('a long page has one header and one set of widths', async () => {
  const lines = await printed(Array.from({ length: 150 }, (_, place) => [place ? 'a' : 'the widest', 1]));
  expect(lines).toHaveLength(151);
  expect(new Set(lines.map((line) => line.length))).toEqual(new Set([17]));
});
