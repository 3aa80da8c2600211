import { stripVTControlCharacters } from 'node:util';

/** Rules and bars, which would be read out one character at a time. */
const DECORATION = /[\u2500-\u259f]+|[-#.=_]{4,}/g;
const CURSOR = /^[›>] /;

const spoken = (frame: readonly string[]) =>
  frame
    .map((line) => stripVTControlCharacters(line).replace(DECORATION, ' ').trim().replace(/ {2,}/g, '  '))
    .filter(Boolean);

/** What is new in a frame, as plain lines to add below the last. The row that the cursor left is not new. */
export function narrate(shown: readonly string[], next: readonly string[]): string {
  const known = new Set(spoken(shown).flatMap((line) => [line, line.replace(CURSOR, '').trim()]));
  return spoken(next)
    .filter((line) => !known.has(line))
    .map((line) => `${line}\r\n`)
    .join('');
}
