import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { parseSort } from '#core/engine/read/listing';
import { span } from '#core/format/lines';
import type { RawInputs } from '#core/model/input';
import type { ListView } from '#core/model/view';
import { Pane, usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useRows } from '#tui/kit/data/use-rows';
import { describeInputs, textsOf } from '#tui/app/input-values';
import { Prompt } from '#tui/kit/widgets/prompt';
import { useTypeToFilter } from '#tui/kit/widgets/use-type-to-filter';
import { Observable } from '#tui/kit/observable';
import { Beside, Follow, PREVIEW_FROM, type PreviewOf } from './beside';
import { shownFields, wideFields } from './columns';
import { CopyMenu } from './copy-menu';
import { ExportDialog } from './export-dialog';
import { ListKeys } from './list-keys';
import { telling } from './namesakes';
import { RowIndex } from './row-index';
import { matcherFor, serverFilterFor, withSearch } from './search';
import { SortMenu } from './sort-menu';
import { Table, type RowKeysOf } from './table';
import { useAskAfterRest, useStandIn, useTypedSearch } from './use-typed-search';

export interface Arrangement {
  sort?: string;
  search?: string;
}

interface Props {
  view: ListView;
  /** Must keep its identity between renders. */
  filters?: RawInputs;
  /** Filters that go without saying, such as the parent of a tab. */
  implied?: RawInputs;
  /** Adds marks, sorting, wide columns, copying and export, which a picker does without. It names the exported file. */
  noun?: string;
  initial?: Arrangement;
  onArrange?: (arrangement: Arrangement) => void;
  /** Draws the cursor's row beside the list, on a wide screen. */
  preview?: PreviewOf;
  /** The cursor starts on the first row of which this holds, and on none if there is none. */
  startsOn?: (row: unknown) => boolean;
  children?: RowKeysOf;
}

const NO_MORE = () => undefined;

function useSource(view: ListView, filters: RawInputs | undefined, isWide: boolean) {
  const { display, clock } = useApp().session;
  const { settings } = display;
  return useMemo(() => {
    const fixed = Object.keys(view.filters).filter(
      (key) => view.filters[key]?.type === 'choice' && /^[^,]+$/.test(textsOf(filters?.[key]).join()),
    );
    const fields = isWide ? wideFields(view) : shownFields(view, fixed);
    const now = isWide ? undefined : () => clock.now();
    // Other settings give other cells.
    return { fields, display, settings, now, notLiveAs: (row: unknown) => view.notLiveAs?.(row) };
  }, [view, filters, isWide, display, clock, settings]);
}

/** The rows of any list view, with a cursor and a `/` filter. */
export function RowList({
  view,
  filters,
  implied,
  noun,
  initial,
  onArrange,
  preview,
  startsOn,
  children,
}: Props) {
  const app = useApp();
  const { t } = app.session.display;
  const [{ sort, search: kept = '' }, setArrangement] = useState(initial ?? {});
  const [rested] = useState(() => new Observable<unknown>(undefined));
  const [isWide, setWide] = useState(false);
  const hasPreview = usePane().width >= PREVIEW_FROM && preview !== undefined && !isWide;
  const typed = useTypedSearch(kept);
  const search = typed.shown;
  const [dialog, setDialog] = useState<ReactNode>();
  const close = useCallback(() => setDialog(undefined), []);
  const arrange = (change: Arrangement) => {
    const next = { sort, search: kept || undefined, ...change };
    setArrangement(next);
    onArrange?.(next);
    typed.end();
    close();
  };

  const remote = serverFilterFor(view, filters, typed.asked) ? typed.asked : '';
  const options = useMemo(
    () => ({ filters: withSearch(view, filters, remote), sort }),
    [view, filters, remote, sort],
  );
  const read = useRows(view, options);
  const holdsAll = remote === '' && read.value?.last === true;
  useAskAfterRest(typed, !holdsAll);
  // Between keys only the rows at hand are searched.
  const standIn = useStandIn(read, remote !== '', options.sort, filters);
  const isAhead = standIn !== undefined || search !== typed.asked;
  const loaded = isAhead ? { ...read, value: standIn ?? read.value, more: NO_MORE } : read;
  const local = remote === search && !standIn ? '' : search;
  const byName = serverFilterFor(view, filters, local) !== undefined;
  const source = useSource(view, filters, isWide);
  const keeps = useMemo(() => {
    // Until the console answers, do as it will, so that the cursor's row stays.
    const names = byName ? source.fields.filter(({ key }) => key === 'name') : [];
    return matcherFor(names.length > 0 ? { ...source, fields: names } : source, local);
  }, [source, local, byName]);
  const index = useMemo(() => new RowIndex(view, keeps, telling(app, view)), [app, view, keeps]);
  const rows = loaded.value?.rows;
  const shown = useMemo(() => index.take(rows), [index, rows]);

  const order = sort && loaded.value ? parseSort(view, sort) : undefined;
  const terms = [
    span(search && `/${search}  `, 'info'),
    span(order ? `${t(order.field.label)} ${order.descending ? '↓' : '↑'}  ` : '', 'info'),
    span(describeInputs(app, view.filters, filters, implied), 'muted'),
  ];
  const prompt = (
    <Prompt
      sign="/"
      initial={typed.text}
      onChange={typed.type}
      onSubmit={(text) => arrange({ search: text || undefined })}
      onCancel={typed.end}
    />
  );
  const isFull = noun !== undefined;
  useTypeToFilter(!isFull && typed.type);
  const sortMenu = (
    <SortMenu view={view} sort={sort} onSort={(by) => arrange({ sort: by })} onClose={close} />
  );
  const exporter = noun && (
    <ExportDialog view={view} noun={noun} options={{ ...options, keeps }} onClose={close} />
  );
  const keys: RowKeysOf = (current, marked, top) => {
    const items = marked.length > 0 || !current ? marked : [current];
    return (
      <>
        <ListKeys
          filter={() => typed.type(kept)}
          clear={search !== '' && (() => arrange({ search: undefined }))}
          sort={isFull && (() => setDialog(sortMenu))}
          wide={isFull && (() => setWide(!isWide))}
          copy={
            isFull &&
            items.length > 0 &&
            (() => setDialog(<CopyMenu view={view} items={items} onClose={close} />))
          }
          export={isFull && (() => setDialog(exporter))}
        />
        {hasPreview && <Follow row={current?.row} top={top} rested={rested} />}
        {children?.(current, marked, top)}
      </>
    );
  };
  return (
    <>
      {dialog}
      <Pane isActive={!dialog}>
        <Beside rested={rested} preview={hasPreview ? preview : undefined}>
          <Table
            // Other rows start with another cursor and no marks.
            key={JSON.stringify([filters, search, sort])}
            {...{ source, shown, loaded, search, isWide, terms }}
            isFilteredHere={keeps !== undefined}
            canMark={isFull}
            startsOn={search ? undefined : startsOn}
            prompt={typed.isTyping ? prompt : undefined}
          >
            {keys}
          </Table>
        </Beside>
      </Pane>
    </>
  );
}
