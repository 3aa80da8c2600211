import { iso } from '#core/base/clock';
import {
  defineList,
  defineResource,
  num,
  pagedQuery,
  str,
  timeRange,
  type NodeOf,
  type Session,
} from '#core/model';
import { grants, objects } from './shared/access';
import { fileFields, fileShape, type SensitiveFile } from './shared/files';
import { epochOf, today } from './shared/findings';
import { exportAccess } from './user-access/export';
import { identities, trend } from './user-access/identities';
import { timeline, user as userArgument } from './user-access/timeline';

const users = pagedQuery(
  'sonarUsers',
  { filter: 'ListAccessUsersFilterInput', sort: 'ListAccessUsersSortInput' },
  { userSid: str, username: str, email: str, numActivities: num, activityDelta: num, lastAccessTime: num },
);
const activities = pagedQuery(
  'userActivities',
  { userId: 'String!', timeRange: 'UserTimeRangeInput' },
  fileShape,
);

const rangeOf = (session: Session, { since, until }: { since?: number; until?: number }) => ({
  startTime: iso(Number.isFinite(since) ? (since ?? 0) : 0),
  endTime: iso(until ?? session.clock.now()),
  timezone: today(session).timezone,
});

const files = defineList<SensitiveFile>()({
  summary: 'List the files that a user touched',
  examples: ['user-access files svc-reporting'],
  access: 'classificationAccess',
  filters: {
    user: userArgument,
    ...timeRange('7d'),
  },
  list: (session, { filters }) =>
    session.api.pages(activities, { userId: filters.user.id, timeRange: rangeOf(session, filters) }),
  fields: fileFields,
  columns: ['path', 'workload', 'activities', 'risk', 'hits'],
});

export default defineResource<NodeOf<typeof users>>()({
  name: 'user-access',
  title: 'User access',
  room: 'classification',
  summary: 'Who has used classified files, busiest first',
  examples: ['user-access list', 'user-access get svc-reporting'],
  access: 'classificationAccess',
  route: 'classification/user_access',
  filters: { name: { type: 'text', help: 'Only those whose name holds this' }, ...timeRange('7d') },
  isId: (text) => /^(S-\d(-\d+)+|[\da-f-]{36})$/i.test(text),
  list: (session, { filters }) =>
    session.api.pages(users, {
      filter: { search: filters.name, timeRange: rangeOf(session, filters) },
      sort: { sortBy: 'NUM_ACTIVITIES', sortOrder: 'DESC' },
    }),
  fields: {
    id: (user) => user.userSid,
    name: (user) => user.username,
    email: (user) => user.email,
    activities: { kind: 'number', value: (user) => user.numActivities },
    change: { kind: 'number', value: (user) => user.activityDelta },
    lastAccessAt: { kind: 'time', value: (user) => epochOf(user.lastAccessTime) },
  },
  columns: ['name', 'activities', 'change', 'lastAccessAt', 'email'],
  children: [
    {
      title: 'Files',
      resource: 'user-access',
      verb: 'files',
      filters: (user) => ({ user: user.userSid ?? '' }),
    },
    {
      title: 'Timeline',
      resource: 'user-access',
      verb: 'timeline',
      filters: (user) => ({ user: user.userSid ?? '' }),
    },
  ],
  views: { files, timeline, identities, objects, grants, trend },
  actions: { export: exportAccess },
});
