import { span, textOf } from '#core/format/lines';
import { widthOf } from '#core/format/width';
import { useApp, usePane } from '#tui/context';
import { keyGroups } from '#tui/keys/dispatcher';
import { keyLabel, type Binding } from '#tui/keys/key-map';
import { useStore } from '#tui/store';
import type { ScreenLine } from '#tui/theme';
import { Lines, spread } from '#tui/widgets/lines';

const isPinned = ({ keys }: Binding) => keys.includes(':') || keys.includes('?');

/** As many of the keys that work just now as fit. The ways to the rest always do. */
export function Hints() {
  const { keys, session } = useApp();
  const { width } = usePane();
  const hints = keyGroups(useStore(keys.layers))
    .flatMap((group) => group.bindings)
    .filter((binding) => binding.hint)
    .sort((a, b) => Number(b.keys[0] === 'enter') - Number(a.keys[0] === 'enter'));
  const hintOf = ({ keys: [key = ''], label }: Binding): ScreenLine => [
    { ...span(` ${keyLabel(key)}`, 'info'), bold: true },
    span(` ${session.display.t(label)} `, 'muted'),
  ];
  const right = hints.filter(isPinned).flatMap(hintOf);
  const left: ScreenLine = [];
  for (const hint of hints.filter((binding) => !isPinned(binding)).map(hintOf)) {
    if (widthOf(textOf([...left, ...hint, ...right])) <= width) left.push(...hint);
  }
  return <Lines lines={[spread(left, right, width)]} />;
}
