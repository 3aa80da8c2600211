import { iso } from '#core/base/clock';
import { idsOf, named, num, pagedQuery, str, type Item, type Session } from '#core/model';
import { scopeFilter } from '#core/workloads/filters';
import { findWorkloadType } from '#core/workloads/registry';
import { realSla } from '#core/workloads/workload';
import type { Days, Schedule, Tally } from './days';

const frequency = { baseFrequency: { duration: num, unit: str } };
const slas = pagedQuery(
  'slaDomains',
  {},
  { id: str, '... on GlobalSlaReply': frequency, '... on ClusterSlaDomain': frequency },
);

const workloads = pagedQuery(
  'snappableConnection',
  { filter: 'SnappableFilterInput' },
  {
    fid: str,
    name: str,
    objectType: str,
    objectState: str,
    cluster: named,
    slaDomain: named,
    protectedOn: str,
    lastSnapshot: str,
  },
);

// The API's grouping of tasks is deprecated, and gets no new data.
const tasks = pagedQuery(
  'taskDetailConnection',
  { filter: 'TaskDetailFilterInput', sortBy: 'TaskDetailSortByEnum', sortOrder: 'SortOrder' },
  {
    id: num,
    objectFid: str,
    objectName: str,
    objectType: str,
    clusterUuid: str,
    clusterName: str,
    status: str,
    endTime: str,
  },
);

/** At their longest, so that no day is called missed too early. */
const HOURS_IN: Record<string, number> = {
  MINUTES: 1 / 60,
  HOURS: 1,
  DAYS: 24,
  WEEKS: 24 * 7,
  MONTHS: 24 * 31,
  QUARTERS: 24 * 92,
  YEARS: 24 * 366,
};

export interface Named {
  id?: string | null;
  name?: string | null;
}

export interface History extends Named, Schedule, Tally {
  objectType?: string | null;
  cluster?: Named | null;
  sla?: Named;
  isProtected?: boolean;
  /** Jobs that neither succeeded nor failed. */
  other: number;
}

export interface Scope {
  name?: string;
  cluster?: Item[];
  sla?: Item[];
  type?: string[];
}

const backupsIn = ({ start, until }: Days) => ({
  taskCategory: ['Protection'],
  taskType: ['Backup'],
  time_gt: iso(start - 1),
  time_lt: iso(until + 1),
});

/** The day of the first job on record in the whole account, so that no workload's figure depends on a filter. */
export async function readFirstDay({ api }: Session, days: Days): Promise<number> {
  const oldest = { filter: backupsIn(days), sortBy: 'EndTime', sortOrder: 'ASC' } as const;
  const [first] = (await api.with({ complete: true }).first(tasks, oldest, 1)).rows;
  return first ? Math.max(0, days.of(Date.parse(first.endTime ?? '')) || 0) : days.count;
}

/** Each workload's backup jobs, counted by day as they stream past. */
export async function readHistories(session: Session, scope: Scope, days: Days): Promise<History[]> {
  const api = session.api.with({ complete: true, pageSize: undefined });
  const everyDays = new Map(
    (await api.all(slas, {})).map(({ id, baseFrequency: base }) => {
      const hours = (base?.duration ?? 0) * (HOURS_IN[base?.unit ?? ''] ?? 0);
      return [id, Math.ceil(hours / 24) || undefined];
    }),
  );
  const dayOf = (time: string | null | undefined) => (time ? days.of(Date.parse(time)) : undefined);
  const zeros = () => Array<number>(days.count).fill(0);
  const shared = new Map<Named['id'], Named>();
  const once = (thing: Named) => shared.get(thing.id) ?? shared.set(thing.id, thing).get(thing.id);

  const histories = new Map<string, History>();
  const filter = { ...scopeFilter(scope), searchTerm: scope.name, isLocal: true };
  for await (const { rows } of api.pages(workloads, { filter })) {
    for (const row of rows) {
      if (!row.fid) continue;
      const sla = realSla(row.slaDomain);
      const isProtected = sla !== undefined && row.objectState === 'ACTIVE';
      histories.set(row.fid, {
        id: row.fid,
        name: row.name,
        objectType: row.objectType,
        cluster: row.cluster && once(row.cluster),
        sla: sla && once(sla),
        isProtected,
        everyDays: isProtected ? everyDays.get(sla.id) : undefined,
        protectedDay: dayOf(row.protectedOn),
        lastDay: dayOf(row.lastSnapshot),
        succeeded: zeros(),
        failed: zeros(),
        other: 0,
      });
    }
  }

  // Not by SLA: that would drop the jobs from before a workload joined it, and make those days look missed.
  const pages = api.pages(tasks, {
    filter: {
      ...backupsIn(days),
      clusterUuid: idsOf(scope.cluster),
      searchTerm: scope.name,
    },
    sortBy: 'EndTime',
    sortOrder: 'ASC',
  });
  const unknownStatuses = new Set<string>();
  for await (const { rows } of pages) {
    for (const task of rows) {
      const id = task.objectFid || `${task.clusterUuid} ${task.objectName}`;
      if (!histories.has(id) && !scope.sla && !scope.type) {
        histories.set(id, {
          id: task.objectFid,
          name: task.objectName,
          objectType: findWorkloadType(task.objectType)?.objectType ?? task.objectType,
          cluster: task.clusterName ? { id: task.clusterUuid, name: task.clusterName } : undefined,
          succeeded: zeros(),
          failed: zeros(),
          other: 0,
        });
      }
      const [history, day, status] = [histories.get(id), dayOf(task.endTime) ?? -1, task.status ?? ''];
      if (!history || !(day >= 0 && day < days.count)) continue;
      const counts = /^succe/i.test(status) ? history.succeeded : /^fail/i.test(status) && history.failed;
      if (counts) counts[day] = (counts[day] ?? 0) + 1;
      else history.other++;
      if (!counts && !/^cancel/i.test(status)) unknownStatuses.add(`"${status}"`);
    }
  }
  if (unknownStatuses.size > 0) {
    const message = `Jobs that ended as ${[...unknownStatuses].join(', ')} count as neither success nor failure.`;
    session.notify({ level: 'warning', message });
  }
  return [...histories.values()];
}
