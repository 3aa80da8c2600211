import { plainText } from '#core/base/text';
import { fit, widthOf } from './width';

/** What a piece of text means. Each front end picks the colour. */
export type Tone =
  'success' | 'info' | 'warning' | 'critical' | 'progress' | 'paused' | 'malicious' | 'muted';

export interface Span {
  text: string;
  tone?: Tone;
  bold?: boolean;
}

/** One line of styled text, which both front ends can paint. */
export type Line = Span[];

/** The one way to make a span from text that we did not write. */
export const span = (text: string, tone?: Tone): Span => ({ text: plainText(text), tone });

export const heading = (text: string): Span => ({ text: plainText(text), bold: true });

export const textOf = (line: Line) => line.map((part) => part.text).join('');

/** Cuts or pads a line to exactly `width` cells. */
export function fitLine(line: Line, width: number, align: 'left' | 'right' = 'left'): Line {
  const spare = width - widthOf(textOf(line));
  if (spare >= 0) {
    const padding = { text: ' '.repeat(spare) };
    return spare === 0 ? line : align === 'right' ? [padding, ...line] : [...line, padding];
  }
  const fitted: Line = [];
  let left = width;
  for (const part of line) {
    if (widthOf(part.text) >= left) return [...fitted, { ...part, text: fit(`${part.text} `, left) }];
    fitted.push(part);
    left -= widthOf(part.text);
  }
  return fitted;
}

export function bar(percent: number, width: number, tone?: Tone): Line {
  const filled = Math.round((Math.min(100, Math.max(0, percent)) / 100) * width);
  return [
    { text: '█'.repeat(filled), tone },
    { text: '░'.repeat(width - filled), tone: 'muted' },
  ];
}
