import { Chalk, type ChalkInstance } from 'chalk';
import type { Span, Tone } from '#core/format/lines';
import type { Env } from '#core/base/host';
import { wantsAscii, type Settings } from '#core/base/display';
import { toAscii } from './terminal/ascii';

export interface ScreenSpan extends Span {
  inverse?: boolean;
}

/** Core's `Line`, with what only a screen needs. */
export type ScreenLine = ScreenSpan[];

export interface Theme {
  paint(line: ScreenLine): string;
}

type Palette = Partial<Record<Tone, ChalkInstance>>;

const chalk = new Chalk({ level: 2 });

const palette = (
  success: ChalkInstance,
  info: ChalkInstance,
  warning: ChalkInstance,
  critical: ChalkInstance,
  malicious: ChalkInstance,
): Palette => ({
  success,
  info,
  warning,
  critical,
  malicious,
  progress: info,
  paused: warning,
  muted: chalk.dim,
});

/** None of them paints the background. */
const PALETTES = {
  auto: palette(chalk.green, chalk.cyan, chalk.yellow, chalk.red, chalk.magenta),
  dark: palette(
    chalk.greenBright,
    chalk.cyanBright,
    chalk.yellowBright,
    chalk.redBright,
    chalk.magentaBright,
  ),
  // Of the sixteen colours, yellow, green and cyan are too pale on white.
  light: palette(
    chalk.ansi256(28),
    chalk.ansi256(25),
    chalk.ansi256(130),
    chalk.ansi256(160),
    chalk.ansi256(90),
  ),
  // Bold and inverse stay, so that the cursor and what is wrong still stand out.
  'no-color': { critical: chalk.bold, malicious: chalk.bold },
} satisfies Record<string, Palette>;

function paletteOf(name: Settings['theme'], env: Env): Palette {
  if (env.NO_COLOR) return PALETTES['no-color'];
  if (name !== 'auto' && name !== 'ascii') return PALETTES[name];
  // Some terminals give their background here, and 7 and 15 are the whites.
  return /;(7|15)$/.test(env.COLORFGBG ?? '') ? PALETTES.light : PALETTES.auto;
}

export function createTheme(name: Settings['theme'], env: Env): Theme {
  const styles = paletteOf(name, env);
  const isAscii = wantsAscii(name, env);
  const paintSpan = ({ text, tone, bold, inverse }: ScreenSpan) => {
    let style = (tone && styles[tone]) ?? chalk;
    if (bold) style = style.bold;
    if (inverse) style = style.inverse;
    return style(isAscii ? toAscii(text) : text);
  };
  return { paint: (line) => line.map(paintSpan).join('') };
}
