import { useCallback, useState } from 'react';
import { readSummary } from '#core/engine/listing';
import { humanize } from '#core/format/text';
import type { RawInputs } from '#core/model/input';
import type { SummaryView } from '#core/model/view';
import type { Session } from '#core/session';
import { useActionKey } from '../acting/offers';
import { Pane, useApp } from '../context';
import { Board } from '../dashboard/board';
import { useLoad } from '../data/use-load';
import { POLL } from '../data/use-polling';
import { useShown } from '../equivalent/shown';
import { Form } from '../form/form';
import { missingInputs } from '../form/values';
import { defineKeys } from '../keys/key-map';
import { useKeys } from '../keys/use-keys';
import { LateList } from '../list/late-list';
import { RowKeys } from '../list/row-keys';
import { RowList } from '../list/row-list';
import { resourceAt, viewAt } from '../navigation/location';
import { RecordView } from '../widgets/record';
import { Drawing } from './drawing';
import type { Screen, ScreenProps } from './screen';

const KEYS = defineKeys('View', { filters: { keys: ['f'], label: 'More filters', hint: true } });

function Summary({ view, location }: ScreenProps & { view: SummaryView }) {
  const { filters } = location;
  const load = useCallback((session: Session) => readSummary(session, view, filters), [view, filters]);
  useActionKey(location, undefined);
  return <RecordView view={view} loaded={useLoad(load, POLL.slow)} />;
}

/** Any verb that reads. It asks first for the filters that it cannot do without. */
export function ViewPane({ location, implied }: ScreenProps & { implied?: RawInputs }) {
  const { resources, navigator, session } = useApp();
  const { t } = session.display;
  const view = viewAt(location, resources);
  const [filters, setFilters] = useState(location.filters);
  const isReady = missingInputs(view.filters, filters).length === 0;
  const [isAsking, setAsking] = useState(!isReady);
  useKeys(KEYS, { filters: !isAsking && Object.keys(view.filters).length > 0 && (() => setAsking(true)) });
  const here = { ...location, filters };
  useShown(here);
  const submit = (values: RawInputs) => {
    setFilters(values);
    setAsking(false);
  };
  return (
    <>
      {isAsking && (
        <Form
          title={t(view.summary)}
          submitLabel={t('Show')}
          inputs={view.filters}
          initial={filters}
          onSubmit={submit}
          onCancel={isReady ? () => setAsking(false) : navigator.back}
        />
      )}
      {isReady && (
        <Pane isActive={!isAsking}>
          {view.kind === 'summary' && view.panels ? (
            <Board panels={view.panels} interval={POLL.slow} landing={{ view, location: here }} />
          ) : view.kind === 'summary' ? (
            <Summary view={view} location={here} />
          ) : view.draw ? (
            <Drawing view={view} filters={filters} />
          ) : view.resolve ? (
            <LateList view={view} filters={filters}>
              {(resolved) => (
                <RowList view={resolved}>
                  {(item) => <RowKeys location={here} item={item} view={resolved} />}
                </RowList>
              )}
            </LateList>
          ) : (
            <RowList view={view} filters={filters} implied={implied}>
              {(item) => <RowKeys location={here} item={item} />}
            </RowList>
          )}
        </Pane>
      )}
    </>
  );
}

export const viewScreen: Screen = {
  title(location, { resources, session: { display } }) {
    const { verb = 'list' } = location;
    const title = display.t(resourceAt(location, resources).title);
    return verb === 'list' || verb === 'get' ? title : `${title}: ${display.t(humanize(verb))}`;
  },
  Component: ViewPane,
};
