import type { ReactNode } from 'react';
import { sum } from '#core/base/collections';
import { span } from '#core/format/lines';
import { widthOf } from '#core/format/width';
import { Pane, usePane } from '../context';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../use-keys';
import type { ScreenLine } from '../theme';
import { indent, Lines } from './lines';

const KEYS = defineKeys('Tabs', {
  next: { keys: ['tab', 'right'], label: 'Next tab', hint: true },
  previous: { keys: ['shift-tab', 'left'], label: 'Previous tab' },
  // One line of help stands for the nine digits, which the fallback hears.
  numbered: { keys: ['1-9'], label: 'Tab of that number' },
});

/** The room for a count of hidden tabs, such as `… +3`. */
const MORE_WIDTH = 6;

export interface Tab {
  title: string;
  content: ReactNode;
}

/** As many whole tabs around the current one as fit, and how many more there are on each side. */
function barOf(tabs: readonly Tab[], current: number, width: number): ScreenLine {
  const labels = tabs.map(({ title }, place) => (place < 9 ? `${place + 1} ${title}` : title));
  const fits = (from: number, to: number) =>
    sum(labels.slice(from, to).map((label) => widthOf(label) + 2)) <=
    width - (from > 0 ? MORE_WIDTH : 0) - (to < tabs.length ? MORE_WIDTH : 0);
  let [first, end] = [0, tabs.length];
  while (!fits(first, end) && end > current + 1) end--;
  while (!fits(first, end) && first < current) first++;
  return [
    span(first > 0 ? `+${first} … ` : '', 'muted'),
    ...labels
      .map((label, place) =>
        place === current ? { ...span(`[${label}]`, 'info'), bold: true } : span(` ${label} `, 'muted'),
      )
      .slice(first, end),
    span(end < tabs.length ? ` … +${tabs.length - end}` : '', 'muted'),
  ];
}

interface Props {
  tabs: readonly Tab[];
  current: number;
  onChoose: (place: number) => void;
}

/** Every tab keeps its state, and only the one that shows reads from the console. */
export function Tabs({ tabs, current, onChoose }: Props) {
  const { height, width } = usePane();
  const hasBar = tabs.length > 1;
  const move = (by: number) => hasBar && (() => onChoose((current + by + tabs.length) % tabs.length));
  const chooseNumbered = ({ name }: { name: string }) => {
    const isTab = hasBar && /^[1-9]$/.test(name) && Number(name) <= tabs.length;
    if (isTab) onChoose(Number(name) - 1);
    return isTab;
  };
  useKeys(KEYS, { next: move(1), previous: move(-1), numbered: move(0) }, { fallback: chooseNumbered });
  const head = hasBar ? [indent(barOf(tabs, current, width - 1))] : [];
  return (
    <>
      <Lines lines={head} />
      {tabs.map(({ title, content }, place) => (
        <Pane key={title} height={height - head.length} isActive={place === current}>
          {content}
        </Pane>
      ))}
    </>
  );
}
