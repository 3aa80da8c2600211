import { present } from '#core/base/collections';
import { defineEnum, noun, num, pagedQuery, query, str, type InputOf } from '#core/model';
import type { Data, NodeOf, Session } from '#core/model';

export const reportCategory = defineEnum(
  'report category',
  {
    AUDIT_AND_COMPLIANCE: {},
    CAPACITY_MANAGEMENT: {},
    COST_ANALYSIS: {},
    HEALTH_AND_PERFORMANCE: {},
    PROTECTION_PAUSE: {},
    SCRIPT_REPORTS: {},
    USERS_AND_ORG_MANAGEMENT: {},
    OTHERS: {},
  },
  'ReportCategory',
);

export const reports = pagedQuery(
  'customReports',
  { filter: 'CustomReportsFilter', sortBy: 'CustomReportSortByField', sortOrder: 'SortOrder' },
  {
    id: num,
    name: str,
    reportCategory: str,
    reportViewType: str,
    reportFilters: [{ name: str, values: [str] }],
    scheduledReportsCount: num,
    createdAt: str,
    createdBy: str,
    updatedAt: str,
    updatedBy: str,
  },
);

export type Report = NodeOf<typeof reports>;

export const REPORT = noun<Report>('report');
const template = {
  name: str,
  description: str,
  reportViewType: str,
  tables: [{ tableViewType: str, columns: [{ name: str }] }],
};

const templatesByCategory = query(
  'allReportTemplatesByCategories',
  { input: 'AllReportTemplatesByCategoriesInput!' },
  [{ category: str, templates: [template] }],
);

export type Template = Data<typeof template> & { category?: string | null };

export async function readTemplates(
  { api }: Session,
  input: InputOf<'AllReportTemplatesByCategoriesInput'> = {},
): Promise<Template[]> {
  return present(await api.send(templatesByCategory, { input })).flatMap(({ category, templates }) =>
    present(templates).map((found) => ({ ...found, category })),
  );
}

/** The columns of the table that has a row for each thing. The others group those rows. */
export function columnsOf(found: Template | undefined): string[] {
  const tables = present(found?.tables);
  const main = tables.find(({ tableViewType }) => !tableViewType?.includes('_BY_')) ?? tables[0];
  return present(present(main?.columns).map(({ name }) => name));
}
