import { iso } from '#core/base/clock';
import { defineList, num, pagedQuery, str, type NodeOf } from '#core/model';
import { riskLevel, today } from './findings';

const reachable = pagedQuery(
  'principalObjectSummaries',
  { sids: '[String!]!', timelineDate: 'String!', includeCount: 'Boolean!' },
  {
    objectId: str,
    objectName: str,
    riskLevel: str,
    sensitiveFiles: { totalFileCount: { totalCount: num } },
    totalSensitiveHits: { totalHits: num },
  },
);
const granting = pagedQuery(
  'listAccessGrantingIdentities',
  { filter: 'AccessFilter' },
  { principalId: str, fullName: str, principalType: str },
);
const fileUsers = pagedQuery(
  'allFileActivities',
  { ListFileActivitiesInput: 'ListFileActivitiesInput!', FileActivitiesSort: 'FileActivitiesSort!' },
  {
    user: { userSid: str, username: str },
    numActivities: num,
    numActivitiesBreakdown: [{ accessType: str, count: num }],
  },
);

const access = 'classificationAccess';
export const identity = {
  type: 'reference',
  to: 'principal',
  required: true,
  positional: true,
  help: 'The user or group: a name or a SID',
} as const;

export const objects = defineList<NodeOf<typeof reachable>>()({
  summary: 'List the sensitive objects that an identity may open',
  examples: ['user-access objects svc-reporting'],
  access,
  filters: { identity },
  list: (session, { filters }) =>
    session.api.pages(reachable, {
      sids: [filters.identity.id],
      timelineDate: today(session).day,
      includeCount: true,
    }),
  fields: {
    id: (one) => one.objectId,
    name: (one) => one.objectName,
    risk: { kind: 'enum', of: riskLevel, value: (one) => one.riskLevel },
    files: { kind: 'number', value: (one) => one.sensitiveFiles?.totalFileCount?.totalCount },
    hits: { kind: 'number', value: (one) => one.totalSensitiveHits?.totalHits },
  },
  columns: ['name', 'risk', 'files', 'hits'],
});

export const grants = defineList<NodeOf<typeof granting>>()({
  summary: 'List the groups and roles through which an identity has access',
  examples: ['user-access grants svc-reporting'],
  access,
  filters: { identity, workload: { type: 'reference', to: 'workload', help: 'Only to this workload' } },
  list: (session, { filters }) =>
    session.api.pages(granting, {
      filter: {
        identityId: filters.identity.id,
        objectId: filters.workload?.id,
        timelineDate: today(session).day,
      },
    }),
  fields: {
    id: (one) => one.principalId,
    name: (one) => one.fullName,
    type: { kind: 'enum', value: (one) => one.principalType },
  },
  columns: ['name', 'type', 'id'],
});

export const users = defineList<NodeOf<typeof fileUsers>>()({
  summary: 'List who used a file, busiest first',
  examples: ['sensitive-file users /payroll/salaries.csv --workload finance-share'],
  access,
  filters: {
    path: { type: 'text', required: true, positional: true, help: "The file's standard path" },
    workload: { type: 'reference', to: 'workload', required: true, help: 'The workload that holds it' },
    since: { type: 'time', isPast: true, default: '7d', help: 'Count from then' },
  },
  list: (session, { filters: { path, workload, since } }) =>
    session.api.pages(fileUsers, {
      ListFileActivitiesInput: {
        snappableFid: workload.id,
        stdPath: path,
        startDateTime: iso(Math.max(since, 0)),
        timezone: today(session).timezone,
      },
      FileActivitiesSort: { sortBy: 'NUM_ACTIVITIES', sortOrder: 'DESC' },
    }),
  fields: {
    id: (one) => one.user?.userSid,
    name: (one) => one.user?.username,
    activities: { kind: 'number', value: (one) => one.numActivities },
    kinds: {
      kind: 'list',
      value: (one) =>
        one.numActivitiesBreakdown?.map(({ accessType, count }) => `${accessType?.toLowerCase()} ${count}`),
    },
  },
  columns: ['name', 'activities', 'kinds'],
});
