import { parseJson } from '#core/base/json';
import { query, asSent } from '#core/console/api/operation';
import { followCursors, MAX_PAGE_SIZE, readConnection, type Page } from '#core/console/api/paging';
import { bool, num, str, type Data } from '#core/console/api/shape';
import { present } from '#core/base/collections';
import type { Session } from '#core/console/session';

const cell = {
  __typename: str,
  displayValue: str,
  '... on DisplayableValueString': { 'text: value': str },
  '... on DisplayableValueDateTime': { 'time: value': str },
  '... on DisplayableValueLong': { 'long: value': num },
  '... on DisplayableValueInteger': { 'integer: value': num },
  '... on DisplayableValueFloat': { 'float: value': num },
  '... on DisplayableValueBoolean': { 'flag: value': bool },
};
const column = { name: str, displayName: str, type: str, sortable: bool };
const row = { values: [{ displayableValue: cell }] };

const reportData = query(
  'reportData',
  {
    first: 'Int',
    after: 'String',
    dataView: 'DataViewTypeEnum!',
    columns: '[String!]!',
    filters: '[ReportFilterInput!]',
    groupBy: '[String!]',
    aggregations: '[String!]',
    sortBy: 'String',
    sortOrder: 'SortOrder',
  },
  { columns: [column], nodes: [row], pageInfo: { endCursor: str, hasNextPage: bool }, count: num },
);

export type Column = Data<typeof column>;
export type Cell = string | number | boolean | null;

/** By column name. A column that the console left out is not there. */
export type DataRow = ReadonlyMap<string, Cell>;

export interface DataQuery {
  dataView: string;
  columns: string[];
  filters?: { name?: string | null; operator?: string; values?: string[] | null }[];
  groupBy?: string[];
  aggregations?: string[];
  sortBy?: string;
  sortOrder?: 'ASC' | 'DESC';
}

function cellOf(value: Data<typeof cell> | null | undefined): Cell {
  if (!value || value.__typename === 'DisplayableValueNull') return null;
  const { text, time, long, integer, float, flag, displayValue } = value;
  return text ?? time ?? long ?? integer ?? float ?? flag ?? (displayValue || null);
}

/** A filter's values travel as JSON text. Those of a saved report may be that already. */
const asJsonText = (value: string) => (parseJson(value) === undefined ? JSON.stringify(value) : value);

/** Cells carry no names. The reply's columns give them, and need not be those asked for, or in that order. */
export async function readDataPage({ api }: Session, asked: DataQuery, first: number, after?: string) {
  const reply = await api.send(reportData, {
    ...asked,
    dataView: asSent(asked.dataView),
    filters: asSent(
      asked.filters?.map(({ name, operator, values }) => ({
        name,
        operator,
        values: values?.map(asJsonText),
      })),
    ),
    first,
    after,
  });
  const page = readConnection<Data<typeof row> | null>(reply, reportData.root);
  const columns: (Column | null)[] = reply?.columns ?? [];
  const named = ({ values }: Data<typeof row>): DataRow =>
    new Map(columns.map((known, index) => [known?.name ?? '', cellOf(values?.[index]?.displayableValue)]));
  // A withheld row stays null, so that paging counts it.
  return {
    ...page,
    columns: present(columns),
    rows: page.rows.map((node) => node && named(node)) as DataRow[],
  };
}

/** The rows of one of the console's data views. */
export const dataPages = (session: Session, asked: DataQuery): AsyncIterable<Page<DataRow>> =>
  followCursors((after) => readDataPage(session, asked, MAX_PAGE_SIZE, after));
