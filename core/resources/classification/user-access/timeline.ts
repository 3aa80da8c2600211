import { present } from '#core/base/collections';
import { defineList, num, pagedQuery, str, type NodeOf } from '#core/model';
import { dayAt } from '../shared/findings';

const days = pagedQuery(
  'userActivityTimeline',
  { userId: 'String!', startDay: 'String!', timezone: 'String!', uniqueActivities: 'Boolean!' },
  { day: str, activityResults: [{ accessType: str, count: num }], topFiles: [{ nativePath: str }] },
);

type Day = NodeOf<typeof days>;

export const user = {
  type: 'reference',
  to: 'user-access',
  required: true,
  positional: true,
  help: 'A name or SID',
} as const;

const counted = (kind: string) =>
  ({
    kind: 'number',
    value: ({ activityResults: all }: Day) =>
      all && (all.find(({ accessType }) => accessType === `${kind}_ACTIVITY`)?.count ?? 0),
  }) as const;

export const timeline = defineList<Day>()({
  summary: 'Count what a user read, wrote, created and deleted each day',
  examples: ['user-access timeline svc-reporting'],
  access: 'classificationAccess',
  filters: { user, since: { type: 'time', isPast: true, default: '7d', help: 'Count from that day' } },
  list(session, { filters }) {
    const { day: startDay, timezone } = dayAt(session, Math.max(filters.since, 0));
    return session.api.pages(days, { userId: filters.user.id, startDay, timezone, uniqueActivities: false });
  },
  fields: {
    day: (one) => one.day,
    reads: counted('READ'),
    writes: counted('WRITE'),
    creates: counted('CREATE'),
    deletes: counted('DELETE'),
    topFiles: { kind: 'list', value: (one) => present(one.topFiles).map(({ nativePath }) => nativePath) },
  },
  columns: ['day', 'reads', 'writes', 'creates', 'deletes', 'topFiles'],
});
