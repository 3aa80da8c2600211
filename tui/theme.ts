import { Chalk, type ForegroundColorName, type ModifierName } from 'chalk';
import type { Span, Tone } from '#core/format/lines';
import type { Env } from '#core/host';

export interface ScreenSpan extends Span {
  inverse?: boolean;
}

/** Core's `Line`, with what only a screen needs. */
export type ScreenLine = ScreenSpan[];

export interface Theme {
  paint(line: ScreenLine): string;
}

/** The terminal's own sixteen colours on its own background, so that light and dark both work. */
const STYLES: Record<Tone, ForegroundColorName | ModifierName> = {
  success: 'green',
  info: 'cyan',
  warning: 'yellow',
  critical: 'red',
  progress: 'cyan',
  paused: 'yellow',
  malicious: 'magenta',
  muted: 'dim',
};

export function createTheme(env: Env): Theme {
  // NO_COLOR leaves bold and inverse, without which there is no cursor to see.
  const hasColour = !env.NO_COLOR;
  const chalk = new Chalk({ level: 1 });
  const paintSpan = ({ text, tone, bold, inverse }: ScreenSpan) => {
    let style = tone && hasColour ? chalk[STYLES[tone]] : chalk;
    if (bold) style = style.bold;
    if (inverse) style = style.inverse;
    return style(text);
  };
  return { paint: (line) => line.map(paintSpan).join('') };
}
