import type { Key } from '../terminal/decoder';

export const MAX_TEXT_LENGTH = 4096;

/** The text after a key, or undefined where the key does not edit. */
export function editText(text: string, key: Key): string | undefined {
  if (key.text !== undefined) return (text + key.text).slice(0, MAX_TEXT_LENGTH);
  if (key.name === 'backspace') return [...text].slice(0, -1).join('');
  if (key.name === 'ctrl-w') return text.replace(/\S*\s*$/, '');
  return key.name === 'ctrl-u' ? '' : undefined;
}

/** A `fallback` for `useKeys` that types into a text. */
export const typeInto = (text: string, onChange: (text: string) => void) => (key: Key) => {
  const edited = editText(text, key);
  if (edited !== undefined) onChange(edited);
  return edited !== undefined;
};
