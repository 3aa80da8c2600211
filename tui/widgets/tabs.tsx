import { useState, type ReactNode } from 'react';
import { span } from '#core/format/lines';
import { Pane, usePane } from '../context';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../keys/use-keys';
import { indent, Lines } from './lines';

const KEYS = defineKeys('Tabs', {
  next: { keys: ['tab', 'right'], label: 'Next tab', hint: true },
  previous: { keys: ['shift-tab', 'left'], label: 'Previous tab' },
});

export interface Tab {
  title: string;
  content: ReactNode;
}

/** Every tab keeps its state, and only the one that shows reads from the console. */
export function Tabs({ tabs }: { tabs: readonly Tab[] }) {
  const { height } = usePane();
  const [current, setCurrent] = useState(0);
  const hasBar = tabs.length > 1;
  const move = (by: number) => hasBar && (() => setCurrent((current + by + tabs.length) % tabs.length));
  useKeys(KEYS, { next: move(1), previous: move(-1) });
  const bar = tabs.flatMap(({ title }, place) => [
    place === current ? { ...span(`[${title}]`, 'info'), bold: true } : span(` ${title} `, 'muted'),
    { text: ' ' },
  ]);
  const head = hasBar ? [indent(bar), []] : [];
  return (
    <>
      <Lines lines={head} />
      {tabs.map(({ content }, place) => (
        <Pane key={place} height={height - head.length} isActive={place === current}>
          {content}
        </Pane>
      ))}
    </>
  );
}
