import { span } from '#core/format/lines';
import { fit, widthOf } from '#core/format/width';
import { useDisplay, useKit, usePane, useSetting } from '../context';
import { defineKeys, keyLabel } from '../keys/key-map';
import type { Key } from '../terminal/decoder';
import { labelInForce } from '../keys/remap';
import { useKeys } from '../use-keys';
import { indent, Lines, paragraph, selectable } from './lines';
import { lettersFor } from './menu-letters';
import { useCursor } from './use-cursor';

const KEYS = defineKeys('Menu', { choose: { keys: ['enter'], label: 'Choose', hint: true } });

export interface MenuItem {
  id: string;
  label: string;
  note?: string;
  /** The key that it would like to be chosen by. */
  letter?: string;
  /** Why it cannot be chosen. */
  refusal?: string;
}

export function Menu<T extends MenuItem>({
  items,
  onChoose,
}: {
  items: readonly T[];
  onChoose: (item: T) => void;
}) {
  const { width, height } = usePane();
  const { t } = useDisplay();
  const free = height - (items.some((item) => item.refusal) ? 3 : 0);
  const isCut = items.length > free && free > 1;
  const room = Math.max(1, free - Number(isCut));
  const { index, top, moveTo } = useCursor(
    items.map((item) => item.id),
    room,
  );
  const current = items[index];
  const swaps = useSetting('keys');
  const moved = [...useKit().keys.moves].flatMap(([name, keys]) => (name.startsWith('Acting:') ? [] : keys));
  const letters = lettersFor(items, moved).map((letter) => letter && labelInForce(letter, swaps));
  const byLetter = ({ name }: Key) => {
    const at = letters.indexOf(keyLabel(name));
    const item = items[at];
    if (!item) return false;
    // One that cannot be chosen gets the cursor, and so says why.
    moveTo(at);
    if (!item.refusal) onChoose(item);
    return true;
  };
  useKeys(
    KEYS,
    { choose: current && !current.refusal && (() => onChoose(current)) },
    { level: 'widget', fallback: byLetter },
  );
  const labelWidth = Math.max(0, ...items.map((item) => widthOf(item.label))) + 3;
  const rows = items.slice(top, top + room).map((item, at) => {
    const letter = span(`${letters[top + at] ?? ' '}  `, item.refusal ? 'muted' : 'info');
    const label = span(fit(item.label, labelWidth), item.refusal ? 'muted' : undefined);
    return selectable([letter, label, span(item.note ?? '', 'muted')], item === current, width);
  });
  const below = items.length - top - room;
  const more = below > 0 ? t('↓ {count} more', { count: below }) : t('↑ {count} more', { count: top });
  if (isCut) rows.push(indent([span(more, 'info')], 2));
  return (
    <Lines
      lines={[...rows, ...(current?.refusal ? [[], ...paragraph(current.refusal, width, 'warning')] : [])]}
    />
  );
}
