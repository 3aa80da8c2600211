import { useState } from 'react';
import type { RsctlError } from '#core/errors';
import { heading, span } from '#core/format/lines';
import { fit, widthOf } from '#core/format/width';
import { flagOf, type Input, type Inputs, type RawInputs } from '#core/model/input';
import { Pane, useApp, usePane } from '../context';
import { editText } from '../keys/edit-text';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../keys/use-keys';
import type { Key } from '../terminal/decoder';
import type { ScreenLine } from '../theme';
import { button, indent, Lines, paragraph, typedText } from '../widgets/lines';
import { errorLines } from '../widgets/states';
import { clamp } from '../widgets/use-cursor';
import { choicesFor, Picker, type Subject } from './picker';
import { describeValue, givenValues, inputLabel, missingInputs, textsOf } from './values';

const KEYS = defineKeys('Form', {
  pick: { keys: ['enter', 'space'], label: 'Choose', hint: true },
  add: { keys: ['enter'], label: 'Add another', hint: true },
  submit: { keys: ['enter'], label: 'Continue', hint: true },
  next: { keys: ['down', 'tab', 'enter'], label: 'Next', hint: true },
  previous: { keys: ['up', 'shift-tab'], label: 'Previous', hint: true },
  clear: { keys: ['backspace', 'delete'], label: 'Clear', hint: true },
  cancel: { keys: ['esc'], label: 'Cancel', hint: true },
});

interface Props {
  title: string;
  submitLabel: string;
  inputs: Inputs;
  initial?: RawInputs;
  subject?: Subject;
  /** Why the last try was refused. The form starts at the input that it names. */
  error?: RsctlError;
  onSubmit: (values: RawInputs) => void;
  onCancel: () => void;
}

function inputNamedBy(error: RsctlError | undefined, inputs: Inputs): string | undefined {
  const flags: string[] = `${error?.message} ${error?.hint}`.match(/--[\w-]+|<[\w-]+>/g) ?? [];
  return Object.entries(inputs).find(([key, input]) => flags.includes(flagOf(key, input)))?.[0];
}

/** A form for any declared inputs. It gives back text, just as flags would. */
export function Form({
  title,
  submitLabel,
  inputs,
  initial = {},
  subject,
  error,
  onSubmit,
  onCancel,
}: Props) {
  const app = useApp();
  const { display } = app.session;
  const { t } = display;
  const { width, height } = usePane();
  const entries = Object.entries(inputs);
  const placeOf = (key?: string) => (key === undefined ? entries.length : Object.keys(inputs).indexOf(key));
  const blamed = inputNamedBy(error, inputs);
  const [values, setValues] = useState(initial);
  const [focus, setFocus] = useState(placeOf(blamed ?? missingInputs(inputs, initial)[0]));
  const [isErrorShown, setErrorShown] = useState(true);
  const [key = '', input] = entries[focus] ?? [];
  const choices = input && choicesFor(app, input, values, subject);
  const texts = textsOf(values[key]);
  const [isPicking, setPicking] = useState(choices !== undefined && texts.length === 0);

  const set = (value: RawInputs[string]) => {
    setValues({ ...values, [key]: value });
    setErrorShown(false);
  };
  const setTexts = (next: readonly string[]) =>
    set(next.length === 0 ? undefined : input?.many ? next : next[0]);
  const move = (by: number) => () => setFocus((focus + by + entries.length + 1) % (entries.length + 1));
  const isTyped = input !== undefined && !choices && input.type !== 'boolean';
  const toggle = (flag: Input & { type: 'boolean' }) =>
    set(values[key] === undefined ? true : values[key] === true && flag.negatable ? false : undefined);
  const type = (pressed: Key) => {
    const edited = isTyped ? editText(texts.at(-1) ?? '', pressed) : undefined;
    if (edited !== undefined) setTexts([...texts.slice(0, -1), ...(edited ? [edited] : [])]);
    return edited !== undefined;
  };
  const submit = () => {
    const [missing] = missingInputs(inputs, values);
    if (missing === undefined) return onSubmit(givenValues(values));
    app.say(t('{label} is required.', { label: t(inputLabel(missing)) }), 'warning');
    setFocus(placeOf(missing));
  };
  const pick = (text: string) => {
    const picked = !input?.many
      ? [text]
      : texts.includes(text)
        ? texts.filter((other) => other !== text)
        : [...texts, text];
    setTexts(picked);
    setPicking(false);
    if (!input?.many) setFocus(placeOf(missingInputs(inputs, { ...values, [key]: picked })[0]));
  };
  const isPickerOpen = isPicking && choices !== undefined;
  useKeys(
    KEYS,
    isPickerOpen
      ? {}
      : {
          pick: input?.type === 'boolean' ? () => toggle(input) : choices && (() => setPicking(true)),
          add: isTyped && input.many && Boolean(texts.at(-1)) && (() => setTexts([...texts, ''])),
          submit: !input && submit,
          next: move(1),
          previous: move(-1),
          clear: !isTyped && texts.length > 0 && (() => setTexts(texts.slice(0, -1))),
          cancel: onCancel,
        },
    { level: isPickerOpen ? 'screen' : 'dialog', fallback: isPickerOpen ? undefined : type },
  );

  // The hint names a flag, and here the cursor is on that input instead.
  const told =
    error && blamed && !error.message.startsWith('-')
      ? error.reword(error.message, { hint: undefined })
      : error;
  const head = [
    indent([heading(title)]),
    ...(told && isErrorShown ? errorLines(told, display, width) : []),
    [],
  ];
  if (isPickerOpen) {
    const lines = [...head, indent([span(t('Choose: {label}', { label: t(inputLabel(key)) }), 'info')])];
    return (
      <>
        <Lines lines={lines} />
        <Pane height={height - lines.length}>
          <Picker choices={choices} value={values[key]} onPick={pick} onCancel={() => setPicking(false)} />
        </Pane>
      </>
    );
  }

  const labels = entries.map(([name, { required }]) => t(inputLabel(name)) + (required ? ' *' : ''));
  const labelWidth = Math.max(0, ...labels.map(widthOf)) + 3;
  const fields = entries.map(([name, field], place): ScreenLine => {
    const isFocused = place === focus;
    const shown = describeValue(app, field, values[name]);
    const blank = shown
      ? ''
      : describeValue(app, field, field.default) || t(isFocused ? 'not set' : field.help);
    const value =
      isFocused && isTyped
        ? typedText(shown, width - labelWidth - 4)
        : [{ ...span(shown), inverse: isFocused }];
    const label = { ...span(fit(labels[place] ?? '', labelWidth)), bold: isFocused };
    return [
      { text: isFocused ? ' › ' : '   ' },
      label,
      ...value,
      { ...span(blank, 'muted'), inverse: isFocused && !isTyped },
    ];
  });
  const isPath = input?.type === 'file' || input?.type === 'secret';
  const help = input
    ? paragraph(t(input.help) + (isPath ? ` (${t('the path of a file')})` : ''), width, 'muted')
    : [];
  const room = Math.max(1, height - head.length - 5);
  const top = clamp(focus - room + 1, fields.length - room);
  const foot = [[], indent(button(submitLabel, !input)), [], ...help];
  return <Lines lines={[...head, ...fields.slice(top, top + room), ...foot]} />;
}
