import stringWidth from 'string-width';

const ASCII = /^[ -~]*$/;
let segmenter: Intl.Segmenter | undefined;

const graphemesOf = (text: string) =>
  ASCII.test(text)
    ? [...text]
    : Array.from((segmenter ??= new Intl.Segmenter()).segment(text), (part) => part.segment);

/** Terminal cells, counting two for wide characters. */
export const widthOf = (text: string) => (ASCII.test(text) ? text.length : stringWidth(text));

/** The longest start of the text that fits. */
function headOf(text: string, width: number): string {
  let head = '';
  let used = 0;
  for (const grapheme of graphemesOf(text)) {
    used += widthOf(grapheme);
    if (used > width) break;
    head += grapheme;
  }
  return head;
}

export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return width < 1 ? '' : `${headOf(text, width - 1)}…`;
}

/** Exactly `width` cells. */
export function fit(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const cut = truncate(text, width);
  const padding = ' '.repeat(Math.max(0, width - widthOf(cut)));
  return align === 'right' ? padding + cut : cut + padding;
}

/** Breaks at spaces where it can, and inside a word where it must. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (widthOf(rest) > width) {
    const head = headOf(rest, width) || (graphemesOf(rest)[0] ?? rest);
    const space = rest[head.length] === ' ' ? head.length : head.lastIndexOf(' ');
    const end = space > 0 ? space : head.length;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return rest || lines.length === 0 ? [...lines, rest] : lines;
}
