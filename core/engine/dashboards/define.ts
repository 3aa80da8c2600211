import { withTrace } from '#core/base/errors';
import { findField } from '../read/listing';
import { humanize } from '#core/base/text';
import type { AccessRule } from '#core/access/rule';
import { defineFields, table, type FieldSpec, type FieldSpecs } from '#core/model/field';
import { defineSingleton, type Resource } from '#core/model/resource';
import type { SummaryView } from '#core/model/view';
import type { Room } from '#core/access/rooms';
import { loadPanels, viewOf } from './load';
import type { Figure, PanelData, Panels, TopRows } from '#core/model/panel';

export function figureField(key: string, { label, kind = 'number', tone }: Figure): FieldSpec<PanelData> {
  return {
    kind,
    ...(label && { label }),
    value: ({ figures }: PanelData) => figures[key],
    show: ({ errors }: PanelData) => (errors[key] ? 'Unknown' : undefined),
    tone({ figures, errors }: PanelData) {
      if (errors[key]) return 'warning';
      const value = figures[key];
      if (typeof value !== 'number') return undefined;
      return typeof tone === 'function' ? tone(value) : value > 0 ? tone : undefined;
    },
  } as FieldSpec<PanelData>;
}

function tableField(key: string, { label, opens, columns }: TopRows): FieldSpec<PanelData> {
  const fields = columns.map((column) => findField(viewOf(opens).fields, column));
  return { kind: 'table', ...(label && { label }), fields, value: ({ tables }) => tables[key]?.rows };
}

export interface LandingSpec
  extends
    Panels,
    Pick<Resource, 'summary' | 'route'>,
    Partial<Pick<Resource, 'title' | 'aliases' | 'views' | 'actions'>> {
  room: Room;
  access?: AccessRule;
}

type DashboardSpec = Panels & Pick<SummaryView, 'summary' | 'examples' | 'access'>;

/** A verb that shows figures and top rows. */
export function defineDashboard({
  figures,
  tables = {},
  note,
  refuses,
  ...described
}: DashboardSpec): SummaryView {
  const panels = { figures, tables, note, refuses };
  const labelOf = (key: string) => (figures[key] ?? tables[key])?.label ?? humanize(key);
  const fields: FieldSpecs<PanelData> = {
    ...Object.fromEntries(Object.entries(figures).map(([key, figure]) => [key, figureField(key, figure)])),
    ...(note && { note: { value: () => note, show: () => note } }),
    ...Object.fromEntries(Object.entries(tables).map(([key, rows]) => [key, tableField(key, rows)])),
    unreadable: table(
      ({ errors }: PanelData) => (Object.keys(errors).length > 0 ? Object.entries(errors) : undefined),
      {
        part: { value: ([key]) => key, show: ([key]) => labelOf(key) },
        reason: ([, error]) => withTrace(error),
      },
      'Could not be read',
    ),
  };
  return {
    kind: 'summary',
    ...described,
    filters: {},
    fields: defineFields(fields),
    sections: [],
    panels,
    load: (session) => loadPanels(session, panels),
    failure: (data) => Object.values((data as PanelData).errors).find((error) => error.kind !== 'forbidden'),
  };
}

/** A room's landing: the noun named after the room, whose default verb is `dashboard`. */
export function defineLanding({
  figures,
  tables,
  note,
  access,
  refuses,
  views,
  ...identity
}: LandingSpec): Resource {
  const examples = [`${identity.room} dashboard`];
  const dashboard = defineDashboard({
    figures,
    tables,
    note,
    refuses,
    access,
    examples,
    summary: identity.summary,
  });
  const landing = defineSingleton({
    ...identity,
    name: identity.room,
    defaultVerb: 'dashboard',
    views: { dashboard, ...views },
  });
  // A room's name has no plural.
  return { ...landing, aliases: identity.aliases ?? [] };
}
