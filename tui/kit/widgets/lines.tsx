import { Text, Transform } from 'ink';
import { memo, useMemo } from 'react';
import { fitLine, span, textOf, type Tone } from '#core/format/lines';
import { plainText } from '#core/base/text';
import { widthOf, wrap } from '#core/format/width';
import { useKit, usePane, useSetting } from '../context';
import { createTheme, type ScreenLine } from '../theme';

/**
 * Ink keeps every text that it ever measured, and cannot be made to forget one. A line is already cut to its pane, so
 * Ink measures a blank, and gets the line when it draws.
 */
const Row = memo(({ text }: { text: string }) => (
  <Transform transform={() => text} accessibilityLabel={text}>
    <Text> </Text>
  </Transform>
));

/** The one way to draw: each line is cut to the pane. With `height`, exactly that many lines. */
export function Lines({ lines, height }: { lines: readonly ScreenLine[]; height?: number }) {
  const { env } = useKit().session.host;
  const name = useSetting('theme');
  const theme = useMemo(() => createTheme(name, env), [name, env]);
  const pane = usePane();
  if (!pane.isActive) return null;
  return Array.from({ length: Math.min(height ?? lines.length, pane.height) }, (_, row) => {
    // Whoever made the line, no control character gets past here.
    const line = (lines[row] ?? []).map((part) => ({ ...part, text: plainText(part.text) }));
    const fitted = widthOf(textOf(line)) > pane.width ? fitLine(line, pane.width) : line;
    return <Row key={row} text={theme.paint(fitted)} />;
  });
}

export const indent = (line: ScreenLine, by = 1): ScreenLine => [{ text: ' '.repeat(by) }, ...line];

/** A row that the cursor may be on. It takes two cells for the mark. */
export const selectable = (line: ScreenLine, isSelected: boolean, width: number): ScreenLine =>
  isSelected ? [{ text: textOf(fitLine([{ text: '› ' }, ...line], width)), inverse: true }] : indent(line, 2);

/** Text over as many lines as it needs, with a margin on each side. */
export const paragraph = (text: string, width: number, tone?: Tone): ScreenLine[] =>
  wrap(plainText(text), Math.max(1, width - 2)).map((part) => indent([span(part, tone)]));

/** One line with something at each end. The left gives way. */
export const spread = (left: ScreenLine, right: ScreenLine, width: number): ScreenLine => [
  ...fitLine(left, Math.max(0, width - widthOf(textOf(right)))),
  ...right,
];

/** Text being typed, with its cursor. Long text shows its end. */
export function typedText(text: string, width: number): ScreenLine {
  const characters = [...plainText(text)].slice(-Math.max(1, width));
  while (characters.length > 0 && widthOf(characters.join('')) >= width) characters.shift();
  return [{ text: characters.join('') }, { text: ' ', inverse: true }];
}

export const button = (label: string, isFocused: boolean): ScreenLine => [
  { text: plainText(isFocused ? `[› ${label} ]` : `[  ${label} ]`), inverse: isFocused, bold: isFocused },
  { text: '  ' },
];
