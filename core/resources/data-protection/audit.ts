import { iso } from '#core/base/clock';
import { MAX_PAGE_SIZE } from '#core/console/api/paging';
import { auditSeverity, auditStatus, auditType } from '#core/enums/audit';
import {
  defineResource,
  idsOf,
  named,
  pagedQuery,
  str,
  timeRange,
  type NodeOf,
  type InputOf,
} from '#core/model';
import { findWorkloadType } from '#core/workloads/registry';
import { logFilters } from './event/filters';
import { ROOM_AUDITS, roomFilter, typesIn } from './shared/room-slices';

const audits = pagedQuery(
  'userAuditConnection',
  { filters: 'UserAuditFilter', sortBy: 'UserAuditSortField', sortOrder: 'SortOrder' },
  {
    id: str,
    time: str,
    auditType: str,
    status: str,
    severity: str,
    message: str,
    userName: str,
    userNote: str,
    actorType: str,
    ipAddress: str,
    objectId: str,
    objectName: str,
    objectType: str,
    orgName: str,
    cluster: named,
  },
);

export default defineResource<NodeOf<typeof audits>>()({
  name: 'audit',
  room: 'data-protection',
  title: 'Audit log',
  summary: 'Who did what, and when',
  examples: [
    'audit list',
    'audit list --type login --status failure --since 30d',
    'audit list --user admin --since 7d',
    'audit tail --once --since 7d',
    'audit get 7e659e45-7bbb-4ffa-8100-e486f88b9eac',
  ],
  access: { anyOf: ['VIEW_AUDIT_LOG'] },
  route: 'events/auditlog',

  filters: {
    ...timeRange('24h'),
    status: { type: 'choice', of: auditStatus, many: true, help: 'Only with this status' },
    type: { type: 'choice', of: auditType, many: true, help: 'Only of this type' },
    severity: { type: 'choice', of: auditSeverity, many: true, help: 'Only of this severity' },
    user: { type: 'text', help: 'Only by users whose name contains this' },
    ...logFilters,
    ...roomFilter,
  },
  sorts: { occurredAt: 'TIME' },
  async *list({ api }, { filters, sortOrder = 'DESC' }) {
    const user = filters.user?.toLowerCase();
    const pages = (user ? api.with({ pageSize: MAX_PAGE_SIZE }) : api).pages(audits, {
      filters: {
        timeGt: iso(filters.since),
        timeLt: filters.until === undefined ? undefined : iso(filters.until),
        auditStatus: filters.status,
        auditType: typesIn(ROOM_AUDITS, filters),
        // No flag sets this: the rooms that show a slice of the log do.
        auditObjectType:
          'objectType' in filters ? (filters.objectType as InputOf<'[AuditObjectType!]'>) : undefined,
        auditSeverity: filters.severity,
        objectFids: idsOf(filters.workload),
        clusterId: idsOf(filters.cluster),
        searchTerm: filters.search,
      },
      sortBy: 'TIME',
      sortOrder,
    });
    // The console cannot filter by user, so its total would be too high.
    for await (const page of pages)
      yield user
        ? {
            ...page,
            rows: page.rows.filter(({ userName }) => userName?.toLowerCase().includes(user)),
            total: undefined,
          }
        : page;
  },
  feed: { keyFields: ['id'], timeField: 'occurredAt' },
  isId: () => true,
  // The API cannot ask for one entry, so the log is read backwards until it turns up.
  async get({ api }, id) {
    for await (const { rows } of api.pages(audits, { sortBy: 'TIME', sortOrder: 'DESC' })) {
      const found = rows.find((entry) => entry.id === id);
      if (found) return found;
    }
    return undefined;
  },

  fields: {
    id: (entry) => entry.id,
    occurredAt: { kind: 'time', label: 'Time', value: (entry) => entry.time },
    type: { kind: 'enum', of: auditType, value: (entry) => entry.auditType },
    status: { kind: 'enum', of: auditStatus, value: (entry) => entry.status },
    severity: { kind: 'enum', of: auditSeverity, value: (entry) => entry.severity },
    user: (entry) => entry.userName,
    userType: { kind: 'enum', value: (entry) => entry.actorType },
    ipAddress: (entry) => entry.ipAddress || null,
    organization: (entry) => entry.orgName,
    object: (entry) => entry.objectName,
    objectId: (entry) => entry.objectId || null,
    objectType: { kind: 'enum', value: (entry) => entry.objectType },
    cluster: (entry) => entry.cluster?.name,
    clusterId: (entry) => entry.cluster?.id,
    message: (entry) => entry.message,
    note: (entry) => entry.userNote || null,
    workloadKind: (entry) => findWorkloadType(entry.objectType)?.word,
  },
  columns: ['occurredAt', 'user', 'status', 'message'],
});
