import { widthOf } from '#core/format/width';

/** Each character, with the glyphs that it replaces. */
const GLYPHS_BY_ASCII: Record<string, string> = {
  '-': '─━┄┈╌═–—−·▂',
  '|': '│┃┆┊╎║▏▎▍',
  '>': '›»→▶▸►❯↳',
  '<': '‹«←◀◂◄',
  '^': '↑▲▴↗',
  v: '↓▼▾↘',
  '#': '█▓▉▊▋▌■▇',
  '=': '▄▅▆',
  ':': '▒▃',
  '.': '░',
  _: '▁',
  '~': '…≈',
  o: '○◯□◇◦☐',
  x: '✗✘×✕',
  '+': '✓✔',
  '!': '⚠',
  "'": '‘’',
  '"': '“”',
  '?': '\ufffd',
  '1': '¹',
  '2': '²',
  '3': '³',
};

const BY_GLYPH = new Map(
  Object.entries(GLYPHS_BY_ASCII).flatMap(([plain, glyphs]) =>
    [...glyphs].map((glyph) => [glyph, plain] as const),
  ),
);

function asciiOfBlock(glyph: string): string | undefined {
  if (/[\u2500-\u257f]/.test(glyph)) return '+';
  return /[•\u2190-\u2bff]/.test(glyph) ? '*' : undefined;
}

/** Replaces lines, bars and marks, cell for cell. Letters stay, or two different names could look the same. */
export const toAscii = (text: string) =>
  text.replace(/[^ -~]\ufe0f?/gu, (found) => {
    const [glyph = ''] = found;
    return (BY_GLYPH.get(glyph) ?? asciiOfBlock(glyph))?.repeat(widthOf(found)) ?? found;
  });
