import { iso } from '#core/base/clock';
import { isUuid } from '#core/base/ids';
import {
  defineEnum,
  defineResource,
  idsOf,
  named,
  pagedQuery,
  str,
  table,
  timeRange,
  type NodeOf,
} from '#core/model';
import { shortValue } from '#core/resources/posture/shared/enums';
import { addressesOf } from './directory/addresses';
import { revert, REVERT } from './identity-activity/revert';

const activities = pagedQuery(
  'activities',
  { filter: 'ListActivitiesFilter', orderBy: 'OrderBy' },
  {
    id: str,
    title: str,
    time: str,
    status: str,
    actionType: str,
    activityProvider: str,
    actorEntity: named,
    actorIpAddress: str,
    remediationStatuses: [{ remediationType: str, state: str }],
    primaryTargetEntity: { entity: named, changes: [{ attributeName: str, oldValue: str, newValue: str }] },
  },
);

export type Activity = NodeOf<typeof activities>;

const result = defineEnum(
  'activity result',
  {
    EVENT_STATUS_SUCCESS: { label: 'Success', tone: 'success' },
    EVENT_STATUS_FAILURE: { label: 'Failure', tone: 'critical' },
  },
  'LambdaEventStatus',
);

export default defineResource<Activity>()({
  name: 'identity-activity',
  title: 'Identity activity',
  room: 'identity',
  summary: 'Who changed what in your directories',
  examples: [
    'identity-activity list',
    'identity-activity list --actor svc-reporting --since 24h',
    'identity-activity get 0656fb90-9680-4499-b8dd-8bb8318b6144',
  ],
  access: 'identity',
  route: 'identity_resiliency/activity_log',
  filters: {
    actor: { type: 'reference', to: 'principal', many: true, help: 'Only done by this identity' },
    target: { type: 'reference', to: 'principal', many: true, help: 'Only done to this identity' },
    result: { type: 'choice', of: result, many: true, help: 'Only with this result' },
    ip: { type: 'text', many: true, help: 'Only from this IP address' },
    ...timeRange('7d'),
  },
  sorts: { occurredAt: 'SORT_BY_EVENT_TIME' },
  list: ({ api, clock }, { filters, sortOrder = 'DESC' }) =>
    api.pages(activities, {
      filter: {
        actorIds: idsOf(filters.actor),
        targetEntityIds: idsOf(filters.target),
        statuses: filters.result,
        actorIpAddresses: addressesOf(filters.ip),
        activityDateRange: { start: iso(filters.since), end: iso(filters.until ?? clock.now()) },
      },
      orderBy: { sortField: 'SORT_BY_EVENT_TIME', order: sortOrder },
    }),
  isId: isUuid,
  get: async ({ api }, id) =>
    (await api.all(activities, { filter: { activityIds: [id] } })).find((one) => one.id === id.toLowerCase()),
  fields: {
    id: (one) => one.id,
    name: { label: 'Activity', value: (one) => one.title },
    occurredAt: { kind: 'time', value: (one) => one.time },
    actor: (one) => one.actorEntity?.name,
    actorId: (one) => one.actorEntity?.id,
    target: (one) => one.primaryTargetEntity?.entity?.name,
    targetId: (one) => one.primaryTargetEntity?.entity?.id,
    action: { kind: 'enum', value: (one) => one.actionType?.replace('EVENT_ACTION_TYPE_', '') },
    result: { kind: 'enum', of: result, value: (one) => one.status },
    ipAddress: (one) => one.actorIpAddress || null,
    source: { kind: 'enum', value: (one) => one.activityProvider },
    revert: {
      kind: 'enum',
      value: (one) =>
        shortValue(one.remediationStatuses?.find(({ remediationType }) => remediationType === REVERT)?.state),
    },
    changes: table((one: Activity) => one.primaryTargetEntity?.changes, {
      attribute: (change) => change.attributeName,
      before: (change) => change.oldValue,
      after: (change) => change.newValue,
    }),
  },
  columns: ['occurredAt', 'name', 'actor', 'target', 'result', 'ipAddress'],
  distinguishBy: ['occurredAt', 'actor', 'target'],
  actions: { revert },
});
