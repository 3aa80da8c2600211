import { expect, test } from 'vitest';
import { decodeText } from '#core/base/files/decode';

const utf16 = (text) => Buffer.from(text, 'utf16le');

test.for(['db', 'BM-01\n', 'café', 'a東京😀\r\n'])('%j reads as UTF-8 and UTF-16, marked or not', (text) => {
  for (const saved of [text, `\ufeff${text}`]) {
    for (const bytes of [Buffer.from(saved), utf16(saved), utf16(saved).swap16()])
      expect(decodeText(bytes)).toBe(text);
  }
});

test('Windows-1252 keeps what Latin-1 lacks', () => {
  expect(decodeText(Buffer.from('\x93caf\xe9\x94 \x80', 'latin1'))).toBe('“café” €');
});

test('an empty file is empty text', () => expect(decodeText(Buffer.alloc(0))).toBe(''));
