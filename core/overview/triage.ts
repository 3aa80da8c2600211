import { eventType } from '#core/enums/activity';
import { defineResource } from '#core/model';
import { workloadScope } from '#core/workloads/filters';
import { readCauses, type Cause } from './triage/causes';
import { jobTypesOf, namesOf, triageLines } from './triage/lines';
import { failedBackupsOf } from './triage/retry';

export default defineResource<Cause>()({
  name: 'triage',
  title: 'Triage',
  room: 'data-protection',
  summary: 'Failures that no later job has mended, by cause',
  examples: ['triage list', 'triage list --sla Gold --since 30d', 'triage get 652d5288'],
  access: 'activities',
  route: 'events/logs',
  defaultVerb: 'list',
  isId: (text) => /^[\da-f]{8}$/.test(text),

  filters: {
    since: { type: 'time', default: '7d', isPast: true, help: 'Look at the failures since this time' },
    ...workloadScope,
    sla: { type: 'reference', to: 'sla', many: true, help: 'Only under this SLA domain' },
  },
  list: (session, { filters }) => readCauses(session, filters),

  fields: {
    id: (cause) => cause.id,
    name: { label: 'Cause', value: (cause) => cause.name },
    jobTypes: { kind: 'list', of: eventType, value: jobTypesOf },
    workloadCount: { kind: 'number', label: 'Hit', value: (cause) => cause.workloads.size },
    failureCount: {
      kind: 'number',
      label: 'Failures',
      value: (cause) => cause.failures,
      counts: (cause) => ({ resource: 'event', ids: failedBackupsOf(cause) }),
    },
    daysRunning: {
      kind: 'number',
      label: 'Days',
      value: (cause) => cause.daysRunning,
      show: (cause) => (cause.mayBeOlder ? `${cause.daysRunning}+` : undefined),
    },
    mayBeOlder: { kind: 'boolean', value: (cause) => cause.mayBeOlder },
    firstFailedAt: { kind: 'time', value: (cause) => cause.firstAt },
    lastFailedAt: { kind: 'time', value: (cause) => cause.lastAt },
    errorCode: { label: 'Code', value: (cause) => cause.code },
    errorReason: { label: 'Reason', value: (cause) => cause.reason },
    errorRemedy: { label: 'Remedy', value: (cause) => cause.remedy },
    clusters: { kind: 'list', value: (cause) => [...cause.clusters].sort() },
    workloads: { kind: 'list', value: namesOf },
    retryCommand: { label: 'Retry', value: (cause) => cause.retryCommand },
  },
  columns: ['name', 'workloadCount', 'daysRunning', 'workloads'],
  draw: triageLines,
  children: [{ title: 'Events', resource: 'event', filters: (cause) => cause.eventFilters }],
});
