import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KeyDecoder } from '#tui/kit/terminal/decoder';

function decode(...chunks) {
  const decoder = new KeyDecoder();
  return [...chunks.flatMap((chunk) => decoder.push(chunk)), ...decoder.flush()];
}
const names = (...chunks) => decode(...chunks).map((key) => key.name);

test('splits a clump into keys', () => {
  expect(names(':q\r\njj\x1b[A\x7f\x12 東\x1b')).toEqual([
    ':',
    'q',
    'enter',
    'j',
    'j',
    'up',
    'backspace',
    'ctrl-r',
    'space',
    '東',
    'esc',
  ]);
});

test('drops sequences that it does not know, rather than typing them', () => {
  expect(names('\x1b[29~\x1b[?1;2cj')).toEqual(['j']);
});

test('a paste is one key, with no Enter in it', () => {
  expect(decode('\x1b[200~a\r', 'q\x1b[20', '1~')).toEqual([{ name: 'paste', text: 'a q' }]);
});

test('where the input is split makes no difference', () => {
  const piece = fc.constantFrom(
    'j',
    '\r',
    '\n',
    '\x1b',
    '[',
    '\x1b[B',
    '\x1bOA',
    '\x1b[6~',
    '\x1b[200~x\x1b[201~',
    'é',
  );
  fc.assert(
    fc.property(fc.array(piece), fc.nat(), (pieces, cut) => {
      const input = pieces.join('');
      const at = cut % (input.length + 1);
      expect(decode(input.slice(0, at), input.slice(at))).toEqual(decode(input));
    }),
    { seed: 1 },
  );
});
