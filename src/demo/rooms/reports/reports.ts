import { DAY, iso } from '#core/base/clock';
import { groupBy } from '#core/base/collections';
import { parseJson } from '#core/base/json';
import { humanize } from '#core/base/text';
import { PERSONAS } from '../../auth/personas';
import { connection, contains, definePart, filtered, invalid, oneOf, requires, sorted } from '../../kit';
import type { Filter, ListArguments, SortKeys, World } from '../../kit';
import { savedReports, schedules, TEMPLATES, type Report } from '../../reports/catalog';
import { aggregated } from '../../reports/aggregate';
import { dataView, headingOf, selectRows, typeOf } from '../../reports/data-views';
import type { Cell, DataFilter, Row } from '../../reports/data-views';

const CELL_TYPES = { BYTE: 'Long', DATE_TIME: 'DateTime', INTEGER: 'Integer', STRING: 'String' };

function cellView(column: string, cell: Cell) {
  const type = typeOf(column);
  const value = type === 'DATE_TIME' && cell != null ? iso(Number(cell)) : cell;
  const displayableValue = {
    __typename: `DisplayableValue${value == null ? 'Null' : CELL_TYPES[type]}`,
    value,
    displayValue: String(value ?? 'N/A'),
    serializedValue: JSON.stringify(value ?? null),
    reportHeader: headingOf(column),
  };
  return { displayableValue };
}

const schedulesOf = (world: World, { id }: Report) =>
  schedules(world).filter(({ reportId }) => reportId === id).length;

const sortKeys = (world: World): SortKeys<Report> => ({
  NAME: ({ name }) => name,
  CREATED_AT: ({ id }) => id,
  UPDATED_AT: ({ id }) => id,
  SCHEDULED_REPORTS_COUNT: (report) => schedulesOf(world, report),
});

const decoded = ({ name, operator, values }: DataFilter): DataFilter => ({
  name,
  operator,
  values: values?.map((text) => {
    const value = parseJson(text);
    if (value === undefined) throw invalid(`The value of ${name} is not JSON: ${text}`);
    return typeof value === 'string' ? value : text;
  }),
});

type DataArguments = ListArguments & {
  dataView: string;
  columns: string[];
  filters?: DataFilter[] | null;
  groupBy?: string[] | null;
  aggregations?: string[] | null;
};

export default definePart({
  queries: {
    reportData(args: DataArguments, context) {
      requires(context, 'VIEW_REPORT');
      const [groups, aggregations] = [args.groupBy ?? [], args.aggregations ?? []];
      const read = [
        ...args.columns,
        ...groups,
        ...aggregations.flatMap((one) => /\((\w+)\)/.exec(one)?.[1] ?? []),
      ];
      const selected = selectRows(context, args.dataView, read, (args.filters ?? []).map(decoded));
      const isGrouped = groups.length + aggregations.length > 0;
      const columns = isGrouped ? [...groups, ...aggregations] : args.columns;
      const rows = isGrouped ? aggregated(selected, groups, aggregations) : selected;
      const keys = Object.fromEntries(columns.map((column) => [column, (row: Row) => row[column]]));
      return {
        columns: columns.map((name) => ({
          name,
          displayName: headingOf(name),
          type: typeOf(name),
          sortable: true,
        })),
        ...connection(sorted(rows, args, keys), args, (row) => ({
          values: columns.map((column) => cellView(column, row[column])),
        })),
      };
    },

    customReports(args: ListArguments & { filter?: Filter }, context) {
      requires(context, 'VIEW_REPORT');
      const reports = filtered(savedReports(context.world), args.filter, {
        searchTerm: ({ name }, term: string) => contains(name, term),
        reportCategory: oneOf(({ template }) => template.category),
        reportRoom: oneOf(({ room }) => room),
      });
      return connection(sorted(reports, args, sortKeys(context.world)), args, (report) => ({
        id: report.id,
        name: report.name,
        reportCategory: report.template.category,
        reportViewType: report.template.type,
        reportFilters: report.filters,
        room: report.room ?? 'REPORT_ROOM_NONE',
        scheduledReportsCount: schedulesOf(context.world, report),
        createdAt: iso(context.world.anchor - (200 - report.id) * DAY),
        createdBy: PERSONAS.owner.email,
        updatedAt: iso(context.world.anchor - (30 - report.id) * DAY),
        updatedBy: PERSONAS.owner.email,
      }));
    },

    allReportTemplatesByCategories({ input }: { input: Filter }, context) {
      requires(context, 'VIEW_REPORT');
      const templates = filtered(TEMPLATES, input, {
        searchTerm: ({ name }, term: string) => contains(name, term),
        reportCategory: oneOf(({ category }) => category),
        reportRoom: oneOf(() => 'REPORT_ROOM_NONE'),
      });
      return Array.from(
        groupBy(templates, ({ category }) => category),
        ([category, members]) => ({
          category,
          displayName: humanize(category),
          templates: members.map((template) => ({
            name: template.name,
            description: template.description,
            reportViewType: template.type,
            tables: [
              {
                tableViewType: template.table,
                columns: dataView(template.dataView).columns.map((name) => ({ name })),
              },
            ],
          })),
        }),
      );
    },
  },
});
