import { spelledOut } from '#core/base/spelling';
import { pluralOf } from '#core/base/text';
import type { Room } from '#core/access/rooms';
import type { Session } from '#core/console/session';
import type { Action } from './action';
import type { Inputs, NounName, RawInputs, Values } from './input';
import { describedBy, type ListSpec, type ListView, type View, type ViewBase } from './view';

/** A list of another resource, or another verb of this one, that belongs to a row. */
export interface Child<Row = unknown> {
  title: string;
  resource: NounName;
  /** Defaults to `list`. */
  verb?: string;
  /** `timeZone` is the user's, for a filter that is a date. */
  filters(row: Row, timeZone?: string): RawInputs;
  /** Whether opening this row goes straight to this list, as for a folder. */
  opensFor?(row: Row): boolean;
}

/** How other people's files head the columns about a noun. Case and punctuation do not count. */
export interface Headers {
  names?: readonly string[];
  ids?: readonly string[];
  /** In place of `<noun> id`, where a list of something else holds this noun's id. */
  foreignIds?: readonly string[];
  /** Fields that must fit where a row has only a name. */
  checked?: readonly string[];
  /** They give an input that refers to this noun. So does the input's key, even if the target has such a field. */
  asking?: readonly string[];
  /** They say which one a target has now. */
  describing?: readonly string[];
  /** The name within a cell that fits nothing as it stands. */
  nameIn?(cell: string): string;
}

interface Identity {
  headers?: Headers;
  name: string;
  room: Room;
  summary: string;
  /** For headings. Defaults to the plural in words. */
  title?: string;
  /** The plural is always one. */
  aliases?: readonly string[];
  /** More verbs that read. */
  views?: Record<string, View>;
  actions?: Record<string, Action>;
  /** The verb that runs where none is given, as in `rsctl search web`. */
  defaultVerb?: string;
  /** The console's page for the list. */
  route?: string;
}

/** Finds a row that has no name by other words and flags, such as `latest --workload app-01`. */
export interface TargetSelector<Row = unknown> {
  /** Of the target argument, which becomes optional. */
  help: string;
  /** They become flags of `get` and of every action. */
  inputs: Inputs;
  /** The target that these flags stand for when none is given. */
  implied(raw: RawInputs): string | undefined;
  select(session: Session, target: string, values: Record<string, unknown>): Promise<Row | undefined>;
}

/** How the records of a log are told apart and put in order, by the keys of their fields. */
export interface Feed {
  keyFields: readonly string[];
  /** What the list's `since` filter goes by. */
  timeField: string;
}

interface Lookup<Row, Filters> {
  /** Adds the verb `tail`. The list must come newest first. */
  feed?: Feed;
  /** Takes the place of the search by id and name. */
  selector?: TargetSelector<Row>;
  /** One row in full, or undefined. Without it, the list is searched for the id. */
  get?(session: Session, id: string): Promise<Row | undefined>;
  /** Those of these ids that exist, with all that an action needs. It spares a bulk change a request for each. */
  getMany?(session: Session, ids: string[]): Promise<Row[]>;
  /** Every row that bears exactly one of the names, which come in batches. Undefined where that cannot be told cheaply. */
  findMany?(session: Session, names: string[][]): Promise<Row[] | undefined>;
  /** A name is looked for in the whole list, since the console's search misses those that only look like it. */
  isFew?: boolean;
  /** Whether a row is within the `narrowBy` filters. `findMany` needs it. */
  fits?(row: Row, scope: Filters): boolean;
  /** Whether text can be an id, where ids are not UUIDs. */
  isId?(text: string): boolean;
  /** The rows that may bear a name. Defaults to the list, through its `name` filter if it has one. */
  find?(session: Session, name: string, scope: Filters): Promise<Row[]>;
  /** Filters that choose among rows of one name. They become flags of `get` and of every action. */
  narrowBy?: readonly string[];
  /** The fields that tell rows of one name apart. Defaults to the first columns. */
  distinguishBy?: readonly string[];
  /** The console's page for one row. */
  rowRoute?(row: Row): string | undefined;
  /** Where a row is itself a job: its handle. Adds the verb `wait`. */
  job?(row: Row): string | undefined;
  children?: readonly Child<Row>[];
}

export type ResourceSpec<Row, F extends Inputs, Key extends string, Sort extends string = string> = Identity &
  Lookup<Row, Values<F>> &
  Omit<ListSpec<Row, F, Key, Sort>, 'list'> &
  Partial<Pick<ListSpec<Row, F, Key, Sort>, 'list'>>;

/** A noun as the front ends see it. */
export interface Resource extends Identity, Lookup<unknown, Record<string, unknown>> {
  title: string;
  aliases: readonly string[];
  /** Holds `list` where the resource has one. */
  views: Record<string, View>;
  actions: Record<string, Action>;
  /** How one row is shown. Undefined for a noun that only has views. */
  rows?: ViewBase & Pick<ListView, 'columns' | 'notLiveAs'>;
}

const completed = (identity: Identity) => ({
  title: spelledOut(pluralOf(identity.name)),
  actions: {},
  ...identity,
  aliases: [pluralOf(identity.name), ...(identity.aliases ?? [])],
});

/** Tells a resource's views which room they are in. */
export function inRoom(resource: Resource): Resource {
  const { room, rows, views } = resource;
  const placed = Object.entries(views).map(([verb, view]): [string, View] => [verb, { ...view, room }]);
  return { ...resource, rows: rows && { ...rows, room }, views: Object.fromEntries(placed) };
}

/** Declares a noun. The first call takes the row type, so that the second can infer the filters and field keys. */
export const defineResource =
  <Row>() =>
  <Key extends string, const F extends Inputs = Record<never, never>, Sort extends string = never>(
    spec: ResourceSpec<Row, F, Key, Sort>,
  ): Resource => {
    const rows = { ...describedBy(spec), columns: spec.columns, notLiveAs: spec.notLiveAs };
    const list = spec.list && {
      ...rows,
      kind: 'list',
      list: spec.list,
      sorts: spec.sorts ?? {},
      tabs: spec.tabs,
      folders: spec.folders,
      draw: spec.draw,
      columnsFor: spec.columnsFor,
    };
    return inRoom({ ...completed(spec), rows, views: { ...(list && { list }), ...spec.views } } as Resource);
  };

/** Declares a noun that has no rows of its own, such as a dashboard or one set of settings. */
export const defineSingleton = (spec: Identity): Resource =>
  inRoom({ views: {}, ...completed({ title: spelledOut(spec.name), ...spec }) });

export function listOf(resource: Resource): ListView | undefined {
  const view = resource.views.list;
  return view?.kind === 'list' ? view : undefined;
}

export function verbsOf(resource: Resource): string[] {
  const { list, ...views } = resource.views;
  return [
    ...(list ? ['list'] : []),
    ...(resource.rows ? ['get'] : []),
    ...Object.keys(views),
    ...(resource.feed ? ['tail'] : []),
    ...(resource.job ? ['wait'] : []),
    ...Object.keys(resource.actions),
  ];
}

/** The filters that narrow a name, as inputs. */
export function scopeInputsOf(resource: Resource): Inputs {
  if (resource.selector) return resource.selector.inputs;
  const filters = Object.entries(resource.rows?.filters ?? {});
  return Object.fromEntries(
    filters
      .filter(([key]) => resource.narrowBy?.includes(key))
      .map(([key, input]) => [key, { ...input, required: false, positional: false }]),
  );
}
