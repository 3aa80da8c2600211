import { present, uniqueBy } from '#core/base/collections';
import { RsctlError } from '#core/base/errors';
import { kebabCase } from '#core/base/text';
import { defineList, type Session } from '#core/model';
import type { FieldSpec } from '#core/model/field';
import { defineLateList } from '#core/model/view';
import {
  dataPages,
  readDataPage,
  type Column,
  type DataQuery,
  type DataRow,
} from '#core/resources/data-protection/shared/report-data';
import { columnsOf, readTemplates, REPORT, type Report } from './queries';

/**
 * The API does not say which data view a report reads, so these are matched by name. Types that are a part of a
 * view, or that could be one of several, are left out: they would show rows that the report does not have.
 */
export const DATA_VIEWS = new Map<unknown, string>([
  ['ACTIVE_DIRECTORY_FOREST_RECOVERY_REPORT', 'ACTIVE_DIRECTORY_FOREST_RECOVERY'],
  ['ALLOWED_HITS_REPORT', 'ALLOWED_HITS'],
  ['ANOMALY_DETECTION_COMPLIANCE_REPORT', 'ANOMALY_DETECTION_COMPLIANCE'],
  ['AUDIT_REPORT', 'AUDIT_LIST'],
  ['CLOUD_OVERLAP_OBJECTS_REPORT', 'CLOUD_OVERLAP_OBJECTS'],
  ['COMPLIANCE_REPORT', 'OBJECT_COMPLIANCE'],
  ['CONSOLIDATED_LICENSE_USAGE_REPORT', 'CONSOLIDATED_LICENSE_USAGE'],
  ['DISK_STATUS_REPORT', 'DISK_REPORT'],
  ['EVENTS_REPORT', 'EVENT_SERIES'],
  ['IDENTITY_ACTIVITY_REPORT', 'IDENTITY_ACTIVITY'],
  ['IDENTITY_RISKS_REPORT', 'IDENTITY_RISKS'],
  ['IDENTITY_SEGMENTATION_AUDIT_REPORT', 'IDENTITY_SEGMENTATION_AUDIT'],
  ['INDEXING_REPORT', 'INDEXING'],
  ['LOG_TASKS_REPORT', 'LOG_TASKS'],
  ['OBJECT_AUDIT_REPORT', 'OBJECT_PROTECTION_AUDIT_LIST'],
  ['OBJECT_BACKUP_TASK_SUMMARY_REPORT', 'OBJECT_BACKUP_TASK_SUMMARY'],
  ['OBJECT_CAPACITY_REPORT', 'OBJECT_CAPACITY'],
  ['PROTECTION_TASKS_DETAIL_REPORT', 'TASK_DETAILS'],
  ['QAUTH_OBJECTS_REPORT', 'QAUTH_OBJECTS'],
  ['QAUTH_ROLES_REPORT', 'QAUTH_ROLES'],
  ['ROLE_REPORT', 'ROLE_LIST'],
  ['SERVICE_ACCOUNT_REPORT', 'SERVICE_ACCOUNT'],
  ['SIGNIN_LOGS_REPORT', 'SIGNIN_LOGS'],
  ['SSO_GROUP_REPORT', 'SSO_GROUP'],
  ['THREAT_MONITORING_COMPLIANCE_REPORT', 'THREAT_MONITORING_COMPLIANCE'],
  ['THREAT_MONITORING_REPORT', 'THREAT_MONITORING_LIST'],
  ['USER_REPORT', 'USERS'],
  ['VSPHERE_VM_EXCLUDED_DISKS_REPORT', 'VSPHERE_VM_EXCLUDED_DISKS'],
]);

const KINDS = new Map<unknown, 'bytes' | 'number' | 'time'>([
  ['BYTE', 'bytes'],
  ['DATE_TIME', 'time'],
  ['FLOAT', 'number'],
  ['INTEGER', 'number'],
  ['LONG', 'number'],
]);

/** `sum(logical_bytes)` gives `sumLogicalBytes`. */
const keyOf = ({ name }: Column) =>
  kebabCase((name ?? '').replace('(*)', '').replace(/\((.*)\)$/, '_$1')).replace(
    /-(.)/g,
    (_, letter: string) => letter.toUpperCase(),
  ) ||
  (name ?? '');

function fieldOf({ name, displayName, type }: Column): FieldSpec<DataRow> {
  const value = (row: DataRow) => row.get(name ?? '');
  const kind = KINDS.get(type) ?? 'text';
  // A column of figures may hold a word, such as "N/A".
  const word = (row: DataRow) => (typeof value(row) === 'string' ? String(value(row)) : undefined);
  const show = kind === 'bytes' || kind === 'number' ? word : undefined;
  return { kind, label: displayName || name, value, show } as FieldSpec<DataRow>;
}

const unreadable = ({ id, name }: Report) =>
  new RsctlError(
    'failed',
    `rsctl cannot read the rows of "${name}": the API does not say where they come from.`,
    {
      hint: `Get them as a file with: rsctl report export ${id} --wait`,
    },
  );

/** A list with the columns that the console answers with. */
export async function listOfData(
  session: Session,
  summary: string,
  asked: DataQuery,
  ifNoColumns = new RsctlError('failed', `The console gave no columns for ${asked.dataView}.`),
) {
  const columns = uniqueBy((await readDataPage(session, asked, 1)).columns.filter(keyOf), keyOf);
  if (columns.length === 0) throw ifNoColumns;
  return defineList<DataRow>()({
    summary,
    fields: Object.fromEntries(columns.map((column) => [keyOf(column), fieldOf(column)])),
    columns: columns.map(keyOf),
    sorts: Object.fromEntries(
      columns.filter(({ sortable }) => sortable).map((column) => [keyOf(column), column.name ?? '']),
    ),
    list: (reading, { sortBy, sortOrder }) => dataPages(reading, { ...asked, sortBy, sortOrder }),
  });
}

export const rows = defineLateList({
  summary: "Show a report's rows",
  examples: [
    'report view "SLA compliance"',
    'report view "Object capacity" --sort logicalBytes:desc --limit 10',
  ],
  access: 'reports',
  filters: {
    report: { type: 'reference', to: REPORT, positional: true, required: true, help: 'The report' },
  },

  async resolve(session, { report: { row: report } }) {
    const dataView = DATA_VIEWS.get(report.reportViewType);
    const templates = dataView ? await readTemplates(session) : [];
    const names = columnsOf(templates.find((found) => found.reportViewType === report.reportViewType));
    if (!dataView || names.length === 0) throw unreadable(report);

    return listOfData(
      session,
      report.name ?? '',
      { dataView, columns: names, filters: present(report.reportFilters) },
      unreadable(report),
    );
  },
});
