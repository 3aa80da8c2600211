import { Pane, usePane } from '../context';
import type { ScreenLine } from '../theme';
import { Lines } from './lines';
import { Menu, type MenuItem } from './menu';

interface Props<T> {
  head: readonly ScreenLine[];
  items: readonly T[];
  onChoose: (item: T) => void;
}

/** A menu in the room that some lines above it leave. */
export function HeadedMenu<T extends MenuItem>({ head, items, onChoose }: Props<T>) {
  const { height } = usePane();
  return (
    <>
      <Lines lines={head} />
      <Pane height={height - head.length}>
        <Menu items={items} onChoose={onChoose} />
      </Pane>
    </>
  );
}
