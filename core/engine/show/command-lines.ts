import { quotedWord } from './command';
import { widthOf } from '#core/format/width';

/** A word that is too long for a line, as quoted pieces that a shell joins again. */
function piecesOf(word: string, width: number): string[] {
  if (widthOf(quotedWord(word)) <= width) return [quotedWord(word)];
  const pieces = [''];
  for (const character of word) {
    const last = pieces.pop() ?? '';
    const fits = last === '' || widthOf(quotedWord(last + character)) <= width;
    pieces.push(...(fits ? [last + character] : [last, character]));
  }
  return pieces.map(quotedWord);
}

/** A command over lines of at most `width` cells, continued so that it still runs when selected and pasted. */
export function commandLines(argv: readonly string[], width: number): string[] {
  const room = width - 2;
  const lines: string[] = [];
  let line = 'rsctl';
  for (const [place, word] of argv.entries()) {
    const [first = '', ...rest] = piecesOf(word, room - 2);
    const next = word.startsWith('--') ? argv[place + 1] : undefined;
    const value = next === undefined || next.startsWith('-') ? '' : ` ${quotedWord(next)}`;
    const together = widthOf(first + value) <= room - 2 ? first + value : first;
    if (widthOf(`${line} ${together}`) <= room) line += ` ${first}`;
    else {
      lines.push(`${line} \\`);
      line = `  ${first}`;
    }
    for (const piece of rest) {
      lines.push(`${line}\\`);
      line = piece;
    }
  }
  return [...lines, line];
}
