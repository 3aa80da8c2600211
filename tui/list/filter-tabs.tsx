import type { ReactNode } from 'react';
import type { RawInputs } from '#core/model/input';
import type { ListView } from '#core/model/view';
import { textsOf } from '#tui/app/input-values';
import { useDisplay } from '#tui/kit/context';
import { Tabs } from '#tui/kit/widgets/tabs';

interface Props {
  view: ListView;
  filters: RawInputs | undefined;
  onChange: (filters: RawInputs) => void;
  children: ReactNode;
}

/** A tab for each value of the filter that the list names in `tabs`. The other filters hold on every tab. */
export function FilterTabs({
  view: { tabs: key = '', filters: inputs },
  filters,
  onChange,
  children,
}: Props) {
  const { t } = useDisplay();
  const input = inputs[key];
  if (input?.type !== 'choice') return children;
  const [chosen = ''] = textsOf(filters?.[key] ?? input.default);
  const current = Math.max(0, input.of.keys.indexOf(input.of.find(chosen) ?? ''));
  const members = input.of.keys.map((member) => input.of.describe(member));
  return (
    <Tabs
      tabs={members.map(({ label }, place) => ({
        title: t(label, {}, 'value'),
        content: place === current && children,
      }))}
      current={current}
      onChoose={(place) => onChange({ ...filters, [key]: members[place]?.word })}
    />
  );
}
