import { useState, type ReactNode } from 'react';
import { sum } from '#core/collections';
import { span } from '#core/format/lines';
import { widthOf } from '#core/format/width';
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

/** Where the bar starts, so that the current tab is never cut off. Both ends keep room for an ellipsis. */
function firstShown(tabs: readonly Tab[], current: number, width: number): number {
  const widths = tabs.slice(0, current + 1).map(({ title }) => widthOf(title) + 3);
  const first = widths.findIndex((_, place) => sum(widths.slice(place)) <= width - 4);
  return first < 0 ? current : first;
}

/** Every tab keeps its state, and only the one that shows reads from the console. */
export function Tabs({ tabs }: { tabs: readonly Tab[] }) {
  const { height, width } = usePane();
  const [current, setCurrent] = useState(0);
  const hasBar = tabs.length > 1;
  const move = (by: number) => hasBar && (() => setCurrent((current + by + tabs.length) % tabs.length));
  useKeys(KEYS, { next: move(1), previous: move(-1) });
  const bar = tabs.flatMap(({ title }, place) => [
    place === current ? { ...span(`[${title}]`, 'info'), bold: true } : span(` ${title} `, 'muted'),
    { text: ' ' },
  ]);
  const first = firstShown(tabs, current, width);
  const shown = first > 0 ? [span('… ', 'muted'), ...bar.slice(first * 2)] : bar;
  const head = hasBar ? [indent(shown), []] : [];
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
