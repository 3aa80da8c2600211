import { listFields } from '#core/engine/read/listing';
import { tsvLines } from '#core/format/delimited';
import { plainText } from '#core/base/text';
import { formatCount } from '#core/format/units';
import { valueOf } from '#core/model/field';
import type { Item } from '#core/model/input';
import type { ListView } from '#core/model/view';
import { useApp } from '#tui/app/context';
import { Choice } from '#tui/kit/widgets/choice';

interface Props {
  view: ListView;
  items: readonly Item[];
  onClose: () => void;
}

/** Copies the id, the name or all of each row, a row to a line. */
export function CopyMenu({ view, items, onClose }: Props) {
  const { copy, session } = useApp();
  const { t } = session.display;
  const [first] = items;
  const fields = listFields(view);
  // A line break in a name would run what follows it when pasted into a shell.
  const part = (id: 'id' | 'name', label: string) => ({
    id,
    label,
    note: first?.[id],
    text: () => items.map((item) => plainText(item[id])).join('\n'),
  });
  const whole = {
    id: 'row',
    label: t('Row'),
    note: t('every field, separated by tabs'),
    text: () => tsvLines(items.map(({ row }) => fields.map((field) => valueOf(field, row)))).slice(0, -1),
  };
  const choices = [
    ...(items.every(({ id }) => id) ? [part('id', t('ID'))] : []),
    ...(items.some(({ id, name }) => name !== id) ? [part('name', t('Name'))] : []),
    whole,
  ];
  const title =
    items.length > 1 ? t('Copy from {count} marked rows', { count: formatCount(items.length) }) : t('Copy');
  const choose = ({ text }: { text: () => string }) => {
    copy(text());
    onClose();
  };
  return <Choice title={title} items={choices} onChoose={choose} onClose={onClose} />;
}
