import { useState } from 'react';
import { span } from '#core/format/lines';
import { usePane } from '../context';
import { typeInto } from '../keys/edit-text';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../use-keys';
import { Lines, typedText } from './lines';

const KEYS = defineKeys('Typing', {
  submit: { keys: ['enter'], label: 'Go', hint: true },
  complete: { keys: ['tab'], label: 'Complete', hint: true },
  cancel: { keys: ['esc'], label: 'Cancel', hint: true },
});

interface Props {
  sign: string;
  initial?: string;
  suggest?: (text: string) => string[];
  onChange?: (text: string) => void;
  onSubmit: (text: string) => void;
  onCancel: () => void;
}

/** One line of typing, which takes every key until it ends. */
export function Prompt({ sign, initial = '', suggest, onChange, onSubmit, onCancel }: Props) {
  const { width } = usePane();
  const [text, keep] = useState(initial);
  const setText = (next: string) => {
    keep(next);
    onChange?.(next);
  };
  const suggestions = suggest?.(text) ?? [];
  const [best] = suggestions;
  useKeys(
    KEYS,
    {
      submit: () => onSubmit(text.trim()),
      complete: best !== undefined && (() => setText(best)),
      cancel: onCancel,
    },
    { level: 'prompt', fallback: typeInto(text, setText) },
  );
  const others = span(`  ${suggestions.join('  ')}`, 'muted');
  return (
    <Lines
      lines={[[{ text: ` ${sign}`, tone: 'info', bold: true }, ...typedText(text, width - 5), others]]}
    />
  );
}
