import { useState } from 'react';
import type { RsctlError } from '#core/base/errors';
import { heading, span } from '#core/format/lines';
import { widthOf } from '#core/format/width';
import type { Inputs, RawInputs } from '#core/model/input';
import { Pane, usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { editText } from '#tui/kit/keys/edit-text';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import type { Key } from '#tui/kit/terminal/decoder';
import type { ScreenLine } from '#tui/kit/theme';
import { button, indent, Lines, paragraph } from '#tui/kit/widgets/lines';
import { errorLines } from '#tui/kit/widgets/states';
import { clamp } from '#tui/kit/widgets/use-cursor';
import { choicesFor, isTypedInto, type Subject } from './choices';
import { fieldLines, helpLines, type FieldView } from './field-lines';
import { Picker } from './picker';
import { adviceInForm, inFormWords, inputNamedBy, problemWith } from './problems';
import { useAnswers, type Answers } from './use-answers';
import { describeValue, givenValues, inputLabel, missingInputs, textsOf } from '#tui/app/input-values';

const KEYS = defineKeys('Form', {
  pick: { keys: ['enter', 'space'], label: 'Choose', hint: true },
  browse: { keys: ['enter'], label: 'Choose', hint: true },
  add: { keys: ['enter'], label: 'Add another', hint: true },
  submit: { keys: ['enter'], label: 'Continue', hint: true },
  next: { keys: ['down', 'tab', 'enter'], label: 'Next', hint: true },
  previous: { keys: ['up', 'shift-tab'], label: 'Previous', hint: true },
  clear: { keys: ['backspace', 'delete'], label: 'Clear', hint: true },
  cancel: { keys: ['esc'], label: 'Back', hint: true },
});

interface Props {
  title: string;
  submitLabel: string;
  inputs: Inputs;
  initial?: RawInputs;
  /** For an edit: how things are. */
  present?: RawInputs;
  secrets?: Answers['secrets'];
  subject?: Subject;
  /** Why the last try was refused. The form starts at the input that it names. */
  error?: RsctlError;
  /** For a page of a wizard, which starts at its first field, unless that is a switch. `inputs` are those of all its pages. */
  page?: { trail: ScreenLine; inputs: Inputs; warnings: readonly string[] };
  /** The input to start at, with its picker open, unless one is missing or wrong. */
  asks?: string;
  /** Picking the last answer that is needed submits the form. */
  endsOnPick?: boolean;
  onChange?: (answers: Answers) => void;
  onSubmit: (values: RawInputs, secrets: Answers['secrets']) => void;
  onCancel: () => void;
}

/** A form for any declared inputs. It gives back text, just as flags would. */
export function Form(props: Props) {
  const { title, submitLabel, inputs, initial = {}, subject, error, page, onSubmit, onCancel } = props;
  const app = useApp();
  const { session } = app;
  const { t } = session.display;
  const { width, height } = usePane();
  const all = page?.inputs ?? inputs;
  const keys = Object.keys(inputs);
  const start = { values: initial, secrets: props.secrets ?? {} };
  const { values, secrets, answer } = useAnswers(all, start, props.onChange);
  const urgent = inputNamedBy(error, inputs) ?? missingInputs(inputs, initial)[0] ?? props.asks;
  // On a switch, the Enter that was meant to go on would turn it on.
  const first = page && Object.values(inputs)[0]?.type !== 'boolean' ? keys[0] : undefined;
  // The empty key is the button.
  const [key, setKey] = useState(urgent ?? first ?? '');
  const [left, setLeft] = useState<readonly string[]>([]);
  const [hasMoved, setMoved] = useState(false);
  const [isErrorShown, setErrorShown] = useState(true);
  const input = inputs[key];
  const choices = input && choicesFor(app, input, values, subject);
  const texts = textsOf(values[key]);
  const last = texts.at(-1) ?? '';
  const isTyped = input !== undefined && isTypedInto(input, choices);
  const [isPicking, setPicking] = useState(
    key === urgent && choices !== undefined && (!isTyped || 'view' in choices) && texts.length === 0,
  );
  const isPickerOpen = isPicking && input !== undefined && choices !== undefined;

  const set = (value: RawInputs[string], secret?: string) => {
    answer(key, value, secret);
    setLeft(left.filter((other) => other !== key));
    setErrorShown(false);
  };
  const setTexts = (next: readonly string[]) =>
    set(next.length === 0 ? undefined : input?.many ? next : next[0]);
  const move = (by: number) => () => {
    setMoved(true);
    if (texts.length > 0) setLeft([...left, key]);
    setKey([...keys, ''].at(((input ? keys.indexOf(key) : keys.length) + by) % (keys.length + 1)) ?? '');
  };
  const flip = () =>
    set(
      !values[key] && (values[key] === undefined || props.present?.[key] !== undefined)
        ? true
        : values[key] === true && input && 'negatable' in input && input.negatable
          ? false
          : undefined,
    );
  const type = (pressed: Key) => {
    // What was picked shows by its name, so typing replaces it whole.
    const isPicked = input?.type === 'secret' || (input && describeValue(app, input, last) !== last);
    const edited = isTyped ? editText(secrets[key] ?? (isPicked ? '' : last), pressed) : undefined;
    if (edited === undefined) return false;
    if (input?.type === 'secret') set(edited ? '-' : undefined, edited);
    else setTexts([...texts.slice(0, -1), ...(edited ? [edited] : [])]);
    return true;
  };
  const submit = () => {
    const wrong = Object.entries(inputs).find(([name, field]) => problemWith(session, name, field, values));
    if (!wrong) return onSubmit(givenValues(values), secrets);
    setLeft(keys);
    setKey(wrong[0]);
  };
  const chosen = texts.map((text) => (input?.type === 'choice' && input.of.find(text)) || text);
  const toggle = (text: string) =>
    setTexts(chosen.includes(text) ? chosen.filter((other) => other !== text) : [...chosen, text]);
  const pick = (text: string) => {
    setPicking(false);
    // A value that ends in a space is only the start of one.
    const next = isTyped && !text.endsWith(' ') ? [''] : [];
    if (input?.many) return setTexts([...new Set([...chosen.filter(Boolean), text]), ...next]);
    setTexts([text]);
    const picked = { ...values, [key]: text };
    if (props.endsOnPick && key === props.asks && missingInputs(inputs, picked).length === 0)
      return onSubmit(givenValues(picked), secrets);
    const later = page ? keys.slice(keys.indexOf(key) + 1) : [];
    const unpicked = later.find((name) => inputs[name]?.type === 'reference' && !values[name]);
    setKey(missingInputs(inputs, picked)[0] ?? unpicked ?? '');
  };
  const open = choices && (() => setPicking(true));
  useKeys(
    KEYS,
    isPickerOpen
      ? {}
      : {
          pick: input?.type === 'boolean' ? flip : !isTyped && open,
          browse: isTyped && last === '' && open,
          add: isTyped && input.many && last !== '' && (() => setTexts([...texts, ''])),
          submit: !input && submit,
          next: move(1),
          previous: move(-1),
          clear: !isTyped && texts.length > 0 && (() => setTexts(texts.slice(0, -1))),
          cancel: onCancel,
        },
    { level: isPickerOpen ? 'screen' : 'dialog', fallback: isPickerOpen ? undefined : type },
  );

  const refusal =
    error && isErrorShown ? errorLines(inFormWords(error, all, session), session.display, width) : [];
  const head = [
    indent([heading(title)]),
    ...(page ? [page.trail] : []),
    ...refusal.slice(0, height >> 1),
    [],
  ];
  if (isPickerOpen) {
    const soFar = input.many ? describeValue(app, input, texts.filter(Boolean)) : '';
    const asking = span(t('Choose: {label}', { label: t(inputLabel(key, all[key])) }), 'info');
    const lines = [...head, indent([asking, span(`  ${soFar}`)])];
    return (
      <>
        <Lines lines={lines} />
        <Pane height={height - lines.length}>
          <Picker
            {...{ input, choices, chosen }}
            onPick={pick}
            onToggle={input.many && !isTyped ? toggle : undefined}
            onCancel={() => setPicking(false)}
          />
        </Pane>
      </>
    );
  }

  const fields = Object.entries(inputs).map(([name, field]): FieldView => ({
    name,
    input: field,
    label: t(inputLabel(name, field)) + (field.required ? ' *' : ''),
    value: values[name],
    help: adviceInForm(t(field.help), all, session),
    present: props.present?.[name],
    secret: secrets[name],
    isFocused: name === key,
    isTyped: isTypedInto(field, choicesFor(app, field, values, subject)),
    problem: left.includes(name) ? problemWith(session, name, field, values) : undefined,
  }));
  const labelWidth = Math.max(0, ...fields.map(({ label }) => widthOf(label))) + 3;
  const blocks = fields.map((field) => fieldLines(app, field, labelWidth, width));
  const focused = fields.find((field) => field.isFocused);
  const warnings = (page?.warnings ?? []).flatMap((text) =>
    paragraph(`${t('Warning')}: ${t(text)}`, width, 'warning'),
  );
  const help = focused ? helpLines(app, focused, width) : [];
  const body = blocks.flat();
  const room = Math.max(1, height - head.length - warnings.length - 2 - Math.max(3, help.length));
  const end = blocks.slice(0, focused ? keys.indexOf(key) + 1 : undefined).flat().length;
  // A form that opens on its button is still read from the top.
  const top = focused || hasMoved ? clamp(end - room, body.length - room) : 0;
  const below = body.length - top - room;
  const more =
    below > 0 ? t('↓ {count} more', { count: below }) : top > 0 ? t('↑ {count} more', { count: top }) : '';
  const legend = fields.some((field) => field.input.required) ? t('* required') : '';
  const foot = [
    indent([span(more && `${more}  `, 'info'), span(legend, 'muted')], 3),
    ...warnings,
    indent(button(submitLabel, !input)),
    ...help,
  ];
  return <Lines lines={[...head, ...body.slice(top, top + room), ...foot]} />;
}
