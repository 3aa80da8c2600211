import * as ansi from '@alcalzone/ansi-tokenize';
import fc from 'fast-check';
import { Box, Text } from 'ink';
import { expect, test } from 'vitest';
import * as cached from '#tui/kit/terminal/cells';
import { renderFrames } from '#tui/kit/terminal/frames';
import { createTheme } from '#tui/kit/theme';

test('Ink lays out at the size of the terminal, and draws once for changes that come together', async () => {
  const size = { columns: 12, rows: 5 };
  const frames = [];
  const atRight = (text) => (
    <Box justifyContent="flex-end">
      <Text>{text}</Text>
    </Box>
  );
  const ink = renderFrames(
    atRight('one'),
    () => size,
    (frame) => frames.push(frame),
  );
  size.columns = 8;
  for (const text of ['two', 'three', 'four']) ink.rerender(atRight(text));
  await ink.drawn();
  expect(frames).toEqual(['         one', '    four']);
  ink.unmount();
});

test('the cache of cells gives what the package gives, the first time and the second', () => {
  const part = fc.record({
    text: fc.constantFrom('a', '  ', '東京', '█░', 'e\u0301', '⚠️'),
    tone: fc.constantFrom(undefined, 'muted', 'info', 'critical'),
    bold: fc.boolean(),
    inverse: fc.boolean(),
  });
  const through = (from, line) => from.styledCharsToString(from.styledCharsFromTokens(from.tokenize(line)));
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const line = createTheme('light', {}).paint(parts);
      const wanted = through(ansi, line);
      expect([through(cached, line), through(cached, line)]).toEqual([wanted, wanted]);
    }),
    { seed: 1 },
  );
});

test('the cache keeps the lines in use, and forgets the others', () => {
  const [header, gone] = [cached.tokenize('header'), cached.tokenize('gone')];
  for (let count = 0; count < cached.MAX_LINES_KEPT; count++) {
    cached.tokenize(`row ${count}`);
    expect(cached.tokenize('header')).toBe(header);
  }
  expect(cached.tokenize('gone')).not.toBe(gone);
});
