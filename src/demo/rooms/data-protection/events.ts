import { clusterIdOf, lastStepOf } from '../../estate/events';
import { findJob } from '../../jobs/jobs';
import { connection, contains, definePart, eventById, eventView, filtered, found, oneOf } from '../../kit';
import { requires, sorted } from '../../kit';
import type { Context, EventSeries, Filter, ListArguments, SortKeys, Tests } from '../../kit';

/** Filters say `TASK_SUCCESS` and `SEVERITY_INFO` where rows say `TaskSuccess` and `Info`. */
const fold = (word: string) => word.replace(/^(SEVERITY|OBJECT_TYPE)_|_/g, '').toUpperCase();

const asFilter = (word: string) => (word === 'RadarAnalysis' ? 'RANSOMWARE_INVESTIGATION_ANALYSIS' : word);

const spelled = (wordOf: (event: EventSeries) => string) => (event: EventSeries, words: string[]) =>
  words.map(fold).includes(fold(asFilter(wordOf(event))));

const startOf = (event: EventSeries) => event.steps[0].time;
const updateOf = (event: EventSeries) => lastStepOf(event).time;

const TESTS: Tests<EventSeries> = {
  objectFid: oneOf(({ object }) => object.id),
  clusterId: oneOf(clusterIdOf),
  lastUpdatedTimeGt: (event, time: string) => updateOf(event) > Date.parse(time),
  lastUpdatedTimeLt: (event, time: string) => updateOf(event) < Date.parse(time),
  startTimeGt: (event, time: string) => startOf(event) > Date.parse(time),
  startTimeLt: (event, time: string) => startOf(event) < Date.parse(time),
  lastActivityStatus: spelled((event) => lastStepOf(event).status),
  lastActivityType: spelled(({ type }) => type),
  severity: spelled(({ severity }) => severity),
  objectType: spelled(({ object }) => object.type),
  objectName: ({ object }, part: string) => contains(object.name, part),
  searchTerm: (event, term: string) => contains(`${event.object.name} ${lastStepOf(event).message}`, term),
};

const SORT_KEYS: SortKeys<EventSeries> = {
  LAST_UPDATED: updateOf,
  START_TIME: startOf,
  ACTIVITY_STATUS: (event) => lastStepOf(event).status,
  ACTIVITY_TYPE: ({ type }) => type,
  SEVERITY: ({ severity }) => ['Info', 'Warning', 'Critical'].indexOf(severity),
  OBJECT_NAME: ({ object }) => object.name,
  OBJECT_TYPE: ({ object }) => object.type,
  LOCATION: ({ object }) => object.location,
  CLUSTER_NAME: ({ cluster }) => cluster?.name,
};

const mayView = (context: Context) => requires(context, 'VIEW_SYSTEM_EVENT', 'VIEW_NON_SYSTEM_EVENT');

export default definePart({
  queries: {
    activitySeriesConnection(args: ListArguments & { filters?: Filter }, context) {
      mayView(context);
      const events = sorted(
        filtered(context.world.events.values(), args.filters, TESTS),
        args,
        SORT_KEYS,
        'DESC',
      );
      return connection(events, args, (event) => eventView(context, event));
    },
    activitySeries({ input }: { input: { activitySeriesId: string; clusterUuid?: string | null } }, context) {
      mayView(context);
      const { activitySeriesId: id } = input;
      // A taskchain's id is also that of its event.
      const job = findJob(context.world, id);
      const event = job?.id === id && !job.workload?.cluster ? job.event : eventById(context.world, id);
      const isThere = !input.clusterUuid || input.clusterUuid === clusterIdOf(event);
      return eventView(context, found(isThere && event, 'Event series', event.id));
    },
  },
});
