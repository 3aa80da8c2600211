import { parseInput } from '#core/engine/read/inputs';
import { span } from '#core/format/lines';
import { fit } from '#core/format/width';
import type { Input, RawInputs } from '#core/model/input';
import type { App } from '#tui/app/app';
import type { ScreenLine } from '#tui/kit/theme';
import { indent, paragraph, typedText } from '#tui/kit/widgets/lines';
import { describeValue, textsOf } from '#tui/app/input-values';

/** Of the values that are typed one under another. */
const MOST_LINES = 5;

export interface FieldView {
  name: string;
  input: Input;
  label: string;
  value: RawInputs[string];
  /** In the form's words. */
  help: string;
  /** What it stands at now, which a blank field leaves as it is. */
  present?: RawInputs[string];
  /** Typed by hand, and never drawn. */
  secret?: string;
  isFocused: boolean;
  isTyped: boolean;
  problem?: string;
}

function textLines(app: App, { input, value, secret, isTyped, isFocused }: FieldView): string[] {
  const { t } = app.session.display;
  if (secret) return ['*'.repeat([...secret].length)];
  const texts = textsOf(value).filter((text) => isFocused || text !== '');
  if (!isTyped) {
    const count = texts.length > 2 ? `${t('{count} chosen', { count: texts.length })}: ` : '';
    return [count + describeValue(app, input, value)];
  }
  const shown = texts.slice(-MOST_LINES).map((text) => describeValue(app, input, text));
  const hidden = texts.length - shown.length;
  return hidden > 0 ? [t('↑ {count} more', { count: hidden }), ...shown] : shown.length > 0 ? shown : [''];
}

/** One field: its label, its values, and under them what is wrong. */
export function fieldLines(app: App, field: FieldView, labelWidth: number, width: number): ScreenLine[] {
  const { t } = app.session.display;
  const { input, isFocused, isTyped, problem } = field;
  const texts = textLines(app, field);
  const blank = texts.some(Boolean)
    ? ''
    : field.present !== undefined && !input.required && input.default === undefined
      ? t('stays {value}', { value: describeValue(app, input, field.present) })
      : describeValue(app, input, input.default) || (isFocused ? t('not set') : field.help);
  const lines = texts.map((text, index): ScreenLine => {
    const hasCursor = isFocused && isTyped && index === texts.length - 1;
    const inverse = isFocused && !isTyped;
    return [
      { text: isFocused && index === 0 ? ' › ' : '   ' },
      { ...span(fit(index === 0 ? field.label : '', labelWidth)), bold: isFocused },
      ...(hasCursor ? typedText(text, width - labelWidth - 4) : [{ ...span(text), inverse }]),
      { ...span(blank, 'muted'), inverse },
    ];
  });
  const problemLines = problem ? paragraph(`${t('Error')}: ${problem}`, width - 4, 'critical') : [];
  return [...lines, ...problemLines.map((line) => indent(line, 4))];
}

/** The moment that `2d` or a bare date stands for, with its zone. */
function momentOf({ session }: App, { name, input, value }: FieldView): string | undefined {
  if (input.type !== 'time' || typeof value !== 'string') return undefined;
  try {
    const time = parseInput(session, name, input, value);
    return typeof time === 'number' && time > 0 ? `= ${session.display.exactTime(time)}` : undefined;
  } catch {
    // It is still being typed. Leaving the field says what is wrong.
    return undefined;
  }
}

/** What the foot of the form says about the field under the cursor. */
export function helpLines(app: App, field: FieldView, width: number): ScreenLine[] {
  const { t } = app.session.display;
  const ways: Partial<Record<Input['type'], string>> = {
    secret: t('Type the secret, which stays hidden, or press Enter to choose a file that holds it.'),
    file: t('Type the path of a file, or press Enter to browse.'),
    time: momentOf(app, field),
  };
  const way = ways[field.input.type];
  return [...paragraph(field.help, width, 'muted'), ...(way ? paragraph(way, width, 'info') : [])];
}
