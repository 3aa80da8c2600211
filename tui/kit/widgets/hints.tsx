import { span, textOf } from '#core/format/lines';
import { widthOf } from '#core/format/width';
import { useKit, usePane } from '../context';
import { keyGroups } from '../keys/dispatcher';
import { keyLabel, type Binding } from '../keys/key-map';
import { useObserved } from '../observable';
import type { ScreenLine } from '../theme';
import { Lines, spread } from './lines';

const isPinned = ({ keys }: Binding) => keys.includes(':') || keys.includes('?');

/** As many of the keys that work just now as fit. The ways to the rest always do. */
export function Hints() {
  const { keys, session } = useKit();
  const { width } = usePane();
  const hints = keyGroups(useObserved(keys.layers))
    .flatMap((group) => group.bindings)
    .filter((binding) => binding.hint)
    .sort((a, b) => Number(b.keys[0] === 'enter') - Number(a.keys[0] === 'enter'));
  const hintOf = ({ keys: [key = ''], label }: Binding): ScreenLine => [
    { ...span(` ${keyLabel(key)}`, 'info'), bold: true },
    span(` ${session.display.t(label, {}, 'action')} `, 'muted'),
  ];
  const right = hints.filter(isPinned).flatMap(hintOf);
  const left: ScreenLine = [];
  for (const hint of hints.filter((binding) => !isPinned(binding)).map(hintOf)) {
    if (widthOf(textOf([...left, ...hint, ...right])) <= width) left.push(...hint);
  }
  return <Lines lines={[spread(left, right, width)]} />;
}
