import { DAY, iso } from '#core/base/clock';
import { present } from '#core/base/collections';
import { wallTime } from '#core/base/dates/zone';
import { inSentences } from '#core/console/api/sentences';
import { JOB_EVENT_TYPES } from '#core/enums/activity';
import { idsOf, type Item, type Session } from '#core/model';
import { isCutOff, readContacts, type Contact } from '#core/resources/data-protection/cluster/contact';
import { errorOf, events, type Event } from '#core/resources/data-protection/event';
import { loggedTypes } from '#core/resources/data-protection/event/object-types';
import {
  causeOf,
  cutOffCause,
  endOf,
  jobTypeOf,
  Mending,
  objectIdOf,
  underSla,
  workloadNames,
} from '#core/resources/data-protection/event/unresolved';
import { scopeFilter, STATE_FILTERS } from '#core/workloads/filters';
import { eventFilters, retryCommand } from './retry';

export interface Scope {
  since: number;
  cluster?: Item[];
  sla?: Item[];
  type?: string[];
}

/** The failures of one cause, gathered as they are read. Of each workload's only the last is kept. */
export interface Group {
  id: string;
  name: string;
  code?: string | null;
  reason?: string | null;
  remedy?: string | null;
  isCutOff: boolean;
  failures: number;
  firstAt: number;
  lastAt: number;
  mayBeOlder: boolean;
  clusters: Set<string>;
  workloads: Map<string, string>;
  lastFailures: Map<string, Pick<Event, 'activitySeriesId' | 'fid' | 'objectType'> & { type?: string }>;
}

export interface Cause extends Group {
  daysRunning: number;
  retryCommand: string | undefined;
  eventFilters: ReturnType<typeof eventFilters>;
}

const emptyGroup = (id: string, name: string): Group => ({
  id,
  name,
  isCutOff: false,
  failures: 0,
  firstAt: NaN,
  lastAt: NaN,
  mayBeOlder: false,
  clusters: new Set(),
  workloads: new Map(),
  lastFailures: new Map(),
});

/** A cluster that is cut off may report no failure at all, so all that it protects counts as hit. */
async function cutOffGroup({ api }: Session, scope: Scope, cluster: Contact): Promise<Group> {
  const [id, name] = [cluster.id ?? '', cluster.name ?? ''];
  const protectedThere = await api.all(workloadNames, {
    filter: {
      ...STATE_FILTERS.active,
      ...scopeFilter(scope),
      cluster: { id: [id] },
      protectionStatus: ['Protected'],
    },
  });
  return {
    ...emptyGroup(cutOffCause(id), `Cluster ${name} is disconnected`),
    reason: 'The console hears nothing of its jobs.',
    remedy: 'Check that the cluster is up and can reach the console.',
    isCutOff: true,
    firstAt: Date.parse(cluster.lastConnectionTime ?? ''),
    clusters: new Set([name]),
    workloads: new Map(protectedThere.map((row) => [row.fid ?? row.name ?? '', row.name ?? ''])),
  };
}

/** Failures come newest first. */
function add(group: Group, failure: Event, hasWorked: boolean) {
  const { activitySeriesId, fid, objectType, objectName, clusterName } = failure;
  const [workload, type, end] = [objectIdOf(failure) ?? objectName ?? '', jobTypeOf(failure), endOf(failure)];
  if (group.failures++ === 0) group.lastAt = end;
  if (end < group.firstAt || Number.isNaN(group.firstAt)) group.firstAt = end;
  group.mayBeOlder ||= !hasWorked && !group.isCutOff;
  if (clusterName) group.clusters.add(clusterName);
  group.workloads.set(workload, objectName ?? workload);
  const job = `${type} ${workload}`;
  if (!group.lastFailures.has(job)) group.lastFailures.set(job, { activitySeriesId, fid, objectType, type });
}

/** What needs a person: disconnected clusters first, then the causes that hit the most workloads. */
export async function readCauses(session: Session, scope: Scope): Promise<Cause[]> {
  const { api, clock, display } = session;
  const clusterId = idsOf(scope.cluster);
  const jobs = { lastActivityType: JOB_EVENT_TYPES, clusterId, objectType: loggedTypes(scope.type) };
  const clusters = await readContacts(session);
  const cutOff = await Promise.all(
    [...clusters.values()]
      .filter((one) => isCutOff(one) && (!clusterId || clusterId.includes(one.id ?? '')))
      .map((one) => cutOffGroup(session, scope, one)),
  );
  const groups = new Map(cutOff.map((group) => [group.id, group]));

  const failed = api.with({ pageSize: undefined }).pages(events, {
    filters: { ...jobs, lastActivityStatus: ['FAILURE'], lastUpdatedTimeGt: iso(scope.since) },
    sortBy: 'LAST_UPDATED',
    sortOrder: 'DESC',
  });
  const mending = new Mending(session, scope.since);
  for await (const { rows } of mending.unresolved(underSla(session, failed, scope.sla)))
    for (const failure of rows) {
      const id = causeOf(failure, clusters);
      const group = groups.get(id) ?? {
        ...emptyGroup(id, errorOf(failure) ?? 'No cause given'),
        code: failure.causeErrorCode,
      };
      group.reason ||= inSentences(failure.causeErrorReason);
      group.remedy ||= inSentences(failure.causeErrorRemedy);
      groups.set(id, group);
      add(group, failure, mending.hasWorked(failure));
    }

  const inScope = [...groups.values()].filter((one) => one.workloads.size > 0 || !(scope.sla ?? scope.type));
  // A role that may see nothing gets empty lists, not a refusal.
  if (inScope.length === 0 && present((await api.first(events, { filters: jobs }, 1)).rows).length === 0)
    session.notify({
      level: 'warning',
      message: 'No job can be seen, so it is not known whether any failed.',
    });

  const dayOf = (time: number) => Math.floor(wallTime(time, display.timeZone) / DAY);
  return inScope
    .map((group) => ({
      ...group,
      daysRunning: Number.isNaN(group.firstAt) ? NaN : dayOf(clock.now()) - dayOf(group.firstAt) + 1,
      retryCommand: retryCommand(session, group, scope),
      eventFilters: eventFilters(group, scope),
    }))
    .sort((a, b) => Number(b.isCutOff) - Number(a.isCutOff) || b.workloads.size - a.workloads.size);
}
