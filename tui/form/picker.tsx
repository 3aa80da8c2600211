import { useState } from 'react';
import type { Input, Item, RawInputs } from '#core/model/input';
import { listOf } from '#core/model/resource';
import type { ListView } from '#core/model/view';
import type { App } from '../app';
import { useApp } from '../context';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../keys/use-keys';
import { RowList } from '../list/row-list';
import { Menu } from '../widgets/menu';
import { givenValues, missingInputs, textsOf } from './values';

const KEYS = defineKeys('Choosing', { cancel: { keys: ['esc'], label: 'Back', hint: true } });
const ROW_KEYS = defineKeys('Row', { choose: { keys: ['enter'], label: 'Choose', hint: true } });

/** The object that a form is about. */
export interface Subject {
  resource: string;
  id: string;
}

export type Choices = { input: Input & { type: 'choice' } } | { view: ListView; filters: RawInputs };

/** What an input can be picked from. Undefined where it has to be typed. */
export function choicesFor(
  { resources }: App,
  input: Input,
  siblings: RawInputs,
  subject?: Subject,
): Choices | undefined {
  if (input.type === 'choice') return { input };
  if (input.type !== 'reference') return undefined;
  const resource = resources.find(({ name }) => name === input.to);
  const view = resource && listOf(resource);
  if (!view) return undefined;
  const filters: Record<string, RawInputs[string]> = {};
  for (const [key, filter] of Object.entries(view.filters)) {
    const isSubject = filter.required && filter.type === 'reference' && filter.to === subject?.resource;
    filters[key] =
      input.perTarget?.[key] ?? siblings[input.narrowBy?.[key] ?? ''] ?? (isSubject ? subject.id : undefined);
  }
  return missingInputs(view.filters, filters).length > 0
    ? undefined
    : { view, filters: givenValues(filters) };
}

function ChooseKey({ item, onChoose }: { item: Item | undefined; onChoose: (item: Item) => void }) {
  useKeys(ROW_KEYS, { choose: item && item.name !== '' && (() => onChoose(item)) }, { level: 'widget' });
  return null;
}

interface Props {
  choices: Choices;
  value: RawInputs[string];
  onPick: (text: string) => void;
  onCancel: () => void;
}

export function Picker({ value, onPick, onCancel, ...props }: Props) {
  const { names, session } = useApp();
  const { t } = session.display;
  const [choices] = useState(props.choices);
  // Someone who starts to type a name must not quit on its q.
  useKeys(KEYS, { cancel: onCancel }, { fallback: ({ text }) => text !== undefined && text !== '?' });
  if ('input' in choices) {
    const { of } = choices.input;
    const chosen = textsOf(value).map((text) => of.find(text));
    const items = of.keys.map((key) => {
      const { label } = of.describe(key);
      return { id: key, label: t(label), note: chosen.includes(key) ? t('chosen') : '' };
    });
    return <Menu items={items} onChoose={(item) => onPick(item.id)} />;
  }
  const choose = ({ id, name }: Item) => {
    if (id) names.set(id, name);
    onPick(id || name);
  };
  return (
    <RowList view={choices.view} filters={choices.filters} implied={choices.filters}>
      {(item) => <ChooseKey item={item} onChoose={choose} />}
    </RowList>
  );
}
