import { useCallback, useState } from 'react';
import { spelledOut } from '#core/base/spelling';
import { readSummary } from '#core/engine/read/listing';
import type { RawInputs } from '#core/model/input';
import type { SummaryView } from '#core/model/view';
import type { Session } from '#core/console/session';
import { useActionKey } from '#tui/acting/use-action-key';
import { Pane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { Board } from '#tui/dashboard/board';
import { useLoad } from '#tui/kit/data/use-load';
import { POLL } from '#tui/kit/data/use-polling';
import { useShown } from '#tui/equivalent/shown';
import { Form } from '#tui/form/form';
import { missingInputs } from '#tui/app/input-values';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { FilterTabs } from '#tui/list/filter-tabs';
import { LateList } from '#tui/list/late-list';
import { RowKeys } from '#tui/acting/row-keys';
import { RowList } from '#tui/list/row-list';
import { withoutSearch, withSearch } from '#tui/list/search';
import { hasTimeRange, TimeRange } from '#tui/form/time-range';
import { resourceAt, viewAt, type Location } from '#tui/navigation/location';
import { Preview } from '#tui/detail/preview';
import { RecordView } from '#tui/detail/record';
import { Drawing } from './drawing';
import type { Screen, ScreenProps } from './screen';

const KEYS = defineKeys('View', {
  filters: { keys: ['f'], label: 'More filters', hint: true },
  range: { keys: ['t'], label: 'Time range', hint: true },
  yaml: { keys: ['y'], label: 'YAML' },
});

/** Its `filters` are the user's own, without the one that a search adds. */
type Setting = Pick<Location, 'filters' | 'sort' | 'search'>;

function Summary({ view, location }: ScreenProps & { view: SummaryView }) {
  const { filters } = location;
  const load = useCallback((session: Session) => readSummary(session, view, filters), [view, filters]);
  useActionKey(location, undefined);
  return <RecordView view={view} loaded={useLoad(load, POLL.slow)} />;
}

interface Props extends ScreenProps {
  implied?: RawInputs;
  /** Hears the filters, the order and the search whenever the user changes one. */
  onChange?: (patch: Partial<Location>) => void;
}

/** Any verb that reads. It asks first for the filters that it cannot do without. */
export function ViewPane({ location, implied, onChange }: Props) {
  const { resources, navigator, session } = useApp();
  const { t } = session.display;
  const view = viewAt(location, resources);
  const [setting, setSetting] = useState<Setting>(() => ({
    filters: withoutSearch(location.filters, location.search),
    sort: location.sort,
    search: location.search,
  }));
  const { filters } = setting;
  const isReady = missingInputs(view.filters, filters).length === 0;
  const [question, setQuestion] = useState<'filters' | 'range' | undefined>(isReady ? undefined : 'filters');
  const close = () => setQuestion(undefined);
  const located = (given: Setting) => ({
    ...given,
    filters: withSearch(view, given.filters, given.search ?? ''),
  });
  const here = { ...location, ...located(setting) };
  useShown(here);
  useKeys(KEYS, {
    filters: !question && Object.keys(view.filters).length > 0 && (() => setQuestion('filters')),
    range: !question && hasTimeRange(view.filters) && (() => setQuestion('range')),
    yaml:
      !question &&
      view.kind === 'summary' &&
      (() => navigator.push({ ...here, screen: 'yaml', title: undefined })),
  });
  const change = (patch: Setting) => {
    setSetting({ ...setting, ...patch });
    onChange?.(located({ ...setting, ...patch }));
    close();
  };
  const submit = (values: RawInputs) => change({ filters: values });
  const list = { noun: location.resource, initial: setting, onArrange: change };
  return (
    <>
      {question === 'filters' && (
        <Form
          title={t(view.summary)}
          submitLabel={t('Show')}
          inputs={view.filters}
          initial={filters}
          onSubmit={submit}
          onCancel={isReady ? close : navigator.back}
        />
      )}
      {question === 'range' && (
        <TimeRange inputs={view.filters} filters={filters} onSubmit={submit} onClose={close} />
      )}
      {isReady && (
        <Pane isActive={!question}>
          {view.kind === 'summary' && view.panels ? (
            <Board panels={view.panels} interval={POLL.slow} landing={{ view, location: here }} />
          ) : view.kind === 'summary' ? (
            <Summary view={view} location={here} />
          ) : (view.days ?? view.folders) ? (
            <Drawing view={view} location={here} />
          ) : view.resolve ? (
            <LateList view={view} filters={filters}>
              {(resolved) => (
                <RowList view={resolved} {...list}>
                  {(item) => <RowKeys location={here} item={item} view={resolved} />}
                </RowList>
              )}
            </LateList>
          ) : (
            <FilterTabs view={view} filters={filters} onChange={submit}>
              <RowList
                view={view}
                filters={filters}
                implied={implied}
                {...list}
                preview={(row) => <Preview view={view} row={row} />}
              >
                {(item, marked) => <RowKeys location={here} item={item} marked={marked} />}
              </RowList>
            </FilterTabs>
          )}
        </Pane>
      )}
    </>
  );
}

function ViewScreen({ location }: ScreenProps) {
  return <ViewPane location={location} onChange={useApp().navigator.amend} />;
}

export const viewScreen: Screen = {
  title(location, { resources, session: { display } }) {
    const { verb = 'list' } = location;
    const title = display.t(resourceAt(location, resources).title);
    return verb === 'list' || verb === 'get' ? title : `${title}: ${display.t(spelledOut(verb))}`;
  },
  Component: ViewScreen,
};
