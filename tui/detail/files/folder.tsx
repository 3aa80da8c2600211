import { useCallback, useMemo, useRef, useState } from 'react';
import { allRows } from '#core/console/api/paging';
import { findField, readList } from '#core/engine/read/listing';
import { itemOf } from '#core/engine/read/lookup';
import { heading, span } from '#core/format/lines';
import type { RawInputs } from '#core/model/input';
import type { Folders } from '#core/model/presentation';
import type { ListView } from '#core/model/view';
import type { Session } from '#core/console/session';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { useShown } from '#tui/equivalent/shown';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { Prompt } from '#tui/kit/widgets/prompt';
import { clamp } from '#tui/kit/widgets/use-cursor';
import { FileTable } from './table';
import { useRecoverKeys } from './use-recover-keys';

const KEYS = defineKeys('Files', {
  open: { keys: ['enter'], label: 'Open', hint: true },
  up: { keys: ['u', 'backspace'], label: 'Folder above', hint: true },
  mark: { keys: ['space'], label: 'Mark', hint: true },
  markAll: { keys: ['*'], label: 'Mark all or none' },
  versions: { keys: ['v'], label: 'Versions', hint: true },
  filter: { keys: ['/'], label: 'Filter' },
  back: { keys: ['esc'], label: 'Back', hint: true },
  describe: { keys: ['d'], label: 'Describe' },
  yaml: { keys: ['y'], label: 'YAML' },
  copy: { keys: ['c'], label: 'Copy the path' },
});

export interface Place {
  filters: RawInputs;
  /** The path that the cursor starts on. */
  focus?: string;
}

interface Props {
  resource: string | undefined;
  view: ListView;
  folders: Folders;
  place: Place;
  /** Paths, from any folder of the same source. */
  marks: readonly string[];
  onMarks: (marks: string[]) => void;
  onGo: (place: Place) => void;
  onBack?: () => void;
  onVersions: (file: unknown) => void;
}

/** The contents of one folder. They cannot change, so they are not polled. */
export function Folder({ resource, view, folders, place, marks, onMarks, onGo, onBack, onVersions }: Props) {
  const { session, navigator, copy } = useApp();
  const { display } = session;
  const { filters, focus } = place;
  // The filters may only say "the latest", which must not become another snapshot under the marks.
  const pinned = useRef(filters);
  const load = useCallback(
    async (reader: Session) => {
      const found = await allRows(readList(reader, view, { filters: pinned.current }));
      if (found.length > 0) pinned.current = { ...folders.inputsFor(found[0]), path: pinned.current.path };
      return found;
    },
    [view, folders],
  );
  const loaded = useLoad(load);
  const [text, setText] = useState('');
  const [isTyping, setTyping] = useState(false);
  const [moved, setMoved] = useState<number>();
  const rows = useMemo(
    () => loaded.value?.filter((row) => itemOf(view, row).name.toLowerCase().includes(text.toLowerCase())),
    [loaded.value, view, text],
  );
  const fields = useMemo(
    () => view.columns.filter((key) => key !== 'path').map((key) => findField(view.fields, key)),
    [view],
  );
  const pathOf = (row: unknown) => folders.inputsFor(row).path;
  const paths = useMemo(() => rows?.map((row) => folders.inputsFor(row).path) ?? [], [rows, folders]);
  const index = clamp(moved ?? paths.indexOf(focus ?? ''), paths.length - 1);
  const row = rows?.[index];
  const hasRow = row !== undefined;
  const [first] = loaded.value ?? [];
  const here = typeof filters.path === 'string' ? filters.path : '';
  const source = first === undefined ? filters : folders.inputsFor(first);
  useShown({ screen: 'view', resource, filters: { ...source, path: filters.path } });
  const marked = new Set(marks);
  const chosen = marks.length > 0 ? marks : paths.slice(index, index + 1);

  const show = (screen: string) => () => {
    const { id, name } = itemOf(view, row);
    navigator.push({ screen, resource, id, row, title: screen === 'detail' ? name : undefined });
  };
  const toggle = (some: string[]) => {
    const given = new Set(some);
    const others = marks.filter((path) => !given.has(path));
    onMarks(some.every((path) => marked.has(path)) ? others : [...others, ...some]);
  };
  const filterBy = (typed: string) => {
    setTyping(false);
    setText(typed);
    setMoved(undefined);
  };
  const goUp = () => onGo({ filters: { ...source, path: folders.parentOf(here) }, focus: here });
  useKeys(
    KEYS,
    {
      open:
        hasRow && (folders.isFolder(row) ? () => onGo({ filters: folders.inputsFor(row) }) : show('detail')),
      up: here !== '' && here !== '/' && goUp,
      mark:
        hasRow &&
        (() => {
          toggle([pathOf(row)]);
          setMoved(index + 1);
        }),
      markAll: hasRow && (() => toggle(paths)),
      versions: hasRow && !folders.isFolder(row) && (() => onVersions(row)),
      filter: () => setTyping(true),
      back: text ? () => filterBy('') : onBack,
      describe: hasRow && show('detail'),
      yaml: hasRow && show('yaml'),
      copy: chosen.length > 0 && (() => copy(chosen.join('\n'))),
    },
    { level: 'widget' },
  );
  useRecoverKeys(resource, chosen.length > 0 ? { ...source, path: chosen } : undefined);
  return (
    <FileTable
      title={[
        heading(here || '/'),
        span(first === undefined ? '' : `  ${folders.sourceOf(first, display)}`, 'muted'),
      ]}
      fields={fields}
      loaded={{ ...loaded, value: rows }}
      index={index}
      onMove={setMoved}
      isMarked={(other) => marked.has(pathOf(other))}
      note={[
        span(text && `/${text}  `, 'info'),
        span(marks.length > 0 ? display.t('{count} marked', { count: marks.length }) : '', 'info'),
      ]}
      prompt={
        isTyping && (
          <Prompt
            sign="/"
            initial={text}
            onChange={(typed) => (setText(typed), setMoved(undefined))}
            onSubmit={filterBy}
            onCancel={() => filterBy('')}
          />
        )
      }
    />
  );
}
