import { isUuid } from '../../ids';
import { jobHandle } from '../../jobs/handle';
import { jobState, type Job } from '../../jobs/job';
import { readJob } from '../../jobs/watch';
import { defineResource } from '../../model';

/** An event's id works as a handle too, so that a job seen in `event list` can be followed. */
const handleOf = (id: string) => (isUuid(id) ? jobHandle('event', id) : id);

export default defineResource<Job>()({
  name: 'job',
  room: 'data-protection',
  summary: 'Jobs that an action started, by their handles',
  route: 'events/logs',
  rowRoute: ({ handle }) =>
    handle.startsWith('event:') ? `events/details/${handle.split(':')[1]}` : undefined,

  isId: () => true,
  get: (session, id) => readJob(session, handleOf(id)),
  job: (job) => job.handle,

  fields: {
    id: (job) => job.handle,
    status: { kind: 'enum', of: jobState, value: (job) => job.state },
    reportedStatus: { label: 'Console says', value: (job) => job.reported },
    progress: { kind: 'percent', value: (job) => job.progress },
    startedAt: { kind: 'time', value: (job) => job.startedAt },
    endedAt: { kind: 'time', value: (job) => job.endedAt },
    error: (job) => job.error || null,
  },
  columns: ['status', 'progress', 'startedAt', 'endedAt', 'error'],
});
