import { useEffect, useMemo, useState } from 'react';
import { span } from '#core/format/lines';
import type { Suggest, Suggestion } from '#core/model/form';
import { asRsctlError } from '#core/base/errors';
import { Pane, usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import type { Loaded } from '#tui/kit/data/reading';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { tracked } from '#tui/kit/data/activity';
import { indent, Lines, selectable } from '#tui/kit/widgets/lines';
import { Prompt } from '#tui/kit/widgets/prompt';
import { errorLines } from '#tui/kit/widgets/states';
import { useCursor } from '#tui/kit/widgets/use-cursor';
import { useTypeToFilter } from '#tui/kit/widgets/use-type-to-filter';
import { fit, widthOf } from '#core/format/width';

const KEYS = defineKeys('Suggestions', {
  choose: { keys: ['enter'], label: 'Choose', hint: true },
  toggle: { keys: ['space'], label: 'Mark', hint: true },
  search: { keys: ['/'], label: 'Filter', hint: true },
  clear: { keys: ['esc'], label: 'Clear filter', hint: true },
});

interface Props {
  suggest: Suggest;
  row?: unknown;
  start: string;
  chosen: readonly string[];
  /** Turns what was searched for into a value, where any text will do. */
  orTyped?: (text: string) => string;
  onChoose: (suggestion: Suggestion) => void;
  onToggle?: (text: string) => void;
}

/** Suggestions that need no request are there for the very next key. */
function useSuggestions({ suggest, start, row }: Props): Loaded<Suggestion[]> {
  const { session } = useApp();
  const asked = useMemo(() => suggest(session, { start, row }), [suggest, session, start, row]);
  const [loaded, setLoaded] = useState<Loaded<Suggestion[]>>({});
  useEffect(() => {
    if (Array.isArray(asked)) return;
    tracked(session, asked).then(
      (value) => setLoaded({ value }),
      (error: unknown) => setLoaded({ error: asRsctlError(error) }),
    );
  }, [session, asked]);
  return Array.isArray(asked) ? { value: asked } : loaded;
}

/** A searchable menu of values. Give it a new `key` with each `start`. */
export function Suggestions(props: Props) {
  const { start, chosen, orTyped, onChoose, onToggle } = props;
  const { display } = useApp().session;
  const { t } = display;
  const { width, height } = usePane();
  const { value, error } = useSuggestions(props);
  const [search, setSearch] = useState('');
  const [isSearching, setSearching] = useState(false);

  const matches = (value ?? []).filter(({ text, label = text }) =>
    label.toLowerCase().includes(search.toLowerCase()),
  );
  // Offered any sooner, it would take the cursor and keep it from the matches.
  const hasAnswer = value !== undefined || error !== undefined;
  const typed = orTyped && hasAnswer && (search || value?.length === 0) ? orTyped(search) : undefined;
  const asTyped = typed ? [{ text: typed, note: t(search ? 'as typed' : 'type the rest') }] : [];
  const items: Suggestion[] = [...matches, ...asTyped];
  const room = Math.max(1, height - 1);
  const { index, top } = useCursor(
    items.map(({ text }) => `${search}/${text}`),
    room,
  );
  const current = items[index];
  useKeys(
    KEYS,
    {
      choose: current && (() => onChoose(current)),
      toggle: current && onToggle && (() => onToggle(current.text)),
      search: () => setSearching(true),
      clear: search !== '' && (() => setSearch('')),
    },
    { level: 'widget' },
  );

  useTypeToFilter((text) => {
    setSearch(text);
    setSearching(true);
  });

  const shown = items.slice(top, top + room);
  const labelWidth = Math.max(0, ...shown.map(({ text, label = text }) => widthOf(label))) + 3;
  const rows = shown.map((item) => {
    const note = chosen.includes(item.text) ? t('chosen') : (item.note ?? '');
    return selectable(
      [span(fit(item.label ?? item.text, labelWidth)), span(note, 'muted')],
      item === current,
      width,
    );
  });
  const nothing = !value ? 'Loading…' : search ? 'Nothing matches "{text}".' : 'There is nothing here.';
  const absent = error
    ? errorLines(error, display, width)
    : [indent([span(t(nothing, { text: search }), 'muted')])];
  const place = current ? `${t('{row} of {total}', { row: index + 1, total: items.length })}  ` : '';
  const submit = (text: string) => {
    setSearching(false);
    setSearch(text);
  };
  return (
    <Pane>
      <Lines lines={current ? rows : absent} height={room} />
      {isSearching ? (
        <Prompt
          sign="/"
          initial={search}
          onChange={setSearch}
          onSubmit={submit}
          onCancel={() => submit('')}
        />
      ) : (
        <Lines lines={[indent([span(place, 'muted'), span(start + (search && ` /${search}`), 'info')], 2)]} />
      )}
    </Pane>
  );
}
