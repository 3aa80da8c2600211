import { isNumeric } from '#core/engine/show/cells';
import type { ListView } from '#core/model/view';
import { useDisplay } from '#tui/kit/context';
import { Choice } from '#tui/kit/widgets/choice';
import { wideFields } from './columns';

interface Props {
  view: ListView;
  sort: string | undefined;
  onSort: (sort: string | undefined) => void;
  onClose: () => void;
}

/** The field in force comes first, so that `s` and Enter reverse the order. */
export function SortMenu({ view, sort, onSort, onClose }: Props) {
  const { t } = useDisplay();
  const fields = wideFields(view).map((field) => {
    const { key, label, kind } = field;
    const [up, down] = [key, `${key}:desc`];
    const isCurrent = sort === up || sort === down;
    const descends = isCurrent ? sort === up : kind === 'time' || isNumeric(field);
    const note = isCurrent ? t('reverses the order') : view.sorts[key] ? '' : t('loads every row first');
    return { id: descends ? down : up, label: `${t(label)} ${descends ? '↓' : '↑'}`, note, isCurrent };
  });
  const items = [
    ...fields.filter((field) => field.isCurrent),
    ...(sort ? [{ id: '', label: t('Default order') }] : []),
    ...fields.filter((field) => !field.isCurrent),
  ];
  return (
    <Choice
      title={t('Sort by')}
      items={items}
      onChoose={({ id }) => onSort(id || undefined)}
      onClose={onClose}
    />
  );
}
