import { useCallback, useMemo, type ReactNode } from 'react';
import { listFields, readList } from '#core/engine/listing';
import { distinguishingFields, itemOf, lookup } from '#core/engine/lookup';
import { RsctlError } from '#core/errors';
import { cellOf, EMPTY } from '#core/format/cells';
import type { Display } from '#core/format/display';
import { humanize } from '#core/format/text';
import type { Child, Resource } from '#core/model/resource';
import type { Session } from '#core/session';
import { useActionKey } from '../acting/offers';
import { useApp } from '../context';
import { useLoad } from '../data/use-load';
import { POLL } from '../data/use-polling';
import { Form } from '../form/form';
import { resourceAt, viewAt, type Location } from '../navigation/location';
import { RecordView } from '../widgets/record';
import { Tabs } from '../widgets/tabs';
import type { Screen, ScreenProps } from './screen';
import { ViewPane } from './view';

/** What tells a row from others of its name. */
export const identityOf = (resource: Resource, row: unknown, display: Display) =>
  distinguishingFields(resource)
    .map((field) => cellOf(field, row, display).text)
    .filter((text) => text !== EMPTY)
    .join(' · ');

const isOwnRow = ({ verb = 'list' }: Location) => verb === 'list';

async function readRow(session: Session, resource: Resource, location: Location): Promise<unknown> {
  const { id, row, verb = 'list', filters } = location;
  const view = location.view ?? resource.views[verb];
  if (!id) return row;
  if (row === undefined) return (await lookup(session, resource, id, { detailed: true })).row;
  if (isOwnRow(location) && resource.get) {
    const found = await resource.get(session, id);
    if (found !== undefined) return found;
  } else if (view?.kind === 'list') {
    for await (const page of readList(session, view, { filters })) {
      const found = page.rows.find((other) => itemOf(view, other).id === id);
      if (found !== undefined) return found;
    }
  }
  throw new RsctlError('not-found', session.display.t('The console no longer has this.'));
}

function ChildTab({ child, row }: { child: Child; row: unknown }) {
  const filters = child.filters(row);
  return (
    <ViewPane
      location={{ screen: 'view', resource: child.resource, verb: child.verb, filters }}
      implied={filters}
    />
  );
}

function Overview({ location, row, children }: ScreenProps & { row: unknown; children: ReactNode }) {
  const { rows } = resourceAt(location, useApp().resources);
  useActionKey(location, row !== undefined && isOwnRow(location) ? itemOf(rows, row) : undefined);
  return children;
}

function Detail({ location }: ScreenProps) {
  const { resources, session, names } = useApp();
  const { t } = session.display;
  const resource = resourceAt(location, resources);
  const view = (isOwnRow(location) && resource.rows) || (location.view ?? viewAt(location, resources));
  const load = useCallback(
    async (reader: Session) => {
      const found = await readRow(reader, resource, location);
      const { id, name } = itemOf(view, found);
      if (id) names.set(id, name);
      return found;
    },
    [resource, location, view, names],
  );
  const loaded = useLoad(load, resource.job ? POLL.fast : POLL.normal);
  const row = loaded.value ?? location.row;
  // A list's row lacks the other fields, and showing them empty would say that they are.
  const isWhole = loaded.value !== undefined && Boolean(location.id);
  const shown = useMemo(() => (isWhole ? view : { ...view, fields: listFields(view) }), [isWhole, view]);
  const children = row !== undefined && isOwnRow(location) ? (resource.children ?? []) : [];
  const overview = (
    <Overview location={location} row={row}>
      <RecordView view={shown} loaded={{ ...loaded, value: row }} />
    </Overview>
  );
  return (
    <Tabs
      tabs={[
        { title: t('Overview'), content: overview },
        ...children.map((child) => ({
          title: t(child.title),
          content: <ChildTab child={child} row={row} />,
        })),
      ]}
    />
  );
}

/** A noun without a list has to be told which one to show. */
function DetailOrQuestion({ location }: ScreenProps) {
  const { resources, navigator, session } = useApp();
  const { t } = session.display;
  if (location.id || location.row !== undefined) return <Detail location={location} />;
  return (
    <Form
      title={t(resourceAt(location, resources).summary)}
      submitLabel={t('Show')}
      inputs={{ id: { type: 'text', required: true, help: 'The one to show' } }}
      onSubmit={({ id }) => navigator.replace({ ...location, id: String(id) })}
      onCancel={navigator.back}
    />
  );
}

export const detailScreen: Screen = {
  title: ({ resource = '' }, { session }) => session.display.t(humanize(resource)),
  Component: DetailOrQuestion,
};
