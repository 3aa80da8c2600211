import { useState } from 'react';
import type { Display } from '#core/base/display';
import { valueOf } from '#core/model/field';
import type { Input, Item } from '#core/model/input';
import type { ListView } from '#core/model/view';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { RowList } from '#tui/list/row-list';
import type { Choices } from './choices';
import { Suggestions } from './suggestions';

const KEYS = defineKeys('Choosing', { cancel: { keys: ['esc'], label: 'Back', hint: true } });
const ROW_KEYS = defineKeys('Row', {
  choose: { keys: ['enter'], label: 'Choose', hint: true },
  toggle: { keys: ['space'], label: 'Mark', hint: true },
});

type OnItem = (item: Item) => void;

function ChooseKeys({ item, onChoose, onToggle }: { item?: Item; onChoose: OnItem; onToggle?: OnItem }) {
  const named = item?.name ? item : undefined;
  useKeys(
    ROW_KEYS,
    { choose: named && (() => onChoose(named)), toggle: named && onToggle && (() => onToggle(named)) },
    { level: 'widget' },
  );
  return null;
}

/** A row with no name, such as a snapshot, goes by the time that its list starts with. */
function nameOf({ fields, columns }: ListView, { id, name, row }: Item, display: Display): string {
  const first = fields.find(({ key }) => key === columns[0]);
  const time = name === id && first?.kind === 'time' ? valueOf(first, row) : undefined;
  return typeof time === 'string' ? display.exactTime(Date.parse(time)) : name;
}

interface Props {
  input: Input;
  choices: Choices;
  chosen: readonly string[];
  onPick: (text: string) => void;
  /** Adds or removes a value and stays open, where the input takes several. */
  onToggle?: (text: string) => void;
  onCancel: () => void;
}

export function Picker({ input, chosen, onPick, onToggle, onCancel, ...props }: Props) {
  const { names, session } = useApp();
  const [choices] = useState(props.choices);
  const [starts, setStarts] = useState<readonly string[]>([]);
  const cancel = starts.length > 0 ? () => setStarts(starts.slice(0, -1)) : onCancel;
  useKeys(KEYS, { cancel });
  if ('suggest' in choices) {
    const start = starts.at(-1) ?? '';
    const orTyped = (text: string) => (input.type !== 'text' && /^[/~]/.test(text) ? text : start + text);
    return (
      <Suggestions
        key={start}
        {...choices}
        start={start}
        chosen={chosen}
        orTyped={input.type === 'choice' ? undefined : orTyped}
        onChoose={({ text, isPartial }) => (isPartial ? setStarts([...starts, text]) : onPick(text))}
        onToggle={onToggle}
      />
    );
  }
  const startsOn = input.type === 'text' ? input.pickFrom?.startsOn : undefined;
  const textOf = (item: Item) => {
    if (item.id) names.set(item.id, nameOf(choices.view, item, session.display));
    return item.id || item.name;
  };
  return (
    <RowList
      view={choices.view}
      filters={choices.filters}
      implied={choices.filters}
      startsOn={startsOn && ((row) => startsOn(row as never))}
    >
      {(item) => (
        <ChooseKeys
          item={item}
          onChoose={(one) => onPick(textOf(one))}
          onToggle={onToggle && ((one) => onToggle(textOf(one)))}
        />
      )}
    </RowList>
  );
}
