import { heading } from '#core/format/lines';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../use-keys';
import { HeadedMenu } from './headed-menu';
import { indent } from './lines';
import { type MenuItem } from './menu';

const KEYS = defineKeys('Question', { cancel: { keys: ['esc'], label: 'Cancel', hint: true } });

interface Props<T> {
  title: string;
  items: readonly T[];
  onChoose: (item: T) => void;
  onClose: () => void;
}

/** A menu under a title, in place of the list that it is about. */
export function Choice<T extends MenuItem>({ title, items, onChoose, onClose }: Props<T>) {
  useKeys(KEYS, { cancel: onClose }, { level: 'widget' });
  return <HeadedMenu head={[indent([heading(title)]), []]} items={items} onChoose={onChoose} />;
}
