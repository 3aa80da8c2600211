import { groupBy } from '#core/base/collections';
import { usageError } from '#core/base/errors';
import { defineEnum, type Session } from '#core/model';
import type { Values } from '#core/model/input';
import { defineLateList } from '#core/model/view';
import { columnsOf, readTemplates } from './queries';
import { DATA_VIEWS, listOfData } from './rows';

const VIEWS = `ACTIVE_DIRECTORY_FOREST_RECOVERY ALLOWED_HITS ANOMALIES ANOMALY_DETECTION_COMPLIANCE AUDIT_LIST
  BACKUP_STRIKES_V2 CDM_UPGRADES CLOUD_COST_DAILY CLOUD_COST_MONTHLY CLOUD_OVERLAP_OBJECTS CLUSTERS
  CONSOLIDATED_LICENSE_USAGE DATAGOV_TIMELINE DISK_REPORT EVENT_SERIES GLOBAL_OBJECT GLOBAL_OBJECT_SUMMARY_DAILY
  GLOBAL_OBJECT_SUMMARY_MONTHLY IDENTITY_ACTIVITY IDENTITY_RISKS IDENTITY_SEGMENTATION_AUDIT INDEXING
  LATEST_GLOBAL_OBJECTS LOG_TASKS MONITORING_ALL MONITORING_CANCELED MONITORING_COMPLETED MONITORING_FAILED
  MONITORING_IN_PROGRESS MONITORING_RETRYABLE_CANCELED MONITORING_RETRYABLE_FAILED MONITORING_SCHEDULED
  MONITORING_TASK_COUNT_TIME_SERIES NF_ANOMALIES OBJECT_BACKUP_TASK_SUMMARY OBJECT_CAPACITY
  OBJECT_CAPACITY_OVER_TIME_DAILY OBJECT_CAPACITY_OVER_TIME_HOURLY OBJECT_CAPACITY_OVER_TIME_MONTHLY
  OBJECT_COMPLIANCE OBJECT_PROTECTION_AUDIT_DETAIL OBJECT_PROTECTION_AUDIT_LIST
  OBJECT_PROTECTION_AUDIT_LIST_EXPORT QAUTH_OBJECTS QAUTH_ROLES ROLE_LIST SERVICE_ACCOUNT SIGNIN_LOGS
  SLA_AUDIT_DETAIL_NG SLA_AUDIT_LIST_NG SSO_GROUP TASK_DETAILS THREAT_MONITORING_COMPLIANCE THREAT_MONITORING_LIST
  THREAT_MONITORING_MATCHES THREAT_MONITORING_SNAPSHOT_RESULTS USERS VSPHERE_VM_EXCLUDED_DISKS`.split(/\s+/);

const dataView = defineEnum('data view', Object.fromEntries(VIEWS.map((name) => [name, {}])));

const shaping = {
  column: { type: 'text', many: true, help: "A column, by the console's name; see report templates" },
  where: {
    type: 'text',
    many: true,
    help: 'A filter: column=value, or with != for not, ~ for like, !~ for unlike',
  },
  groupBy: { type: 'text', many: true, help: 'A column to group by' },
  aggregate: {
    type: 'text',
    many: true,
    help: 'count, or sum, avg, hour, day, week, month or year with a column, as in sum:logical_bytes',
  },
} as const;

const OPERATORS = { '=': 'IN', '!=': 'NOT_IN', '~': 'LIKE', '!~': 'NOT_LIKE' } as const;

/** Values for one column and operator are alternatives. */
function filtersOf(texts: string[]) {
  const parsed = texts.map((text) => {
    const [, name, sign, value] = /^\s*([\w.]+)\s*(!?[=~])(.+)$/s.exec(text) ?? [];
    if (!name || !value) throw usageError(`--where takes column=value, !=, ~ or !~, not "${text}".`);
    return { name, operator: OPERATORS[sign as keyof typeof OPERATORS], value };
  });
  return [...groupBy(parsed, ({ name, operator }) => `${name} ${operator}`).values()].map((same) => ({
    name: same[0]?.name,
    operator: same[0]?.operator,
    values: same.map(({ value }) => value),
  }));
}

function aggregationOf(text: string): string {
  if (/^count(\(\*\))?$/.test(text)) return 'count(*)';
  const [, how, bare, wrapped] =
    /^(sum|avg|hour|day|week|month|year)(?::([\w.]+)|\(([\w.]+)\))$/.exec(text) ?? [];
  if (!how) throw usageError(`"${text}" is not an aggregate.`, `Use ${shaping.aggregate.help}.`);
  return `${how}(${bare ?? wrapped})`;
}

const words = (texts: string[] = []) => [
  ...new Set(texts.flatMap((text) => text.split(',')).map((word) => word.trim())),
];

/** No template covers the job views. These are the columns that every one of them is known to have. */
const JOB_COLUMNS = ['start_time', 'object_name', 'job_type', 'event_series_id'];

async function usualColumns(session: Session, view: string): Promise<string[]> {
  if (view === 'MONITORING_ALL') return ['job_status', ...JOB_COLUMNS];
  if (/^MONITORING_(?!TASK_COUNT)/.test(view)) return JOB_COLUMNS;
  const templates = await readTemplates(session);
  const columns = columnsOf(templates.find(({ reportViewType }) => DATA_VIEWS.get(reportViewType) === view));
  if (columns.length > 0) return columns;
  throw usageError(`No template names the columns of ${view}.`, 'Name them with --column.');
}

async function listOfView(session: Session, view: string, given: Values<typeof shaping>) {
  const [columns, groups] = [words(given.column), words(given.groupBy)];
  const aggregations = words(given.aggregate ?? (groups.length > 0 ? ['count'] : [])).map(aggregationOf);
  const filters = filtersOf(given.where ?? []);
  if (aggregations.length === 0) {
    const shown = columns.length > 0 ? columns : await usualColumns(session, view);
    return listOfData(session, view, { dataView: view, columns: shown, filters });
  }
  if (columns.length > 0)
    throw usageError('--column does not go with --group-by or --aggregate, which give the columns.');
  if (groups.length === 0 && aggregations.some((one) => one !== 'count(*)'))
    throw usageError('The console aggregates only groups, except to count.', 'Add --group-by.');
  const grouping = { groupBy: groups.length > 0 ? groups : undefined, aggregations };
  return listOfData(session, view, { dataView: view, columns: [], filters, ...grouping });
}

export const query = defineLateList({
  summary: 'Run a report on any data view, without saving it',
  examples: [
    'report query object-capacity --group-by sla_domain_name --aggregate count,sum:logical_bytes',
    'report query task-details --column object_name,failure_reason --where job_status=Failure',
  ],
  access: 'reports',
  filters: {
    view: { type: 'choice', of: dataView, positional: true, required: true, help: 'The data view' },
    ...shaping,
  },
  resolve: (session, { view, ...given }) => listOfView(session, view, given),
});

const PAGES = { jobs: 'MONITORING_ALL', compliance: 'OBJECT_COMPLIANCE', capacity: 'OBJECT_CAPACITY' };
const page = defineEnum('monitoring page', { jobs: { also: ['activity'] }, compliance: {}, capacity: {} });

export const monitoring = defineLateList({
  summary: "Show a monitoring page's rows: jobs, compliance or capacity",
  examples: ['report monitoring jobs --group-by job_status', 'report monitoring compliance'],
  access: 'reports',
  filters: {
    page: { type: 'choice', of: page, positional: true, default: 'jobs', help: 'The page' },
    ...shaping,
  },
  resolve: (session, { page: chosen, ...given }) => listOfView(session, PAGES[chosen], given),
});
