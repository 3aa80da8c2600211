import { span } from '#core/format/lines';
import { fit, widthOf } from '#core/format/width';
import { usePane } from '../context';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../use-keys';
import { Lines, paragraph, selectable } from './lines';
import { useCursor } from './use-cursor';

const KEYS = defineKeys('Menu', { choose: { keys: ['enter'], label: 'Choose', hint: true } });

export interface MenuItem {
  id: string;
  label: string;
  note?: string;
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
  const room = Math.max(1, height - (items.some((item) => item.refusal) ? 3 : 0));
  const { index, top } = useCursor(
    items.map((item) => item.id),
    room,
  );
  const current = items[index];
  useKeys(KEYS, { choose: current && !current.refusal && (() => onChoose(current)) }, { level: 'widget' });
  const labelWidth = Math.max(0, ...items.map((item) => widthOf(item.label))) + 3;
  const rows = items.slice(top, top + room).map((item) => {
    const label = span(fit(item.label, labelWidth), item.refusal ? 'muted' : undefined);
    return selectable([label, span(item.note ?? '', 'muted')], item === current, width);
  });
  return (
    <Lines
      lines={[...rows, ...(current?.refusal ? [[], ...paragraph(current.refusal, width, 'warning')] : [])]}
    />
  );
}
