import { useCallback, useEffect, useMemo, useState } from 'react';
import { spelledOut } from '#core/base/spelling';
import { listFields } from '#core/engine/read/listing';
import { distinguishingFields, itemOf } from '#core/engine/read/lookup';
import { cellOf, EMPTY } from '#core/engine/show/cells';
import { titleOf } from '#core/engine/show/title';
import type { Display } from '#core/base/display';
import { heading, span } from '#core/format/lines';
import { valueOf } from '#core/model/field';
import type { RawInputs } from '#core/model/input';
import type { Child, Resource } from '#core/model/resource';
import type { ViewBase } from '#core/model/view';
import type { Session } from '#core/console/session';
import { Pane, useDisplay, usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import { POLL } from '#tui/kit/data/use-polling';
import { Overview } from '#tui/detail/overview';
import { isOwnRow, readRow, rowViewAt } from '#tui/detail/read-row';
import { Timeline } from '#tui/detail/timeline';
import { Form } from '#tui/form/form';
import { resourceAt } from '#tui/navigation/location';
import { indent, Lines } from '#tui/kit/widgets/lines';
import { Tabs } from '#tui/kit/widgets/tabs';
import type { Screen, ScreenProps } from './screen';
import { ViewPane } from './view';

/** What tells a row from others of its name. */
export const identityOf = (resource: Resource, row: unknown, display: Display) =>
  distinguishingFields(resource)
    .map((field) => {
      const { text } = cellOf(field, row, display);
      // A bare Yes or a bare number says nothing.
      if (field.kind === 'boolean') return valueOf(field, row) ? display.t(field.label) : EMPTY;
      return field.kind === 'number' && text !== EMPTY ? `${display.t(field.label)}: ${text}` : text;
    })
    .filter((text) => text !== EMPTY)
    .join(' · ');

function ChildTab({ child, row }: { child: Child; row: unknown }) {
  // Each poll gives a new row, and the list must not start over for that.
  const key = JSON.stringify(child.filters(row, useDisplay().timeZone));
  const { resource, verb } = child;
  const location = useMemo(
    () => ({ screen: 'view', resource, verb, filters: JSON.parse(key) as RawInputs }),
    [resource, verb, key],
  );
  return <ViewPane key={key} location={location} implied={location.filters} />;
}

const isUnderWay = ({ fields }: ViewBase, row: unknown, display: Display) =>
  fields.some((field) => field.kind === 'enum' && cellOf(field, row, display).tone === 'progress');

function Detail({ location: latest }: ScreenProps) {
  // Learning its title gives another location, and the row must not be read again for that.
  const [location] = useState(latest);
  const { resources, session, names, navigator } = useApp();
  const { display } = session;
  const { t } = display;
  const { height, isActive } = usePane();
  const resource = resourceAt(location, resources);
  const view = rowViewAt(location, resources);
  const [tab, setTab] = useState(0);
  const [isLive, setLive] = useState(Boolean(resource.job));
  const load = useCallback(
    async (reader: Session) => {
      const found = await readRow(reader, resource, location);
      const { id, name } = itemOf(view, found);
      if (id) names.set(id, name);
      setLive(Boolean(resource.job) && isUnderWay(view, found, reader.display));
      return found;
    },
    [resource, location, view, names],
  );
  const loaded = useLoad(load, isLive && tab === 0 ? POLL.fast : POLL.normal);
  const row = loaded.value ?? location.row;
  const title = latest.title ?? (row === undefined ? undefined : titleOf(view, row, display));
  useEffect(() => {
    if (isActive && title !== latest.title && navigator.current === latest) navigator.amend({ title });
  }, [isActive, title, latest, navigator]);
  // A list's row lacks the other fields, and showing them empty would say that they are.
  const isWhole = loaded.value !== undefined && Boolean(location.id);
  const shown = useMemo(() => (isWhole ? view : { ...view, fields: listFields(view) }), [isWhole, view]);

  const item = row !== undefined && isOwnRow(location) ? itemOf(view, row) : undefined;
  const handle = item?.id && resource.job?.(row);
  const children = item ? (resource.children ?? []).filter((child) => child.opensFor?.(row) ?? true) : [];
  const tabs = [
    {
      title: t('Overview'),
      content: <Overview location={location} view={shown} loaded={{ ...loaded, value: row }} />,
    },
    ...(handle ? [{ title: t('Timeline'), content: <Timeline handle={handle} /> }] : []),
    ...children.map((child) => ({ title: t(child.title), content: <ChildTab child={child} row={row} /> })),
  ];
  // On every tab, so that it is always plain which of several objects of one name this is.
  const name = item && item.name !== item.id ? [heading(`${item.name}  `)] : [];
  const head =
    item && tabs.length > 1 ? [indent([...name, span(identityOf(resource, row, display), 'muted')])] : [];
  return (
    <>
      <Lines lines={head} />
      <Pane height={height - head.length}>
        <Tabs tabs={tabs} current={Math.min(tab, tabs.length - 1)} onChoose={setTab} />
      </Pane>
    </>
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
  title(location, { resources, session: { display } }) {
    const { row, resource = '' } = location;
    const named = row === undefined ? undefined : titleOf(rowViewAt(location, resources), row, display);
    return named ?? display.t(spelledOut(resource));
  },
  Component: DetailOrQuestion,
};
