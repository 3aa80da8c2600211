import { heading } from '#core/format/lines';
import { Pane, usePane } from '../context';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../keys/use-keys';
import { indent, Lines } from '../widgets/lines';
import { Menu, type MenuItem } from '../widgets/menu';

const KEYS = defineKeys('Question', { cancel: { keys: ['esc'], label: 'Cancel', hint: true } });

interface Props<T> {
  title: string;
  items: readonly T[];
  onChoose: (item: T) => void;
  onClose: () => void;
}

/** A menu under a title, in place of the list that it is about. */
export function Choice<T extends MenuItem>({ title, items, onChoose, onClose }: Props<T>) {
  const { height } = usePane();
  useKeys(KEYS, { cancel: onClose }, { level: 'widget' });
  return (
    <>
      <Lines lines={[indent([heading(title)]), []]} />
      <Pane height={height - 2}>
        <Menu items={items} onChoose={onChoose} />
      </Pane>
    </>
  );
}
