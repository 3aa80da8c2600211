import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redraw } from '#tui/kit/terminal/redraw';
import { linesOf } from './emulator';

test('any run of frames leaves the emulator showing the last', async () => {
  const frame = fc
    .tuple(fc.nat(4), fc.nat(9), fc.nat(9))
    .map(([top, length, odd]) =>
      Array.from({ length }, (_, row) => (row === odd ? 'odd' : `row ${top + row}`)),
    );
  const emulator = new xterm.Terminal({ cols: 20, rows: 10, allowProposedApi: true });
  await fc.assert(
    fc.asyncProperty(fc.array(frame, { minLength: 1 }), async (frames) => {
      const output = frames.map((next, index) => redraw(frames[index - 1] ?? [], next)).join('');
      await new Promise((done) => emulator.write(`\x1b[2J${output}`, done));
      expect(linesOf(emulator).join('\n').trimEnd()).toBe(frames.at(-1).join('\n'));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a long gap is stepped over, unless it is in inverse', () => {
  const gap = ' '.repeat(9);
  expect(redraw([], [`a${gap}\x1b[7mb${gap}c\x1b[27m${gap}d`])).toBe(
    `\x1b[1H\x1b[2Ka\x1b[9C\x1b[7mb${gap}c\x1b[27m\x1b[9Cd`,
  );
});

test('a line that is patched ends with the same cells as one that is written whole', async () => {
  const styles = ['%', '\x1b[7m%\x1b[27m', '\x1b[2m%\x1b[22m', '\x1b[1m\x1b[31m%\x1b[39m\x1b[22m'];
  const part = fc
    .tuple(fc.constantFrom(...styles), fc.constantFrom('alpha', 'b│', '       c', '…', '東京'))
    .map(([style, text]) => style.replace('%', text));
  const line = fc.array(part, { maxLength: 3 }).map((parts) => `one long start ${parts.join('')}`);
  const frame = fc.array(line, { minLength: 4, maxLength: 4 });
  const emulator = new xterm.Terminal({ cols: 40, rows: 5, allowProposedApi: true });
  async function cellsAfter(output) {
    await new Promise((done) => emulator.write(`\x1b[2J${output}`, done));
    return Array.from({ length: 160 }, (_, at) => {
      const cell = emulator.buffer.active.getLine(Math.floor(at / 40)).getCell(at % 40);
      const text = cell.getChars().trim();
      return [
        text,
        cell.isInverse(),
        ...(text ? [cell.isBold(), cell.isDim(), cell.getFgColor()] : []),
      ].join();
    });
  }
  await fc.assert(
    fc.asyncProperty(frame, frame, async (one, next) => {
      expect(await cellsAfter(redraw([], one) + redraw(one, next))).toEqual(
        await cellsAfter(redraw([], next)),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});
