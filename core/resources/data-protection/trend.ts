import { sum } from '#core/base/collections';
import { percentChart } from '#core/format/sparkline';
import { inPages } from '#core/console/api/paging';
import { defineEnum, defineList, defineSingleton, timeRange } from '#core/model';
import { linkTo } from '#core/model/links';
import { workloadScope } from '#core/workloads/filters';
import { findWorkloadType } from '#core/workloads/registry';
import { daysOf } from './trend/days';
import { readFirstDay, readHistories } from './trend/history';
import { dailySuccessOf, linesOf, successOf, type Line } from './trend/lines';

const range = timeRange('7d');

const list = defineList<Line>()({
  summary: 'Show the success rate and missed days of backups, worst first',
  examples: ['trend list', 'trend list --by sla --since 14d', 'trend list --by cluster -o csv'],
  access: 'inventory',
  filters: {
    by: {
      type: 'choice',
      of: defineEnum('grouping', { workload: {}, sla: { label: 'SLA' }, cluster: {}, type: {}, account: {} }),
      default: 'workload',
      help: 'What to group by',
    },
    since: { ...range.since, maxDays: 366, help: 'The first day: a preset such as 30d, or a date' },
    until: range.until,
    name: { type: 'text', help: 'Only workloads whose names contain this' },
    ...workloadScope,
    sla: { type: 'reference', to: 'sla', many: true, help: 'Only workloads now under this SLA domain' },
  },
  list(session, { filters: { by, since, until = Infinity, ...scope } }) {
    const days = daysOf(since, Math.min(until, session.clock.now()), session.display.timeZone);
    const reading = Promise.all([readHistories(session, scope, days), readFirstDay(session, days)]);
    return inPages(reading.then(([all, recordedFrom]) => linesOf(session, all, by, days, recordedFrom)));
  },
  fields: {
    id: ({ group }) => group.id,
    name: { value: ({ group }) => group.name, link: ({ workload }) => linkTo('workload', workload?.id) },
    workloads: { kind: 'number', value: (line) => line.workloads },
    successPercent: { kind: 'percent', label: 'Success', value: successOf },
    succeeded: { kind: 'number', value: (line) => sum(line.succeeded) },
    failed: { kind: 'number', value: (line) => sum(line.failed) },
    other: { kind: 'number', value: (line) => line.other },
    missedDays: { kind: 'number', value: (line) => line.missedDays },
    consecutiveMissedDays: {
      kind: 'number',
      label: 'In a row',
      value: (line) => line.inARow,
      tone: (line) => (line.inARow ? 'warning' : undefined),
    },
    longestMissedDays: { kind: 'number', label: 'Longest', value: (line) => line.longest },
    workloadsMissing: { kind: 'number', value: (line) => line.workloadsMissing },
    dailySuccess: {
      label: 'By day',
      whole: true,
      value: (line) => dailySuccessOf(line).join(','),
      show: (line, display) => percentChart(dailySuccessOf(line), display),
    },
    cluster: ({ workload }) => workload?.cluster?.name,
    sla: ({ workload }) => workload?.sla?.name,
    workloadKind: ({ workload, group }) => findWorkloadType(workload?.objectType ?? group.id)?.word,
  },
  columns: [
    'name',
    'successPercent',
    'dailySuccess',
    'missedDays',
    'consecutiveMissedDays',
    'failed',
    'succeeded',
    'cluster',
    'workloads',
  ],
});

export default defineSingleton({
  name: 'trend',
  room: 'data-protection',
  summary: 'Backup success and missed days over time, by workload, SLA, cluster or type',
  defaultVerb: 'list',
  route: 'reports',
  views: { list },
});
