import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { span } from '#core/format/lines';
import { headerLine, rowLine } from '#core/format/table';
import { formatCount } from '#core/format/units';
import type { Item, RawInputs } from '#core/model/input';
import type { ListView } from '#core/model/view';
import { useApp, usePane } from '../context';
import { useRows } from '../data/use-rows';
import { describeInputs } from '../form/values';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../keys/use-keys';
import { indent, Lines, selectable } from '../widgets/lines';
import { Prompt } from '../widgets/prompt';
import { absentLines, staleLines } from '../widgets/states';
import { useCursor } from '../widgets/use-cursor';
import { useTable } from './use-table';

const KEYS = defineKeys('List', {
  filter: { keys: ['/'], label: 'Filter', hint: true },
  clear: { keys: ['esc'], label: 'Clear filter', hint: true },
});

interface Props {
  view: ListView;
  /** Must keep its identity between renders. */
  filters?: RawInputs;
  /** Filters that go without saying, such as the parent of a tab. */
  implied?: RawInputs;
  /** Components that add keys for the row under the cursor. */
  children?: (current: Item | undefined) => ReactNode;
}

/** The rows of any list view, with a cursor and a `/` filter. */
export function RowList(props: Props) {
  const [text, setText] = useState('');
  // Other rows start with another cursor.
  return <FilteredRows key={text} {...props} text={text} onFilter={setText} />;
}

function FilteredRows(props: Props & { text: string; onFilter: (text: string) => void }) {
  const { view, filters, implied, children, text, onFilter } = props;
  const app = useApp();
  const { display } = app.session;
  const { width, height } = usePane();
  const [isTyping, setTyping] = useState(false);

  const serverKey = ['name', 'search'].find((key) => view.filters[key]?.type === 'text' && !filters?.[key]);
  const options = useMemo(
    () => ({ filters: serverKey && text ? { ...filters, [serverKey]: text } : filters }),
    [filters, serverKey, text],
  );
  const { more, ...loaded } = useRows(view, options);
  const page = loaded.value;
  const { columns, rows, ids } = useTable(view, filters, page?.rows, serverKey ? '' : text, width - 3);
  const stale = staleLines(loaded, display);
  const room = Math.max(1, height - 2 - stale.length);
  const { index, top } = useCursor(ids, room);
  const wantsMore = top + 2 * room > rows.length;
  useEffect(() => {
    if (wantsMore) more();
  }, [wantsMore, more, page]);
  useKeys(
    KEYS,
    { filter: () => setTyping(true), clear: text !== '' && (() => onFilter('')) },
    { level: 'widget' },
  );

  const nothing = !page?.last
    ? 'Still looking…'
    : text
      ? 'Nothing matches "{text}".'
      : 'There is nothing here.';
  const body = !page
    ? absentLines(loaded, display, width)
    : rows.length === 0
      ? [[], indent([span(display.t(nothing, { text }), 'muted')])]
      : [
          indent(headerLine(columns), 2),
          ...rows
            .slice(top, top + room)
            .map((row, offset) => selectable(rowLine(columns, row.cells), top + offset === index, width)),
        ];
  const known = page?.last ? rows.length : text && !serverKey ? undefined : page?.total;
  const total = known === undefined ? `${formatCount(rows.length)}+` : formatCount(known);
  const place =
    rows.length > 0 ? `${display.t('{row} of {total}', { row: formatCount(index + 1), total })}  ` : '';
  const foot = [
    span(place, 'muted'),
    span(text && `/${text}  `, 'info'),
    span(describeInputs(app, view.filters, filters, implied), 'muted'),
  ];
  const submit = (typed: string) => {
    setTyping(false);
    onFilter(typed);
  };
  return (
    <>
      {children?.(rows[index])}
      <Lines lines={[...stale, ...body]} height={height - 1} />
      {isTyping ? (
        <Prompt sign="/" initial={text} onSubmit={submit} onCancel={() => setTyping(false)} />
      ) : (
        <Lines lines={[indent(foot, 2)]} />
      )}
    </>
  );
}
